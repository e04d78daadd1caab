import { type ClassContext, runningRound } from "../state/context.ts";
import { countBallot } from "../state/scores.ts";
import { withRound } from "./update.ts";

/** Counts a settled ballot toward the marks. A crowd's turn and a poll have no `answer`. */
export function scored(
  context: ClassContext,
  votes: ReadonlyMap<string, string>,
  answer: string | undefined,
): Partial<ClassContext> {
  return runningRound(context)
    ? withRound(context, (round) => countBallot(round, votes, answer))
    : { outsideRounds: countBallot(context.outsideRounds, votes, answer) };
}
