import type { RosterRow } from "../../../shared/classroom.ts";
import type { Transition, View } from "../../../shared/game.ts";
import { awaitsEntry, isOver, isRejection } from "../../../shared/view.ts";
import { GAMES } from "../../games/index.ts";
import type { ClassContext } from "../core/state/context.ts";
import { type Played, playingTime, progressOf } from "../core/state/progress.ts";
import type { Round } from "../core/state/round.ts";
import type { Student } from "../core/state/student.ts";
import { numberClashes } from "../roster/numbers.ts";

// The allow-lists for the roster: every field of a student that a host or a projector gets is named here.

/** A larger board is unreadable on a wall, and too heavy to send for everyone. */
const MOST_SQUARES_ON_THE_WALL = 2500;
const STUCK_AFTER_MS = 45_000;
const STUCK_AFTER_ERRORS = 3;

/** By the board that shows them, so that an unchanged row stays the same row. */
const concealed = new WeakMap<string[], string[]>();

/** A finished game shows its secrets. Where every racer has the same, the room must not see them yet. */
function boardForRoom(round: Round | null, { kind, board, state }: View): string[] {
  const { conceal } = GAMES[kind];
  if (!conceal || !isOver(state) || round?.dealt || round?.endedAt !== null) return board;
  const hidden = concealed.get(board) ?? conceal(board);
  concealed.set(board, hidden);
  return hidden;
}

export function projectorRow(
  round: Round | null,
  student: Student,
  online: boolean,
  game?: Played,
): RosterRow {
  const board = game?.view.board ?? [];
  const fitsWall = board.length * (board[0]?.length ?? 0) <= MOST_SQUARES_ON_THE_WALL;
  const shown = round?.spotlight === student.id || (round?.covered === false && fitsWall);
  return {
    id: student.id,
    name: student.name,
    online,
    progress: game && progressOf(game, round),
    ...(game && shown && { board: boardForRoom(round, game.view) }),
    ...(round?.spotlight === student.id && { reason: game?.view.reason }),
  };
}

/** Whether time alone may have changed the game's row. */
export function mayBeIdle(game: Played | undefined, now: number): boolean {
  return game !== undefined && now - game.view.time > STUCK_AFTER_MS && awaitsEntry(game.view);
}

function stuckness(
  { settings }: ClassContext,
  round: Round | null,
  { view, transitions }: Played,
  now: number,
): RosterRow["stuck"] {
  if (round?.endedAt !== null || settings.frozen || !awaitsEntry(view)) return undefined;
  const refused = ({ outcome }: Transition): boolean => isRejection(view.kind, outcome);
  if (transitions.slice(-STUCK_AFTER_ERRORS).every(refused)) return "errors";
  return playingTime(round, view.time, now) > STUCK_AFTER_MS ? "idle" : undefined;
}

export function hostRow(
  context: ClassContext,
  round: Round | null,
  student: Student,
  online: boolean,
  game: Played | undefined,
  now: number,
): RosterRow {
  const { id, name, joinedAt, number, typedName } = student;
  const race = game && {
    progress: progressOf(game, round),
    game: game.view.game,
    stuck: stuckness(context, round, game, now),
  };
  const clash = numberClashes(context.students, student) || undefined;
  return { id, name, online, joinedAt, number, clash, typedName, ...race };
}
