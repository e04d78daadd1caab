import type { Progress, Seat } from "../../../shared/classroom.ts";
import { withPlaces } from "../../../shared/leaderboard.ts";
import type { ClassContext } from "../core/state/context.ts";
import { type GamesBySeat, progressOf } from "../core/state/progress.ts";
import type { Round } from "../core/state/round.ts";
import { recordsOf, studentsIn } from "../core/state/student.ts";
import { countedEntry, entriesOf } from "../roster/racers.ts";

export interface Racer {
  id: string;
  progress: Progress;
}

/** How a race came out. */
export interface Standings extends NonNullable<Seat["race"]> {
  /** By the seat whose game counts, best first. Whoever never moved has none. */
  places: ReadonlyMap<string, number>;
}

/** First place is a winner's, so where nobody won the places begin at 2. */
export function standingsOf({ kind }: Round, racers: readonly Racer[]): Standings {
  const winners = racers.filter(({ progress }) => progress.state === "won").length;
  const vacant = winners === 0 ? 1 : 0;
  const places = new Map(withPlaces(kind, racers).map(({ racer, place }) => [racer.id, place + vacant]));
  return { places, racers: racers.length, winners };
}

/** Null unless the class's latest round is a race that has ended. */
export function finalStandings({ round, students }: ClassContext, games: GamesBySeat): Standings | null {
  if (round?.mode !== "race" || round.endedAt === null) return null;
  const racers = studentsIn(students).flatMap((seats) => {
    const entry = countedEntry(entriesOf(recordsOf(seats), games));
    return entry ? [{ id: entry.seat.id, progress: progressOf(entry.game, round) }] : [];
  });
  return standingsOf(round, racers);
}
