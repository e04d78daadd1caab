import type { VoteBody } from "../../shared/classroom.ts";
import type { View } from "../../shared/game.ts";
import { awaitsEntry } from "../../shared/view.ts";
import { Refusal } from "../base/errors.ts";
import { GAMES } from "../games/index.ts";
import type { ClassDraft } from "./draft.ts";
import { findStudent } from "./roster.ts";
import { withdrawSpentHints } from "./settings.ts";
import {
  type Ballot,
  type ClassContext,
  nextRoundNumber,
  type RoundChanges,
  type RoundPlan,
  runningRound,
} from "./state.ts";
import { elect } from "./tally.ts";

export function checkNotFrozen({ settings }: ClassContext): void {
  if (settings.frozen) throw new Refusal("frozen", "The host has frozen play.");
}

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

export function changeRound(draft: ClassDraft, changes: RoundChanges): void {
  if (changes.spotlight) findStudent(draft.context, changes.spotlight);
  draft.record({ type: "round_changed", changes });
  // The clock is set again from the new length.
  const { ballot } = draft.context;
  if ("voteSeconds" in changes && ballot?.closesAt && !ballot.decision)
    draft.record({ type: "clock_set", closesAt: null });
}

/** Asks the class to predict a demo's entry, in place of any question asked before. */
export function askAbout(draft: ClassDraft, game: View | null, entry: string): void {
  const round = runningRound(draft.context);
  if (round?.mode !== "demo") throw new Refusal("not_playing", "Only a running demo has predictions.");
  if (round.game !== game?.game || !awaitsEntry(game)) throw new Refusal("not_playing", "This game is over.");
  withdrawQuestion(draft);
  draft.record({ type: "ballot_opened", after: game.seq, entry });
}

export function withdrawQuestion(draft: ClassDraft): void {
  const { ballot } = draft.context;
  if (ballot?.decision) throw new Refusal("stale", "That entry is being played already.");
  if (ballot) draft.record({ type: "ballot_lapsed" });
}

function openBallot({ context }: ClassDraft, id: string): Ballot {
  if (context.ballot?.id !== id || context.ballot.decision)
    throw new Refusal("stale", "That ballot has closed.");
  checkNotFrozen(context);
  return context.ballot;
}

/** Returns the choice as it is counted. */
export function vote(draft: ClassDraft, student: string, game: View | null, request: VoteBody): string {
  if (!draft.context.students.has(student))
    throw new Refusal("forbidden", "You are no longer in this class.");
  const ballot = openBallot(draft, request.ballot);
  if (!game || draft.now >= (ballot.closesAt ?? Number.POSITIVE_INFINITY)) {
    throw new Refusal("stale", "That ballot has closed.");
  }
  const { predictions, canonicalMove } = GAMES[game.kind];
  const choice =
    ballot.entry === undefined
      ? canonicalMove(game.board, request.choice)
      : predictions.find((option) => option === request.choice);
  if (!choice) throw new Refusal("bad_message", "choice: that is not one of this ballot's choices.");
  draft.record({ type: "voted", votes: [[student, choice]] });
  return choice;
}

/** Closes a crowd's turn or reveals a prediction. A prediction needs no answers: a show of hands will do. */
export function closeBallot(draft: ClassDraft, id: string): void {
  draft.countVotes();
  const ballot = openBallot(draft, id);
  if (ballot.entry === undefined && ballot.votes.size === 0)
    throw new Refusal("not_playing", "Nobody has voted yet.");
  const decision =
    ballot.entry === undefined ? elect(ballot, draft.context.secret) : { entry: ballot.entry, tied: [] };
  draft.record({ type: "ballot_closed", ...decision });
}

/** Whether the open ballot's clock ought to be running: it starts with the first vote, and stops for a freeze. */
export function clockShouldRun({ round, ballot, settings }: ClassContext): boolean {
  return (
    round?.mode === "crowd" && round.voteSeconds !== null && !settings.frozen && (ballot?.votes.size ?? 0) > 0
  );
}
