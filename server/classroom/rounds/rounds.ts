import { isDeepStrictEqual } from "node:util";
import type { RoundChangeBody } from "../../../shared/class-http.ts";
import { Refusal } from "../../base/errors.ts";
import type { GameHistory } from "../../play/game-history.ts";
import { finishBallot } from "../ballots/marking.ts";
import type { ClassDraft } from "../core/draft.ts";
import { nextRoundNumber, runningRound } from "../core/state/context.ts";
import type { RoundPlan } from "../core/state/round.ts";
import { findStudent } from "../roster/roster.ts";
import { presentRound } from "./presenting.ts";
import { withdrawSpentHints } from "./settings.ts";

export function endRound(draft: ClassDraft): void {
  finishBallot(draft);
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

/** Takes the room to another game in the same round. */
export function moveRoom(draft: ClassDraft, from: string, to: GameHistory): void {
  if (runningRound(draft.context)?.game !== from)
    throw new Refusal("stale", "The room has already moved on to another game.");
  finishBallot(draft);
  const newMap = !isDeepStrictEqual(draft.game?.map?.rows, to.map?.rows);
  draft.record({ type: "stage_moved", game: to.view.game, newMap });
}

export function changeRound(draft: ClassDraft, changes: RoundChangeBody): void {
  if (changes.spotlight) findStudent(draft.context, changes.spotlight);
  presentRound(draft, draft.game, changes);
  // The clock is set again from the new length.
  const { ballot } = draft.context;
  if ("voteSeconds" in changes && ballot?.closesAt && !ballot.decision)
    draft.record({ type: "clock_set", closesAt: null });
}
