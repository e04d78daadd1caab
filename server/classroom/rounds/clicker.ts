import { closeBallot } from "../ballots/asking.ts";
import { allows } from "../core/allowed.ts";
import type { ClassDraft } from "../core/draft.ts";
import { presentRound } from "./presenting.ts";

/** A clicker with no lesson: it steps the room through the game, and at the present it reveals or closes the turn. */
export function stepRoom(draft: ClassDraft, by: 1 | -1): void {
  draft.countVotes();
  const { game, snapshot } = draft;
  const { round, ballot } = draft.context;
  if (round && game && (by === -1 || round.showing !== null)) {
    const { seq } = game.view;
    const showing = Math.max(0, (round.showing ?? seq) + by);
    presentRound(draft, game, { showing: showing < seq ? showing : null });
  } else if (by === 1 && ballot) {
    if (allows(snapshot, "reveal") || (allows(snapshot, "closeTurn") && ballot.votes.size > 0))
      closeBallot(draft, ballot.id);
  }
}
