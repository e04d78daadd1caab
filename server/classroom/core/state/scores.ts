import type { Student } from "./student.ts";

/**
 * Which of a round's ballots, as the bits of a hexadecimal number. It is as small as a count, and unlike a count
 * it lets two seats of one student be put together without a ballot counting twice.
 */
export type BallotSet = string;

export interface Scores {
  /** How many ballots have been settled and counted. */
  asked: number;
  answered: ReadonlyMap<string, BallotSet>;
  right: ReadonlyMap<string, BallotSet>;
}

type NumberedScores = Scores & { number: number };

export interface Score {
  asked: number;
  answered: number;
  right: number;
}

export const NO_SCORES: Scores = { asked: 0, answered: new Map(), right: new Map() };

function bitsOf(set: BallotSet = "0"): bigint {
  return BigInt(`0x${set}`);
}

function countOf(sets: ReadonlyMap<string, BallotSet>, seats: readonly Pick<Student, "id">[]): number {
  const union = seats.reduce((bits, { id }) => bits | bitsOf(sets.get(id)), 0n);
  return union.toString(2).replaceAll("0", "").length;
}

/** The scores with one more ballot in them. */
export function countBallot(
  before: Scores,
  votes: ReadonlyMap<string, string>,
  isRight: (choice: string) => boolean,
): Scores {
  const [answered, right] = [new Map(before.answered), new Map(before.right)];
  const bit = 1n << BigInt(before.asked);
  for (const [student, choice] of votes) {
    for (const sets of isRight(choice) ? [answered, right] : [answered])
      sets.set(student, (bitsOf(sets.get(student)) | bit).toString(16));
  }
  return { asked: before.asked + 1, answered, right };
}

export function rightIn(round: Scores | null, id: string): number {
  return round ? countOf(round.right, [{ id }]) : 0;
}

/** Whether the student had a seat at any time while the round ran. */
export function wasIn(round: NumberedScores, { arrival }: Student): boolean {
  return arrival.round <= round.number;
}

/** What one student, in any number of seats, did in a round. */
export function scoreIn(round: NumberedScores, seats: readonly Student[]): Score {
  const missed = seats
    .filter((seat) => wasIn(round, seat))
    .map(({ arrival }) => (arrival.round === round.number ? arrival.asked : 0));
  return {
    asked: round.asked - Math.min(round.asked, ...missed),
    answered: countOf(round.answered, seats),
    right: countOf(round.right, seats),
  };
}
