import type { LessonNotes, LessonOutline, LessonView } from "../../../shared/lesson.ts";
import type { ClassSnapshot } from "../core/machine.ts";
import type { Lesson } from "../core/state/lesson.ts";
import { captionOf, describe, pressesOf } from "../core/state/script.ts";
import { type Scene, showsOwnQuestion } from "./scene.ts";

// The allow-lists for a lesson. Only the first is for anyone but the host.

export function lessonView({ script }: Lesson, { at, offScript }: Scene): LessonView {
  const presses = pressesOf(script);
  const press = presses[at - 1];
  return {
    title: script.title,
    at,
    last: presses.length,
    say: press ? captionOf(press) : null,
    ...(press?.code && { code: press.code }),
    ...(offScript && { offScript }),
  };
}

export function lessonNotes(
  snapshot: ClassSnapshot,
  { id, script, withdrawn }: Lesson,
  { at, lookingBack }: Scene,
): LessonNotes {
  const presses = pressesOf(script);
  const next = presses[withdrawn && !lookingBack ? at + 1 : at];
  const coming = next ? { does: describe(next), say: captionOf(next) } : null;
  return {
    id,
    note: presses[at - 1]?.step.note || null,
    next: showsOwnQuestion(snapshot) ? { does: "Reveal the answer", say: null } : coming,
    lookingBack,
  };
}

export function outlineOf({ script }: Lesson): LessonOutline {
  return {
    steps: pressesOf(script).flatMap((press, index) =>
      press.reveals
        ? []
        : { at: index + 1, section: press.step.section, does: describe(press), say: captionOf(press) },
    ),
  };
}
