import type { GameHistory } from "../../play/game-history.ts";
import { closeBallot } from "../ballots/votes.ts";
import type { ClassDraft } from "../core/draft.ts";
import { presentRound } from "./presenting.ts";

/** A clicker with no lesson: it steps the room through the game, and at the present it reveals or closes the turn. */
export function stepRoom(draft: ClassDraft, game: GameHistory | undefined, by: 1 | -1): void {
  draft.countVotes();
  const { round, ballot } = draft.context;
  if (!round || !game) return;
  const { seq } = game.view;
  if (by === -1 || round.showing !== null) {
    const showing = Math.max(0, (round.showing ?? seq) + by);
    presentRound(draft, game, { showing: showing < seq ? showing : null });
  } else if (ballot && !ballot.decision && (ballot.entry !== undefined || ballot.votes.size > 0))
    closeBallot(draft, ballot.id);
}
