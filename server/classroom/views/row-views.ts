import type { RosterRow } from "../../../shared/classroom.ts";
import type { Transition, View } from "../../../shared/game.ts";
import { awaitsEntry, isOver, isRejection } from "../../../shared/view.ts";
import { GAMES } from "../../games/index.ts";
import type { ClassContext } from "../core/state/context.ts";
import { type GamesBySeat, type Played, playingTime, progressOf } from "../core/state/progress.ts";
import type { Round } from "../core/state/round.ts";
import { recordsOf, type Seats, type Student } from "../core/state/student.ts";
import { labProgress } from "../lab/tally.ts";
import { nameAmong } from "../roster/names.ts";
import { entriesOf } from "../roster/racers.ts";

// The allow-lists for the roster: every field of a student that a host or a projector gets is named here.

/** A larger board is unreadable on a wall, and too heavy to send for everyone. */
const MOST_SQUARES_ON_THE_WALL = 2500;
const STUCK_AFTER_MS = 45_000;
const STUCK_AFTER_ERRORS = 3;
/** Whoever took a seat for this round counts as here for this long, with or without a connection. */
const JUST_JOINED_MS = 3 * 3_600_000;

/** What rows are drawn from. */
export interface RowSources {
  context: ClassContext;
  /** The round to draw, which may be an earlier one, and its games if it is a race. */
  round: Round | null;
  games: GamesBySeat;
  isOnline(seat: string): boolean;
  /** Whether the seat has been connected at any time since the round began. */
  hasAttended(seat: string): boolean;
  now: number;
}

/** The seat that stands for a student in the room, and the game that is shown for them. */
interface Shown {
  seat: Student;
  game: Played | undefined;
}

function isHere(
  { context, round, hasAttended, now }: RowSources,
  { id, arrival, joinedAt }: Student,
): boolean {
  if (hasAttended(id) || context.ballot?.votes.has(id)) return true;
  if (round?.lab?.sent.has(id) || (round?.endedAt === null && round.answered.has(id))) return true;
  return arrival.round >= (round?.number ?? 0) && now - joinedAt < JUST_JOINED_MS;
}

/** The seat whose game counts, or else one that is in use. Undefined for a student who is not here for the round. */
function shownOf(sources: RowSources, seats: Seats): Shown | undefined {
  const moved = entriesOf(recordsOf(seats), sources.games).find(({ game }) => game.moves > 0);
  const seat =
    seats.find(({ id }) => id === moved?.seat.id) ??
    seats.find(({ id }) => sources.isOnline(id)) ??
    seats.findLast((each) => isHere(sources, each)) ??
    (moved && seats[0]);
  return seat && { seat, game: moved?.game ?? sources.games(seat.id) };
}

/** Boards with their ships hidden, cached by the original board, so that an unchanged row stays the same object. */
const concealed = new WeakMap<string[], string[]>();

/** A finished game shows its secrets. Where every racer has the same, the room must not see them yet. */
function boardForRoom(round: Round | null, { kind, board, state }: View): string[] {
  const { conceal } = GAMES[kind];
  if (!conceal || !isOver(state) || round?.dealt || round?.endedAt !== null) return board;
  const hidden = concealed.get(board) ?? conceal(board);
  concealed.set(board, hidden);
  return hidden;
}

/** One row for a student who is here, and none for one who is not. A lab's projector is told no names at all. */
export function projectorRows(sources: RowSources, seats: Seats): RosterRow[] {
  const { round } = sources;
  const shown = shownOf(sources, seats);
  if (!shown || round?.lab) return [];
  const { seat, game } = shown;
  const board = game?.view.board ?? [];
  const fitsWall = board.length * (board[0]?.length ?? 0) <= MOST_SQUARES_ON_THE_WALL;
  const spotlit = round?.spotlight === seat.id;
  const row: RosterRow = {
    id: seat.id,
    name: nameAmong(recordsOf(seats), seat),
    online: seats.some(({ id }) => sources.isOnline(id)),
    progress: game && progressOf(game, round),
    ...(game &&
      (spotlit || (round?.covered === false && fitsWall)) && { board: boardForRoom(round, game.view) }),
    ...(spotlit && { reason: game?.view.reason }),
  };
  return [row];
}

/** Whether the game may have become idle, which changes its row with no move. */
export function mayBeIdle(game: Played | undefined, now: number): boolean {
  return game !== undefined && now - game.view.time > STUCK_AFTER_MS && awaitsEntry(game.view);
}

function stuckness({ context, round, now }: RowSources, { view, transitions }: Played): RosterRow["stuck"] {
  if (round?.endedAt !== null || context.settings.frozen || !awaitsEntry(view)) return undefined;
  const refused = ({ outcome }: Transition): boolean => isRejection(view.kind, outcome);
  if (transitions.slice(-STUCK_AFTER_ERRORS).every(refused)) return "errors";
  return playingTime(round, view.time, now) > STUCK_AFTER_MS ? "idle" : undefined;
}

/** A row for each of a student's seats. The one that stands for them in the room is `here`, and has their progress. */
export function hostRows(sources: RowSources, seats: Seats): RosterRow[] {
  const { round } = sources;
  const shown = shownOf(sources, seats);
  const records = recordsOf(seats);
  return seats.map((seat) => {
    const { id, joinedAt, number, typedName } = seat;
    const name = nameAmong(records, seat);
    const counted = seat === shown?.seat ? shown.game : undefined;
    return {
      id,
      name,
      online: sources.isOnline(id),
      here: seat === shown?.seat || undefined,
      student: seats.length > 1 ? seats[0].id : undefined,
      nameInMarks: records[0]?.name === name ? undefined : records[0]?.name,
      joinedAt,
      number,
      clash: seats.length > 1 || undefined,
      typedName,
      game: (counted ?? sources.games(id))?.view.game,
      progress: counted && progressOf(counted, round),
      lab: round?.lab && labProgress(round.kind, round.lab, records),
      stuck: counted && stuckness(sources, counted),
    };
  });
}
