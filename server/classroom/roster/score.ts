import { allRounds, type ClassContext } from "../core/state/context.ts";
import type { Round } from "../core/state/round.ts";
import { bitsOf, type Scores } from "../core/state/scores.ts";
import type { SeatRecord } from "../core/state/student.ts";

/** What one student did in some ballots. `questions` are the ballots that had a right answer. */
export interface Score {
  asked: number;
  answered: number;
  questions: number;
  questionsAnswered: number;
  right: number;
  /** The questions that more than one of their seats answered. */
  conflicts: number;
}

function countOf(bits: bigint): number {
  let count = 0;
  for (let rest = bits; rest > 0n; rest >>= 32n) {
    for (let word = Number(BigInt.asIntN(32, rest)); word !== 0; word &= word - 1) count++;
  }
  return count;
}

/** `seats` are oldest first, and the oldest that answered a ballot is the one that counts. */
function scoreOf(scores: Scores, seats: readonly SeatRecord[], missed: number): Score {
  let [answered, right, twice] = [0n, 0n, 0n];
  for (const { id } of seats) {
    if (!scores.answered.has(id)) continue;
    const theirs = bitsOf(scores.answered.get(id));
    right |= bitsOf(scores.right.get(id)) & ~answered;
    twice |= theirs & answered;
    answered |= theirs;
  }
  const marked = bitsOf(scores.marked);
  return {
    asked: scores.asked - missed,
    answered: countOf(answered),
    questions: countOf(marked >> BigInt(missed)),
    questionsAnswered: countOf(answered & marked),
    right: countOf(right),
    conflicts: countOf(twice & marked),
  };
}

/** Whether the seat was taken before the round ended. */
export function wasIn(round: Round, { arrival }: SeatRecord): boolean {
  return arrival.round <= round.number;
}

/** `seats` are one student's, oldest first. */
export function scoreIn(round: Round, seats: readonly SeatRecord[]): Score {
  const [first] = seats;
  if (!first || !wasIn(round, first)) return scoreOf(round, [], round.asked);
  return scoreOf(round, seats, first.arrival.round === round.number ? first.arrival.asked : 0);
}

/** Over `rounds`, and the questions outside any round. */
export function scoreInClass(
  context: ClassContext,
  seats: readonly SeatRecord[],
  rounds = allRounds(context),
): Score {
  const total = scoreOf(context.outsideRounds, seats, seats[0]?.arrival.askedOutside ?? 0);
  const fields = Object.keys(total) as (keyof Score)[];
  for (const round of rounds) {
    if (round.asked === 0) continue;
    const score = scoreIn(round, seats);
    for (const field of fields) total[field] += score[field];
  }
  return total;
}
