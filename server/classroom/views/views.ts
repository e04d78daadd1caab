import type { ClassRole, ClassView, HostDetails, RosterRow, Seat } from "../../../shared/classroom.ts";
import type { Transition, View } from "../../../shared/game.ts";
import { unusualRules } from "../../../shared/house-rules.ts";
import { awaitsEntry, isOver, isRejection } from "../../../shared/view.ts";
import { statePath } from "../../engine/state-path.ts";
import { GAMES } from "../../games/index.ts";
import { onShow } from "../core/facts/lessons.ts";
import type { ClassSnapshot } from "../core/machine.ts";
import { allRounds, type ClassContext, gameOf } from "../core/state/context.ts";
import { type Played, playingTime, progressOf } from "../core/state/progress.ts";
import type { Round } from "../core/state/round.ts";
import { rightIn } from "../core/state/scores.ts";
import type { Student } from "../core/state/student.ts";
import { numberClashes } from "../roster/numbers.ts";
import { heldNameNotice } from "../roster/roster.ts";
import type { Standings } from "../rounds/standings.ts";
import { answerOf, ballotView, demoScore, resultView } from "./ballot-views.ts";
import { lessonNotes, lessonView } from "./lesson-views.ts";

// The allow-lists: every field that a host, a projector or a student gets is named here.

export type Addresses = Pick<HostDetails, "baseUrls" | "loopbackOnly">;

/** Students get only the leading choices, or a tally's traffic would grow with the square of the class. */
const STUDENTS_TALLY = 5;
/** A larger board is unreadable on a wall, and too heavy to send for everyone. */
const MOST_SQUARES_ON_THE_WALL = 2500;
const STUCK_AFTER_MS = 45_000;
const STUCK_AFTER_ERRORS = 3;

function hostDetails(context: ClassContext, { baseUrls, loopbackOnly }: Addresses): HostDetails {
  return {
    baseUrls,
    loopbackOnly,
    lesson: context.lesson && lessonNotes(context.lesson),
    reachedAt: context.reachedAt,
    socketBlocked: context.socketBlocked,
    warning: context.round?.warning ?? null,
    rounds: allRounds(context).map(({ number, mode, kind, mapName, game }) => ({
      number,
      mode,
      kind,
      mapName,
      game,
    })),
  };
}

export function classView(
  { code, snapshot, revision }: { code: string; snapshot: ClassSnapshot; revision: number },
  role: ClassRole,
  addresses: Addresses,
): ClassView {
  const { context, value } = onShow(snapshot);
  const { round, result, settings } = context;
  const mostChoices =
    role === "student" && round?.mode === "crowd" ? STUDENTS_TALLY : Number.POSITIVE_INFINITY;
  return {
    class: code,
    revision,
    title: settings.title,
    blank: settings.blank,
    state: statePath(value),
    students: context.students.size,
    settings,
    baseUrl: settings.baseUrl?.replace(/\/+$/, "") ?? addresses.baseUrls[0] ?? null,
    round: round && {
      number: round.number,
      mode: round.mode,
      kind: round.kind,
      rules: unusualRules(round.kind, round.map?.rules),
      game: round.game,
      startedAt: round.startedAt,
      endedAt: round.endedAt,
      covered: round.covered,
      spotlight: round.spotlight,
      voteSeconds: round.voteSeconds,
      lenient: round.lenient ?? false,
      program: round.program,
      showing: round.showing,
      pointer: round.pointer,
      panes: round.panes,
      hold: round.hold,
    },
    ballot: ballotView(context, mostChoices),
    result: round && result && resultView(round.kind, result, mostChoices),
    lesson: context.lesson && lessonView(context.lesson),
    ...(role === "host" && { host: hostDetails(snapshot.context, addresses) }),
  };
}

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
  { round }: ClassContext,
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
  { round, settings }: ClassContext,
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
  student: Student,
  online: boolean,
  game: Played | undefined,
  now: number,
): RosterRow {
  const { id, name, joinedAt, number, typedName } = student;
  const race = game && {
    progress: progressOf(game, context.round),
    game: game.view.game,
    stuck: stuckness(context, game, now),
  };
  const clash = numberClashes(context.students, student) || undefined;
  return { id, name, online, joinedAt, number, clash, typedName, ...race };
}

export function seatOf(context: ClassContext, student: Student, standings: Standings | null): Seat {
  const { id, name, number, typedName } = student;
  return {
    id,
    name,
    game: gameOf(context.round, id),
    needsNumber: context.settings.askNumber && number === undefined,
    number,
    clash: numberClashes(context.students, student) || undefined,
    notice: typedName && heldNameNotice(typedName),
    answer: answerOf(context, id),
    predictionsRight: rightIn(context.round, id),
    ...demoScore(context, student),
    rank: standings?.places.get(id) ?? null,
    ...(standings && { race: { racers: standings.racers, winners: standings.winners } }),
  };
}
