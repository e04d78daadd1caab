import type { RoundChangeBody } from "../../../shared/classroom.ts";
import { Refusal } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { ClassDraft } from "../core/draft.ts";
import { allRounds, type ClassContext, runningRound } from "../core/state/context.ts";
import type { Lesson } from "../core/state/lesson.ts";
import { pressesOf } from "../core/state/script.ts";
import { checkPresentation } from "../rounds/presenting.ts";
import type { LiveClass } from "./live-class.ts";

// A host's decisions about a lesson.

/** A reveal is the longest: closing, playing, settling and staging, each of which another server may be doing. */
const MOST_WAITS = 4;

export function lessonOf({ lesson }: ClassContext): Lesson {
  if (!lesson) throw new Refusal("not_playing", "This class has no lesson.");
  return lesson;
}

/** A press that a jump passed over has no moment to show, so Back carries it out. That must not stop the students' play. */
function checkBack(context: ClassContext, { script, latest }: Lesson, to: number): void {
  const mode = runningRound(context)?.mode ?? "demo";
  const presses = pressesOf(script);
  const { opening, step } = present(presses[to - 1]);
  const leavesRound = step.end || (opening > 0 && opening !== presses[latest - 1]?.opening);
  if (mode === "demo" || !leavesRound) return;
  throw new Refusal(
    "not_playing",
    `The step before was skipped, and playing it would end the ${mode === "race" ? "race" : "crowd's game"}. Choose it in the outline.`,
  );
}

function press(draft: ClassDraft, at: number, wanted: number | "back", seq: number): void {
  const lesson = lessonOf(draft.context);
  if (lesson.going !== null) throw new Refusal("stale", "The last press is still being carried out.");
  if (at !== lesson.at) throw new Refusal("stale", `The lesson is at ${lesson.at}, not ${at}.`);
  const to = Math.max(0, Math.min(wanted === "back" ? at - 1 : wanted, pressesOf(lesson.script).length));
  if (to > 0 && !lesson.moments.has(to)) {
    if (wanted === "back") checkBack(draft.context, lesson, to);
    draft.record({ type: "lesson_pressed", to });
  } else if (to !== at || lesson.offScript) draft.record({ type: "lesson_turned", to, seq });
}

/** Resolves once the class is at the press that is `wanted`, or at the end of the lesson that is nearest to it. */
export async function goTo(liveClass: LiveClass, at: number, wanted: number | "back"): Promise<void> {
  const { conductor, roundGames, journal } = liveClass;
  await journal.refresh();
  await conductor.settled();
  await roundGames.get(liveClass.context.round?.game)?.journal.refresh();
  await liveClass.decide((draft) =>
    press(draft, at, wanted, roundGames.get(draft.context.round?.game)?.view.seq ?? 0),
  );
  const to = wanted === "back" ? at - 1 : wanted;
  const waiting = (): boolean => liveClass.context.lesson?.going === to;
  for (let waits = 0; waits < MOST_WAITS && waiting(); waits++) await conductor.settled();
  if (waiting()) throw new Refusal("unavailable", "The step is stored, and will be carried out in a moment.");
  const trouble = liveClass.context.lesson?.trouble;
  if (trouble) throw new Refusal("not_playing", `That step cannot be carried out. ${trouble}`);
}

/** While the room looks back, the host's scrubbing, pointing and panes are for that moment. Returns the other changes. */
export function changeReview(
  draft: ClassDraft,
  game: GameHistory | undefined,
  changes: RoundChangeBody,
): RoundChangeBody {
  const review = draft.context.lesson?.review;
  const round = allRounds(draft.context).find(({ number }) => number === review?.round);
  if (!review || !round || review.game !== game?.view.game) return changes;
  if (changes.showing === null) {
    // Going live is going to the present, whose game the other changes were not meant for.
    draft.record({ type: "lesson_left" });
    return draft.context.round?.game === review.game ? changes : {};
  }
  const { showing = review.showing, pointer = review.pointer, panes = review.panes, ...others } = changes;
  checkPresentation(round, game, changes);
  draft.record({ type: "review_changed", changes: { showing, pointer, panes } });
  return others;
}
