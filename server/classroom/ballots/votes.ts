import type { VoteBody } from "../../../shared/classroom.ts";
import type { View } from "../../../shared/game.ts";
import { Refusal } from "../../base/errors.ts";
import { GAMES } from "../../games/index.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { ClassContext } from "../core/state/context.ts";
import { WHAT_HAPPENS } from "../core/state/question.ts";
import { elect } from "../core/state/tally.ts";
import { undecidedBallot } from "./asking.ts";
import { canonicalAnswer } from "./questions.ts";

export function checkNotFrozen({ settings }: ClassContext): void {
  if (settings.frozen) throw new Refusal("frozen", "The host has frozen play.");
}

/** Returns the choice as it is counted. */
export function vote(draft: ClassDraft, student: string, game: View | null, request: VoteBody): string {
  if (!draft.context.students.has(student))
    throw new Refusal("forbidden", "You are no longer in this class.");
  const ballot = undecidedBallot(draft, request.ballot);
  checkNotFrozen(draft.context);
  if (!game || ballot.closed || draft.now >= (ballot.closesAt ?? Number.POSITIVE_INFINITY)) {
    throw new Refusal("stale", "That ballot has closed.");
  }
  const choice =
    ballot.entry === undefined
      ? GAMES[game.kind].canonicalMove(game.board, request.choice)
      : canonicalAnswer(game, ballot.question ?? WHAT_HAPPENS, request.choice);
  if (!choice) throw new Refusal("bad_message", "choice: that is not one of this ballot's choices.");
  if (choice !== draft.choiceOf(student)) draft.record({ type: "voted", votes: [[student, choice]] });
  return choice;
}

/** Closes a crowd's turn or reveals a prediction. A prediction needs no answers: a show of hands will do. */
export function closeBallot(draft: ClassDraft, id: string): void {
  draft.countVotes();
  const ballot = undecidedBallot(draft, id);
  // A freeze stops the students, not the host's reveal.
  if (ballot.entry === undefined) checkNotFrozen(draft.context);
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
