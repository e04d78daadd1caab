import { Refusal } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { StandIn } from "../core/facts/lessons.ts";
import type { Lesson } from "../core/state/lesson.ts";
import { pressesOf } from "../core/state/script.ts";
import { back } from "../lessons/presses.ts";
import { seqAt } from "../lessons/staging.ts";
import { laterInRound, standInFor } from "../lessons/stand-in.ts";
import { pressOnScreen } from "../views/scene.ts";
import type { ClassAtWork, ClassParts } from "./parts.ts";
import { scriptedGame } from "./scripted-game.ts";

/** Stores what a press decides, and resolves once that has been carried out. */
export async function press(liveClass: ClassAtWork, decision: (draft: ClassDraft) => void): Promise<void> {
  await liveClass.catchUp();
  const requested = await liveClass.decide((draft) => {
    decision(draft);
    return draft.snapshot.hasTag("carryingOut") && draft.context.lesson?.requests;
  });
  const { lesson } = liveClass.context;
  if (!lesson || lesson.requests !== requested) return;
  if (lesson.request)
    throw new Refusal("unavailable", "The step is stored, and will be carried out in a moment.");
  if (lesson.trouble) throw new Refusal("not_playing", `That step cannot be carried out. ${lesson.trouble}`);
}

/** A game that has been through a skipped press of a demo: the next press's, or else one made only to be looked at. */
async function gameThrough(parts: ClassParts, lesson: Lesson, to: number): Promise<GameHistory | undefined> {
  const presses = pressesOf(lesson.script);
  if (presses[present(presses[to - 1]).opening - 1]?.step.start?.mode !== "demo") return undefined;
  const later = await parts.games.open(laterInRound(lesson, to)?.game ?? "");
  await later?.journal.refresh();
  if (later && seqAt(later.history, lesson.script, to) !== undefined) return later.history;
  // No round has the number 0, so nobody can play in this game.
  return present((await scriptedGame(parts, lesson, to, { round: 0, name: `look ${to}` })).game).history;
}

export async function pressBack(parts: ClassParts, at: number): Promise<void> {
  const { liveClass } = parts;
  await liveClass.catchUp();
  const { snapshot } = liveClass;
  const { lesson } = snapshot.context;
  const isValid = lesson && !snapshot.hasTag("carryingOut") && at === pressOnScreen(snapshot);
  let standIn: StandIn | undefined;
  if (isValid && at > 1 && !lesson.moments.has(at - 1))
    standIn = standInFor(lesson, at - 1, await gameThrough(parts, lesson, at - 1));
  await press(liveClass, (draft) => {
    if (draft.context.lesson?.id !== lesson?.id)
      throw new Refusal("stale", "Another lesson has just been loaded.");
    back(draft, at, standIn);
  });
}
