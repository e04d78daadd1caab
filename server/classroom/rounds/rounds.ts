import type { RoundChangeBody } from "../../../shared/classroom.ts";
import { Refusal } from "../../base/errors.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { ClassDraft } from "../core/draft.ts";
import { nextRoundNumber, runningRound } from "../core/state/context.ts";
import type { RoundPlan } from "../core/state/round.ts";
import { findStudent } from "../roster/roster.ts";
import { presentRound } from "./presenting.ts";
import { withdrawSpentHints } from "./settings.ts";

export function endRound(draft: ClassDraft): void {
  if (runningRound(draft.context)) draft.record({ type: "round_ended", time: draft.now });
}

/** `number` is the one that the round's game was made for. */
export function startRound(draft: ClassDraft, number: number, plan: RoundPlan): void {
  if (number !== nextRoundNumber(draft.context))
    throw new Refusal("stale", "Another round has just been started.");
  endRound(draft);
  withdrawSpentHints(draft);
  draft.record({ type: "round_started", time: draft.now, plan });
}

export function changeRound(
  draft: ClassDraft,
  game: GameHistory | undefined,
  changes: RoundChangeBody,
): void {
  if (changes.spotlight) findStudent(draft.context, changes.spotlight);
  presentRound(draft, game, changes);
  // The clock is set again from the new length.
  const { ballot } = draft.context;
  if ("voteSeconds" in changes && ballot?.closesAt && !ballot.decision)
    draft.record({ type: "clock_set", closesAt: null });
}
