import type { SettledBallot, Solution } from "../state/ballot.ts";
import { asksLessonsQuestion, type ClassContext, runningRound } from "../state/context.ts";
import { pictureOf } from "../state/moment.ts";
import { type PosedQuestion, WHAT_HAPPENS } from "../state/question.ts";
import { tally } from "../state/tally.ts";
import { scored } from "./scoring.ts";
import { type Updates, withBallot, withLesson, withRound } from "./update.ts";

export type BallotFact =
  | { type: "ballot_opened"; after: number; entry?: string; question?: PosedQuestion; solution?: Solution }
  | { type: "answers_closed" }
  | { type: "asked_again" }
  | { type: "result_cleared" }
  | { type: "voted"; votes: [student: string, choice: string][] }
  | { type: "clock_set"; closesAt: number | null }
  | { type: "ballot_closed"; entry: string; tied: string[] }
  | { type: "ballot_settled"; seq: number; message: string; answer?: string; unplayed?: true }
  | { type: "ballot_lapsed"; withdrawn?: true };

function opened(
  context: ClassContext,
  { type: _, ...asked }: BallotFact & { type: "ballot_opened" },
): Partial<ClassContext> {
  const { betweenRounds, lesson, stops } = context;
  const round = runningRound(context);
  const ballots = (round ?? betweenRounds).ballots + 1;
  const id = `${round?.number ?? 0}.${ballots}`;
  const isQuestion = asked.entry !== undefined;
  return {
    ...(round ? { round: { ...round, ballots } } : { betweenRounds: { ...betweenRounds, ballots } }),
    ballot: { id, ...asked, votes: new Map(), closesAt: null },
    // A crowd's last turn stays on show during the next turn. A new question takes down the last question's result.
    result: isQuestion ? null : context.result,
    ...(isQuestion &&
      !lesson?.request && { stops: [...stops, { ...pictureOf(context.round, asked.after), asks: id }] }),
  };
}

function settled(
  context: ClassContext,
  { type: _, ...marked }: BallotFact & { type: "ballot_settled" },
): Partial<ClassContext> {
  const { ballot, betweenRounds, revealed } = context;
  if (!ballot?.decision) return {};
  const { id, votes, decision, entry, after, first } = ballot;
  const question = entry === undefined ? undefined : (ballot.question ?? WHAT_HAPPENS);
  const outcome: SettledBallot = {
    id,
    purpose: question ? "prediction" : "vote",
    ...decision,
    ...marked,
    tally: tally(votes),
    question,
    first,
    game: runningRound(context)?.game ?? null,
    after,
  };
  const result = { ...outcome, votes };
  const counted = { ...context, ...(!question?.repeat && scored(context, votes, marked.answer)) };
  return {
    ...counted,
    ...(runningRound(context)
      ? withRound(counted, (round) => ({ settled: [...round.settled, outcome] }))
      : { betweenRounds: { ...betweenRounds, settled: [...betweenRounds.settled, outcome] } }),
    ...withLesson(context, ({ moments, press }) => {
      const asked = asksLessonsQuestion(context) && moments.get(press);
      return {
        seq: marked.seq,
        ...(asked && { moments: new Map(moments).set(press, { ...asked, answered: result }) }),
      };
    }),
    ...(question?.key && { revealed: new Set(revealed).add(question.key) }),
    ballot: null,
    result,
  };
}

export const BALLOT_UPDATES: Updates<BallotFact> = {
  ballot_opened: opened,
  voted: (context, fact) =>
    withBallot(context, ({ votes, fresh }) => ({
      votes: new Map([...votes, ...fact.votes]),
      ...(fresh && { fresh: new Map([...fresh, ...fact.votes]) }),
    })),
  answers_closed: (context) => withBallot(context, () => ({ closed: true })),
  asked_again: (context) =>
    withBallot(context, ({ first, votes }) => ({
      closed: false,
      first: first ?? tally(votes),
      fresh: new Map(),
    })),
  clock_set: (context, { closesAt }) => withBallot(context, () => ({ closesAt })),
  ballot_closed: (context, { entry, tied }) => withBallot(context, () => ({ decision: { entry, tied } })),
  result_cleared: () => ({ result: null }),
  ballot_lapsed: (context, { withdrawn }) => ({
    ballot: null,
    ...(withdrawn && asksLessonsQuestion(context) && withLesson(context, () => ({ withdrawn }))),
  }),
  ballot_settled: settled,
};
