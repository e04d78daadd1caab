import type { SettledBallot } from "../state/ballot.ts";
import { type PosedQuestion, WHAT_HAPPENS } from "../state/question.ts";
import { tally } from "../state/tally.ts";
import { scored } from "./scoring.ts";
import { type Updates, withBallot, withRound } from "./update.ts";

export type BallotFact =
  | { type: "ballot_opened"; after: number; entry?: string; question?: PosedQuestion }
  | { type: "answers_closed" }
  | { type: "asked_again" }
  | { type: "result_cleared" }
  | { type: "voted"; votes: [student: string, choice: string][] }
  | { type: "clock_set"; closesAt: number | null }
  | { type: "ballot_closed"; entry: string; tied: string[] }
  | { type: "ballot_settled"; seq: number; message: string; answer?: string }
  | { type: "ballot_lapsed" };

export const BALLOT_UPDATES: Updates<BallotFact> = {
  ballot_opened: (context, { after, entry, question }) => {
    const id = `${context.round?.number}.${(context.round?.ballots ?? 0) + 1}`;
    return {
      ...withRound(context, ({ ballots }) => ({ ballots: ballots + 1 })),
      ballot: { id, after, entry, ...(question && { question }), votes: new Map(), closesAt: null },
      // A crowd's last turn stays on show during the next; an old prediction would only confuse a new one.
      result: entry === undefined ? context.result : null,
    };
  },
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
  ballot_lapsed: () => ({ ballot: null }),
  ballot_settled: (context, { seq, message, answer }) => {
    const { ballot } = context;
    if (!ballot?.decision) return {};
    const { id, votes, decision, entry, after, first } = ballot;
    const purpose = entry === undefined ? "vote" : "prediction";
    const question = entry === undefined ? undefined : (ballot.question ?? WHAT_HAPPENS);
    const game = context.round?.game ?? null;
    const outcome: SettledBallot = {
      id,
      purpose,
      ...decision,
      tally: tally(votes),
      answer,
      seq,
      message,
      question,
      first,
      game,
      after,
    };
    const counted = { ...context, ...(!question?.repeat && scored(context, votes, answer)) };
    return {
      ...counted,
      ...withRound(counted, (round) => ({ settled: [...round.settled, outcome] })),
      ballot: null,
      result: { ...outcome, votes },
    };
  },
};
