import type { RoundRecord } from "../../../shared/class-http.ts";
import type { Progress } from "../../../shared/classroom.ts";
import { pace } from "../../base/pace.ts";
import type { Services } from "../../log/services.ts";
import { readStoredGame } from "../../play/stored-game.ts";
import type { ClassContext } from "../core/state/context.ts";
import { progressOf } from "../core/state/progress.ts";
import type { Round } from "../core/state/round.ts";
import { nameOf, recordsOf, type Seats, studentsIn } from "../core/state/student.ts";
import { countedEntry, entriesOf } from "../roster/racers.ts";
import { standingsOf } from "../rounds/standings.ts";

/** All that is kept of a game once it has been read. */
export interface Summary {
  game: string;
  progress: Progress;
  moves: number;
  /** The time of its last step. */
  time: number;
}

export interface Entrant extends Summary {
  /** The seat whose game counts. */
  id: string;
  seats: Seats;
  /** How many of their seats moved. */
  tries: number;
  place: number | null;
}

/**
 * Games are read this many at a time: enough to hide Redis's latency, and few enough that SQLite does not hold up the
 * event loop.
 */
const READ_AT_ONCE = 8;

/** In the order of `ids`, without those that were deleted. */
async function summarise(ids: readonly string[], round: Round, services: Services): Promise<Summary[]> {
  const summaries: Summary[] = [];
  const read = async (game: string): Promise<Summary[]> => {
    const history = await readStoredGame(game, services);
    if (!history) return [];
    return [{ game, progress: progressOf(history, round), moves: history.moves, time: history.view.time }];
  };
  for (let at = 0; at < ids.length; at += READ_AT_ONCE)
    summaries.push(...(await Promise.all(ids.slice(at, at + READ_AT_ONCE).map(read))).flat());
  return summaries;
}

export function isFinished({ progress: { state } }: Summary): boolean {
  return state === "won" || state === "lost";
}

/** The games that the room watched, oldest first, and the one that is the round's result. */
export async function roomGames(
  round: Round,
  services: Services,
): Promise<{ games: Summary[]; result: Summary | undefined }> {
  const games = await summarise(round.earlierGames.concat(round.game ?? []), round, services);
  return { games, result: games.findLast(isFinished) ?? games.at(-1) };
}

/** Each student who had a game in a race and still has a seat, in order of joining. */
export async function entrants(
  { students }: ClassContext,
  round: Round,
  services: Services,
): Promise<Entrant[]> {
  const summaries = await summarise([...round.seats.values()], round, services);
  const games = new Map(summaries.map((summary) => [summary.game, summary]));
  const gameOf = (seat: string): Summary | undefined => games.get(round.seats.get(seat) ?? "");
  const racers: Entrant[] = [];
  for (const seats of studentsIn(students)) {
    const entries = entriesOf(recordsOf(seats), gameOf);
    const counted = countedEntry(entries);
    if (!counted) continue;
    const tries = entries.filter(({ game }) => game.moves > 0).length;
    // Named one by one: a spread is much slower, and a term has a hundred thousand of these.
    const { game, progress, moves, time } = counted.game;
    racers.push({ game, progress, moves, time, id: counted.seat.id, seats, tries, place: null });
  }
  await pace();
  const { places } = standingsOf(round, racers);
  for (const racer of racers) racer.place = places.get(racer.id) ?? null;
  await pace();
  return racers;
}

/** What the host is shown of any round, however long ago it was. */
export async function roundRecord(
  context: ClassContext,
  round: Round,
  services: Services,
): Promise<RoundRecord> {
  const { games, result } = await roomGames(round, services);
  const last = context.students.size + 2;
  return {
    round: round.number,
    result: result?.game ?? null,
    games: games.map(({ game, progress }) => ({ game, progress })),
    standings: (await entrants(context, round, services))
      .sort((a, b) => (a.place ?? last) - (b.place ?? last))
      .map(({ id, seats, game, progress, place }) => ({
        id,
        name: nameOf(seats),
        number: seats[0].number,
        game,
        progress,
        place,
      })),
  };
}
