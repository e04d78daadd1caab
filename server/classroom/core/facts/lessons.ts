import type { SettledBallot } from "../state/ballot.ts";
import { type ClassContext, withDemoGame } from "../state/context.ts";
import { LOBBY, type Look, type Moment, type Picture, pictureOf } from "../state/moment.ts";
import { captionOf, pressesOf, type Script } from "../state/script.ts";
import { type Updates, withLesson } from "./update.ts";

/** What to show for a press that a jump passed over. Its question, if it has one, was never put to the room. */
export interface StandIn extends Picture {
  asks?: SettledBallot;
  reveals?: SettledBallot;
}

/** `seq` is how far the room's game has got. */
export type LessonFact =
  | { type: "lesson_loaded"; id: string; script: Script }
  | {
      type: "lesson_mended";
      id: string;
      script: Script;
      /** The presses that the old script and the new one share. */
      kept: [before: number, now: number][];
      press: number;
      /** Set if what the room is doing is no longer what the script does at `press`. */
      lost?: true;
      /** The keys of reworded questions whose answers the room has seen. */
      revealed: string[];
    }
  | { type: "lesson_closed" }
  | { type: "step_requested"; to: number }
  | { type: "step_carried_out"; seq: number }
  | { type: "step_failed"; message: string }
  | { type: "step_shown"; to: number; seq: number; standIn?: StandIn }
  | { type: "script_left" }
  | { type: "review_changed"; changes: Partial<Look> };

function carriedOut(context: ClassContext, seq: number): Partial<ClassContext> {
  const { lesson, round } = context;
  if (!lesson?.request) return {};
  const { to } = lesson.request;
  const press = pressesOf(lesson.script)[to - 1];
  const isCrowd = round?.mode === "crowd" && round.endedAt === null;
  // An answer is on the screen for its own press only, with the tally from when its question was asked.
  const answered = press?.reveals && (lesson.moments.get(to - 1)?.answered ?? context.result);
  const result = answered ? { ...answered, seq } : null;
  const ballot = isCrowd ? null : context.ballot;
  const picture = pictureOf(round, seq);
  const step = press && { say: captionOf(press), code: press.code, scripted: press.opening > 0 };
  return {
    result: isCrowd ? context.result : result,
    stops: step
      ? [...context.stops, { ...picture, step, asks: ballot?.id, reveals: result?.id }]
      : context.stops,
    lesson: {
      ...lesson,
      press: to,
      request: null,
      moments: new Map(lesson.moments).set(to, { ...picture, ballot, result }),
      seq,
      withdrawn: false,
    },
  };
}

function momentOf({ asks, reveals, ...picture }: StandIn): Moment {
  const votes = new Map<string, string>();
  const { id = "", after = 0, entry, question } = asks ?? {};
  return {
    ...picture,
    ballot: asks ? { id, after, entry, question, votes, closesAt: null } : null,
    result: reveals ? { ...reveals, votes } : null,
  };
}

export const LESSON_UPDATES: Updates<LessonFact> = {
  lesson_loaded: (_, { id, script }) => ({
    lesson: {
      id,
      script,
      press: 0,
      requests: 0,
      request: null,
      trouble: null,
      moments: new Map(),
      review: null,
      seq: 0,
      withdrawn: false,
    },
  }),
  lesson_mended: (context, { id, script, kept, press, lost, revealed }) => ({
    revealed: new Set([...context.revealed, ...revealed]),
    ...withLesson(context, ({ moments, withdrawn }) => ({
      id,
      script,
      press,
      withdrawn: withdrawn && !lost,
      moments: new Map(
        kept.flatMap(([before, now]) => {
          const moment = moments.get(before);
          return moment ? [[now, moment]] : [];
        }),
      ),
    })),
  }),
  lesson_closed: () => ({ lesson: null }),
  step_requested: (context, { to }) =>
    withLesson(context, ({ requests }) => ({
      requests: requests + 1,
      request: { to },
      trouble: null,
    })),
  step_carried_out: (context, { seq }) => carriedOut(context, seq),
  step_failed: (context, { message }) => withLesson(context, () => ({ request: null, trouble: message })),
  step_shown: (context, { to, seq, standIn }) => {
    const key = standIn?.reveals?.question?.key;
    return {
      ...(key && { revealed: new Set(context.revealed).add(key) }),
      ...(standIn?.game && withDemoGame(context, standIn.game)),
      ...withLesson(context, (lesson) => {
        const moments = standIn ? new Map(lesson.moments).set(to, momentOf(standIn)) : lesson.moments;
        const review = { press: to, moment: moments.get(to) ?? LOBBY };
        // Format 2 could also show a press beyond the one carried out last, and go on from there.
        return { moments, review, seq, trouble: null, press: Math.max(to, lesson.press) };
      }),
    };
  },
  script_left: () => ({}),
  review_changed: (context, { changes }) =>
    withLesson(context, ({ review }) => ({
      review: review && { ...review, moment: { ...review.moment, ...changes } },
    })),
};
