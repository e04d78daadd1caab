import type { StateValue } from "xstate";
import type { Ballot } from "../state/ballot.ts";
import { allRounds, type ClassContext } from "../state/context.ts";
import type { Lesson, Look, Moment, Room } from "../state/lesson.ts";
import { captionOf, pressesOf, type Script } from "../state/script.ts";

// Where a class is in its lesson, and what each of the lesson's records does to that.

/** `seq` is always that of the game that the room is playing. */
export type LessonRecord =
  | { type: "lesson_loaded"; id: string; script: Script }
  | { type: "lesson_closed" }
  | { type: "lesson_pressed"; to: number }
  | { type: "lesson_stepped"; seq: number }
  | { type: "lesson_halted"; message: string }
  | { type: "lesson_turned"; to: number; seq: number }
  | { type: "lesson_left" }
  | { type: "review_changed"; changes: Partial<Look> };

export function roomOf({ round }: ClassContext, seq: number): Room {
  return {
    round: round?.number ?? null,
    ended: Boolean(round?.endedAt),
    game: round?.game ?? null,
    seq,
    ballots: round?.ballots ?? 0,
  };
}

/** Whether the class has gone somewhere that the lesson did not take it. A crowd or a race moves by itself. */
export function hasMovedOn(context: ClassContext, from: Room, seq: number): boolean {
  const { round, lesson } = context;
  const now = roomOf(context, seq);
  if (now.round !== from.round) return true;
  if (round?.mode !== "demo") return false;
  const asked = lesson?.moments.get(lesson.latest)?.ballot;
  const revealedByHand = round.settled.some((each) => each.id === asked?.id && each.seq === seq);
  return (
    now.game !== from.game ||
    now.ended !== from.ended ||
    now.ballots > from.ballots ||
    (seq > from.seq && !revealedByHand)
  );
}

function reviewOf(context: ClassContext, lesson: Lesson, to: number, seq: number): Moment | null {
  const moment = lesson.moments.get(to);
  if (!moment) return lesson.review;
  const { round } = context;
  const studentsPlay = round?.number === moment.round && round.mode !== "demo";
  if (studentsPlay || (to === lesson.latest && !hasMovedOn(context, moment, seq))) return null;
  const isNow = moment.game === round?.game && moment.seq === seq;
  return { ...moment, showing: moment.showing ?? (isNow ? null : moment.seq) };
}

function withLesson(
  { lesson }: ClassContext,
  changes: (lesson: Lesson) => Partial<Lesson>,
): Partial<ClassContext> {
  return { lesson: lesson && { ...lesson, ...changes(lesson) } };
}

/** Presses beyond `at` were reached by a jump, and are yet to have their turn. A revealed question is not asked twice. */
function momentsKept(moments: Lesson["moments"], at: number): Map<number, Moment> {
  return new Map(
    [...moments].filter(([press, { result }]) => press < at || result || moments.get(press + 1)?.result),
  );
}

function stepped(context: ClassContext, seq: number): Partial<ClassContext> {
  const { lesson, round } = context;
  const at = lesson?.going;
  const press = at && pressesOf(lesson.script)[at - 1];
  if (!press) return {};
  const demo = round?.mode === "demo";
  // An answer stays up for its own press only, and then gives the screen back.
  const result = demo && !press.reveals ? null : context.result;
  const room = roomOf(context, seq);
  const moment: Moment = {
    ...room,
    showing: round?.showing ?? null,
    pointer: round?.pointer ?? null,
    panes: round?.panes ?? ["board"],
    ballot: demo ? context.ballot : null,
    result: demo ? result : null,
  };
  const text = captionOf(press);
  const said = text && (!press.reveals || press.step.reveal);
  return {
    result,
    captions: said
      ? [
          ...context.captions,
          {
            round: room.round,
            game: room.game,
            seq: moment.showing ?? seq,
            text,
            panes: moment.panes,
            pointer: moment.pointer,
            ballots: round?.settled.length ?? 0,
            asking: moment.ballot?.id,
            revealing: moment.result?.id,
          },
        ]
      : context.captions,
    ...withLesson(context, ({ moments }) => ({
      at,
      going: null,
      latest: at,
      moments: momentsKept(moments, at).set(at, moment),
      review: null,
      room,
      offScript: false,
    })),
  };
}

export const LESSON_UPDATES: {
  [Fact in LessonRecord as Fact["type"]]: (context: ClassContext, fact: Fact) => Partial<ClassContext>;
} = {
  lesson_loaded: (context, { id, script }) => ({
    lesson: {
      id,
      script,
      at: 0,
      going: null,
      trouble: null,
      moments: new Map(),
      latest: 0,
      review: null,
      room: roomOf(context, 0),
      offScript: false,
    },
  }),
  lesson_closed: () => ({ lesson: null }),
  lesson_pressed: (context, { to }) => withLesson(context, () => ({ going: to, trouble: null })),
  lesson_stepped: (context, { seq }) => stepped(context, seq),
  lesson_halted: (context, { message }) => withLesson(context, () => ({ going: null, trouble: message })),
  lesson_turned: (context, { to, seq }) =>
    withLesson(context, (lesson) => ({
      at: to,
      trouble: null,
      review: reviewOf(context, lesson, to, seq),
      room: roomOf(context, seq),
      offScript: false,
    })),
  lesson_left: (context) => withLesson(context, () => ({ review: null, offScript: true })),
  review_changed: (context, { changes }) =>
    withLesson(context, ({ review }) => ({ review: review && { ...review, ...changes } })),
};

export interface Shown {
  value: StateValue;
  context: ClassContext;
}

/** A question that is still open takes answers. One that is over shows its bars, without the answer. */
function ballotIn({ ballot: live, lesson }: ClassContext, { ballot }: Moment): Ballot | null {
  if (!ballot || live?.id === ballot.id) return ballot && live;
  const result = lesson?.moments.get(lesson.at + 1)?.result;
  return { ...ballot, closed: true, votes: result?.id === ballot.id ? result.votes : ballot.votes };
}

/** The class as its screens are to show it: as it is, or as it was at the moment that Back has gone to. */
export function onShow(actual: Shown): Shown {
  const { context } = actual;
  const review = context.lesson?.review;
  if (!review) return actual;
  const was = allRounds(context).find(({ number }) => number === review.round);
  const { game, showing, pointer, panes, result } = review;
  // A race's wall is drawn from the games in memory, which are the present round's.
  if (!was || !game)
    return { value: "lobby", context: { ...context, round: null, ballot: null, result: null } };
  const round = { ...was, game, showing, pointer, panes, endedAt: review.ended ? was.endedAt : null };
  const ballot = ballotIn(context, review);
  const demo = ballot ? (ballot.closed ? "discussing" : "predicting") : "watching";
  const running = was.mode === "demo" ? { demo } : { crowd: "waiting" };
  const earlierRounds = context.earlierRounds.filter(({ number }) => number < was.number);
  return {
    value: review.ended ? "results" : running,
    context: { ...context, earlierRounds, round, ballot, result },
  };
}
