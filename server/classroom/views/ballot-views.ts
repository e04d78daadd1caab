import type { BallotResult, BallotView } from "../../../shared/classroom.ts";
import type { Kind } from "../../../shared/game.ts";
import { optionsOf, questionView } from "../ballots/questions.ts";
import type { SettledBallot } from "../core/state/ballot.ts";
import type { ClassContext } from "../core/state/context.ts";
import { WHAT_HAPPENS } from "../core/state/question.ts";
import { tally } from "../core/state/tally.ts";

// The allow-lists for ballots.

export function ballotView({ ballot, round }: ClassContext, mostChoices: number): BallotView | null {
  if (!ballot) return null;
  const { id, after, closesAt, votes, entry, question = WHAT_HAPPENS, closed, first, fresh = votes } = ballot;
  const common = { id, after, closesAt, answers: fresh.size };
  if (entry === undefined) return { ...common, purpose: "vote", tally: tally(votes).slice(0, mostChoices) };
  return {
    ...common,
    purpose: "prediction",
    entry,
    options: optionsOf(round?.kind, question),
    question: questionView(question),
    first,
    ...(closed && { closed, tally: tally(votes) }),
  };
}

export function resultView(kind: Kind | undefined, result: SettledBallot, mostChoices: number): BallotResult {
  const { id, purpose, entry, answer, after, seq, message, unplayed, question, first } = result;
  return {
    id,
    purpose,
    entry,
    tally: result.tally.slice(0, mostChoices),
    tied: result.tied.slice(0, mostChoices),
    answer,
    after,
    seq,
    message,
    unplayed,
    ...(question && {
      question: questionView(question),
      options: optionsOf(kind, question),
      first,
      error: question.error,
    }),
  };
}
