import { isDeepStrictEqual } from "node:util";
import { choiceKey } from "../ballots/questions.ts";
import type { ClassDraft } from "../core/draft.ts";
import { captionOf, type Press, pressesOf, type Script } from "../core/state/script.ts";
import { checkNotCarryingOut } from "./presses.ts";

// Finds the class's place in a lesson that was edited while it was being given.

type Pair = [before: number, now: number];

/** Whether a press does something, as against only saying or showing something. */
function acts({ step: { start, enter, ask, end } }: Press): boolean {
  return Boolean(start || ask || end) || enter !== undefined;
}

function doSame({ step: one, reveals }: Press, { step: other, reveals: otherReveals }: Press): boolean {
  if (reveals !== otherReveals) return false;
  // A multiple-choice question is the same one as long as either its words or its options are.
  if (one.ask?.ask === "choice" && other.ask?.ask === "choice")
    return one.ask.choose === other.ask.choose || isDeepStrictEqual(one.ask.options, other.ask.options);
  const actionOf = ({ start, enter, ask, end }: Press["step"]): string =>
    JSON.stringify([start, enter, ask, end]);
  return actionOf(one) === actionOf(other);
}

/** How many presses from `index` on only say or show something. */
function quietRun(presses: readonly Press[], index: number): Press[] {
  let end = index;
  while (presses[end] && !acts(presses[end] as Press)) end++;
  return presses.slice(index, end);
}

/** Pairs presses that only say or show something: by their captions, or else in order. Counts from 0. */
function pairQuiet(before: readonly Press[], now: readonly Press[]): Pair[] {
  const captions = new Map(now.map((press, index) => [captionOf(press), index]));
  const pairs: Pair[] = [];
  let shift = 0;
  for (const [index, press] of before.entries()) {
    const inOrder = now[index + shift];
    const sameCaption =
      inOrder && captionOf(inOrder) === captionOf(press) ? undefined : captions.get(captionOf(press));
    if (sameCaption !== undefined) shift = sameCaption - index;
    if (now[index + shift]) pairs.push([index, index + shift]);
  }
  return pairs;
}

/** The presses that the two scripts share, up to the first action in which they differ, and how far that is in `before`. */
function sharedPresses(before: readonly Press[], now: readonly Press[]): { pairs: Pair[]; upTo: number } {
  const pairs: Pair[] = [];
  for (let [old, mended] = [0, 0]; ; pairs.push([++old, ++mended])) {
    const [oldRun, mendedRun] = [quietRun(before, old), quietRun(now, mended)];
    for (const [one, other] of pairQuiet(oldRun, mendedRun)) pairs.push([old + one + 1, mended + other + 1]);
    old += oldRun.length;
    mended += mendedRun.length;
    const [one, other] = [before[old], now[mended]];
    if (!one || !other || !doSame(one, other)) return { pairs, upTo: old };
  }
}

/** The press in `now` that is most like `before`'s, where what leads up to it has changed. */
function nearestLike(before: readonly Press[], now: readonly Press[], press: number): number {
  const old = before[press - 1] as Press;
  const alike = now.flatMap((each, index) =>
    doSame(old, each) && captionOf(old) === captionOf(each) ? index + 1 : [],
  );
  return alike.sort((a, b) => Math.abs(a - press) - Math.abs(b - press))[0] ?? Math.min(press, now.length);
}

/** Loads a lesson. With `keepPlace` it replaces the one that is being given, and the class stays where it is. */
export function loadLesson(draft: ClassDraft, id: string, script: Script, keepPlace: boolean): void {
  const { lesson, revealed, ballot } = draft.context;
  if (!keepPlace || !lesson) {
    draft.record({ type: "lesson_loaded", id, script });
    return;
  }
  checkNotCarryingOut(draft);
  const [before, now] = [pressesOf(lesson.script), pressesOf(script)];
  const { pairs, upTo } = sharedPresses(before, now);
  const lost = lesson.press > upTo;
  const press = lost
    ? nearestLike(before, now, lesson.press)
    : (pairs.findLast(([old]) => old <= lesson.press)?.[1] ?? 0);
  const keyOf = (each: Press | undefined): string =>
    each?.step.ask?.ask === "choice" ? choiceKey(each.step.ask, each.code) : "";
  const reworded = pairs.flatMap(([old, mended]) => {
    const [was, is] = [keyOf(before[old - 1]), keyOf(now[mended - 1])];
    return was !== is && (revealed.has(was) || ballot?.question?.key === was) ? is : [];
  });
  draft.record({
    type: "lesson_mended",
    id,
    script,
    kept: pairs,
    press,
    ...(lost && { lost }),
    revealed: reworded,
  });
}
