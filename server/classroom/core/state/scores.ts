/**
 * A set of a round's ballots, with one bit for each, written in hexadecimal. It takes about as little room as a count
 * would. Unlike counts, the sets of one student's seats can be joined without counting a ballot twice.
 */
export type BallotSet = string;

export interface Scores {
  /** How many ballots have been settled and counted. */
  asked: number;
  /** Those of them that had a right answer. The others were polls and a crowd's turns. */
  marked: BallotSet;
  /** By seat. */
  answered: ReadonlyMap<string, BallotSet>;
  right: ReadonlyMap<string, BallotSet>;
}

export const NO_SCORES: Scores = { asked: 0, marked: "0", answered: new Map(), right: new Map() };

export function bitsOf(set: BallotSet | undefined): bigint {
  return set ? BigInt(`0x${set}`) : 0n;
}

/** The scores with one more ballot in them. */
export function countBallot(
  before: Scores,
  votes: ReadonlyMap<string, string>,
  answer: string | undefined,
): Scores {
  const [answered, right] = [new Map(before.answered), new Map(before.right)];
  const bit = 1n << BigInt(before.asked);
  const withBit = (set: BallotSet | undefined): BallotSet => (bitsOf(set) | bit).toString(16);
  for (const [seat, choice] of votes) {
    answered.set(seat, withBit(answered.get(seat)));
    if (choice === answer) right.set(seat, withBit(right.get(seat)));
  }
  const marked = answer === undefined ? before.marked : withBit(before.marked);
  return { asked: before.asked + 1, marked, answered, right };
}
