import type { RoundChangeBody } from "../../../shared/class-http.ts";
import { Refusal } from "../../base/errors.ts";
import type { GameHistory } from "../../play/game-history.ts";
import { close, finishBallot } from "../ballots/marking.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { StandIn } from "../core/facts/lessons.ts";
import { asksLessonsQuestion, type ClassContext } from "../core/state/context.ts";
import type { Lesson } from "../core/state/lesson.ts";
import { pressesOf } from "../core/state/script.ts";
import { stepRoom } from "../rounds/clicker.ts";
import { checkPresentation } from "../rounds/presenting.ts";
import { changeRound } from "../rounds/rounds.ts";
import { pressOnScreen, sceneOf, showsOwnQuestion } from "../views/scene.ts";

// What Next, Back and a jump decide. Showing a press changes only the screen. Carrying one out is only requested
// here, because it plays entries in a game; the conductor does the rest.

export function lessonOf({ lesson }: ClassContext): Lesson {
  if (!lesson) throw new Refusal("not_playing", "This class has no lesson.");
  return lesson;
}

export function checkNotCarryingOut({ snapshot }: ClassDraft): void {
  if (snapshot.hasTag("carryingOut"))
    throw new Refusal("stale", "The last press is still being carried out.");
}

/** A press names the place that it was made at, so one that is sent twice acts once. */
function lessonAt(draft: ClassDraft, at: number): Lesson {
  const lesson = lessonOf(draft.context);
  checkNotCarryingOut(draft);
  const shown = pressOnScreen(draft.snapshot);
  if (at !== shown) throw new Refusal("stale", `The lesson is at ${shown}, not ${at}.`);
  return lesson;
}

function show(draft: ClassDraft, to: number, standIn?: StandIn): void {
  draft.record({ type: "step_shown", to, seq: draft.game?.view.seq ?? 0, standIn });
}

/** A crowd's turn is left alone: it goes on for as long as its round does. */
function finishQuestion(draft: ClassDraft): void {
  if (!draft.snapshot.hasTag("crowd")) finishBallot(draft);
}

function carryOut(draft: ClassDraft, { press }: Lesson, to: number): void {
  if (to === press + 1 && asksLessonsQuestion(draft.context)) close(draft);
  else finishQuestion(draft);
  draft.record({ type: "step_requested", to });
}

export function next(draft: ClassDraft, at: number): void {
  const lesson = lessonAt(draft, at);
  const { snapshot } = draft;
  // A question that was withdrawn has no answer to reveal.
  const to = at + (lesson.withdrawn ? 2 : 1);
  if (snapshot.hasTag("lookingBack")) {
    // After a jump to the very start, the next press may be one that the room has never seen.
    if (lesson.moments.has(at + 1)) show(draft, at + 1);
    else carryOut(draft, lesson, at + 1);
  } else if (showsOwnQuestion(snapshot)) close(draft);
  else if (to > pressesOf(lesson.script).length) stepRoom(draft, 1);
  else carryOut(draft, lesson, to);
}

/** `standIn` is what to show if the room never saw the press before this one. */
export function back(draft: ClassDraft, at: number, standIn: StandIn | undefined): void {
  const { moments } = lessonAt(draft, at);
  if (at > 0) show(draft, at - 1, moments.has(at - 1) ? undefined : standIn);
}

export function jump(draft: ClassDraft, at: number, to: number): void {
  const lesson = lessonAt(draft, at);
  const { script, press, moments } = lesson;
  const last = pressesOf(script).length;
  if (to > last) throw new Refusal("bad_message", `to: the lesson ends at ${last}.`);
  const seenSince = (): boolean =>
    Array.from({ length: press - to }).every((_, index) => moments.has(to + index));
  if (to === press && (to === 0 || draft.snapshot.hasTag("onScript"))) {
    if (at !== to) show(draft, to);
  } else if (to < press && (to === 0 || seenSince())) {
    draft.countVotes();
    if (draft.context.ballot?.votes.size) finishQuestion(draft);
    show(draft, to);
  } else carryOut(draft, lesson, to);
}

/** While the room looks back, the host's scrubbing, pointer and panes are for the moment on the screen, whose game is `shown`. */
export function changeScene(
  draft: ClassDraft,
  shown: GameHistory | undefined,
  changes: RoundChangeBody,
): void {
  if (!draft.snapshot.hasTag("lookingBack")) {
    changeRound(draft, changes);
    return;
  }
  const { round } = sceneOf(draft.snapshot, "host").context;
  const { showing, pointer, panes, ...others } = changes;
  const look = Object.fromEntries(
    Object.entries({ showing, pointer, panes }).filter(([, value]) => value !== undefined),
  );
  if (round) checkPresentation(round, shown, look);
  if (showing === null) {
    show(draft, lessonOf(draft.context).press);
    // The pointer and panes were meant for the earlier game, so drop them if the present has another.
    if (draft.context.round) changeRound(draft, draft.context.round.game === round?.game ? changes : others);
    return;
  }
  if (Object.keys(look).length > 0) draft.record({ type: "review_changed", changes: look });
  if (Object.keys(others).length > 0) changeRound(draft, others);
}
