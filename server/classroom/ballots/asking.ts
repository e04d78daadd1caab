import type { View } from "../../../shared/game.ts";
import { Refusal } from "../../base/errors.ts";
import type { GameMap } from "../../map-file/read.ts";
import { botPace } from "../../play/bots.ts";
import type { LiveGame } from "../../play/live-game.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { Ballot } from "../core/state/ballot.ts";
import { runningRound } from "../core/state/context.ts";
import type { Question } from "../core/state/question.ts";
import { LIVE } from "../core/state/round.ts";
import { pose } from "./questions.ts";

// A host's decisions about a demo's question. Revealing it is `closeBallot`.

/** Call before asking: the bot's next move would overtake the question. */
export async function stopBot(game: LiveGame | undefined): Promise<void> {
  if (game && botPace(game) !== null) await game.record({ type: "bot", pace: null });
}

/** Asks the class, in place of any question that is open. */
export function ask(
  draft: ClassDraft,
  game: { view: View; map: GameMap | null } | null | undefined,
  question: Question,
): void {
  const round = runningRound(draft.context);
  if (round?.mode !== "demo") throw new Refusal("not_playing", "Only a running demo has predictions.");
  if (round.program) throw new Refusal("not_playing", "A program's game has no predictions.");
  if (!game || round.game !== game.view.game) throw new Refusal("not_playing", "This game is over.");
  const posed = pose(game, question);
  const repeat = round.settled.some((earlier) => earlier.question?.key === posed.key);
  withdrawQuestion(draft);
  // The room must see the board that it is asked about, and a pointed square explains itself.
  if (round.pointer || round.showing !== null)
    draft.record({ type: "round_changed", changes: { ...LIVE, presentedAt: game.view.seq } });
  draft.record({
    type: "ballot_opened",
    after: game.view.seq,
    entry: "input" in question ? question.input : "",
    question: repeat ? { ...posed, repeat } : posed,
  });
}

export function withdrawQuestion(draft: ClassDraft): void {
  const { ballot } = draft.context;
  if (ballot?.decision) throw new Refusal("stale", "That entry is being played already.");
  if (ballot) draft.record({ type: "ballot_lapsed" });
}

/** Takes a revealed question off the screens. */
export function clearResult(draft: ClassDraft): void {
  const { result } = draft.context;
  if (result?.question && runningRound(draft.context)) draft.record({ type: "result_cleared" });
}

/** The ballot, unless it has been decided or replaced. */
export function undecidedBallot({ context: { ballot } }: ClassDraft, id: string): Ballot {
  if (ballot?.id !== id || ballot.decision) throw new Refusal("stale", "That ballot has closed.");
  return ballot;
}

/** Stops the answers and shows their tally, without the right one. */
export function closeAnswers(draft: ClassDraft, id: string): void {
  if (!undecidedBallot(draft, id).closed) draft.record({ type: "answers_closed" });
}

/** Takes answers to a closed question once more. */
export function askAgain(draft: ClassDraft, id: string): void {
  const { closed, first } = undecidedBallot(draft, id);
  if (closed || !first) draft.record({ type: "asked_again" });
}
