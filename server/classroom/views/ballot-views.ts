import type { BallotResult, BallotView, Seat } from "../../../shared/classroom.ts";
import type { Kind } from "../../../shared/game.ts";
import { optionsOf, questionView } from "../ballots/questions.ts";
import type { SettledBallot } from "../core/state/ballot.ts";
import { allRounds, type ClassContext } from "../core/state/context.ts";
import { WHAT_HAPPENS } from "../core/state/question.ts";
import { scoreIn } from "../core/state/scores.ts";
import type { Student } from "../core/state/student.ts";
import { tally } from "../core/state/tally.ts";

// The allow-lists for ballots.

export function ballotView({ ballot, round }: ClassContext, mostChoices: number): BallotView | null {
  if (!ballot || !round) return null;
  const { id, after, closesAt, votes, entry, question = WHAT_HAPPENS, closed, first, fresh = votes } = ballot;
  const common = { id, after, closesAt, answers: fresh.size };
  if (entry === undefined) return { ...common, purpose: "vote", tally: tally(votes).slice(0, mostChoices) };
  return {
    ...common,
    purpose: "prediction",
    entry,
    options: optionsOf(round.kind, question),
    question: questionView(question),
    first,
    ...(closed && { closed, tally: tally(votes) }),
  };
}

export function resultView(kind: Kind, result: SettledBallot, mostChoices: number): BallotResult {
  const { id, purpose, entry, answer, after, seq, message, question, first } = result;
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
    ...(question && {
      question: questionView(question),
      options: optionsOf(kind, question),
      first,
      error: question.error,
    }),
  };
}

/** A student's answer to the open ballot, or else to the one just closed. */
export function answerOf({ ballot, result }: ClassContext, student: string): Seat["answer"] {
  const latest = ballot ?? result;
  const choice = latest?.votes.get(student);
  if (!latest || !choice) return null;
  return { ballot: latest.id, choice, ...(ballot?.fresh?.has(student) === false && { kept: true }) };
}

export function demoScore(
  context: ClassContext,
  student: Student,
): Pick<Seat, "predictionsAsked" | "allPredictions"> {
  const { round } = context;
  if (round?.mode !== "demo") return {};
  const predictionsAsked = scoreIn(round, [student]).asked;
  if (round.endedAt === null) return { predictionsAsked };
  const scores = allRounds(context).flatMap((each) =>
    each.mode === "demo" ? [scoreIn(each, [student])] : [],
  );
  const sum = (field: "right" | "asked"): number => scores.reduce((total, score) => total + score[field], 0);
  return { predictionsAsked, allPredictions: { right: sum("right"), asked: sum("asked") } };
}
