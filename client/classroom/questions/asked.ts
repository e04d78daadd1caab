import type { BallotResult, BallotView, ClassView, Tally } from "../../../shared/classroom.ts";
import type { MapError } from "../../../shared/errors.ts";
import type { View } from "../../../shared/game.ts";
import type { QuestionView } from "../../../shared/questions.ts";

/** A question at any point of its life, as the pages draw it. */
export interface Asked extends QuestionView {
  id: string;
  phase: "open" | "closed" | "revealed";
  entry: string;
  /** The game's step that it belongs to: the one asked about, or the one that the reveal led to. */
  seq: number;
  /** Undefined where the answer is a square. */
  options?: string[];
  answers: number;
  /** Empty while the question is open. */
  tally: Tally;
  first?: Tally;
  answer?: string;
  message?: string;
  error?: MapError;
}

export function totalOf(tally: Tally): number {
  return tally.reduce((sum, [, count]) => sum + count, 0);
}

function askedInBallot({
  id,
  entry = "",
  question,
  closed,
  options,
  answers,
  tally = [],
  first,
  after,
}: BallotView): Asked {
  const phase = closed ? "closed" : "open";
  return { ask: "outcome", ...question, id, phase, entry, seq: after, options, answers, tally, first };
}

/**
 * The question as it is shown at `seq`. Its answer appears only at the entry's last transition, so not while the room
 * is held halfway through a turn.
 */
export function askedAt(result: BallotResult, seq: number): Asked {
  const { id, entry, question, options, tally, first, answer, message, error } = result;
  const asked = { ask: "outcome" as const, ...question, id, entry, options, tally, answers: totalOf(tally) };
  if (seq < result.seq) return { ...asked, phase: "closed", seq: result.after };
  return { ...asked, phase: "revealed", seq, first, answer, message, error };
}

/** Whether the room watches a game that can be asked about. If not, only a `choice` question can be on show. */
export function hasDemo({ round }: ClassView): boolean {
  return round?.mode === "demo" && round.endedAt === null && !round.program;
}

/** The open question, or else the revealed one. In a demo, that lasts while `shown` is a step of its entry. */
export function askedIn(view: ClassView, shown: View | null): Asked | null {
  const { ballot, result } = view;
  if (ballot) return ballot.purpose === "prediction" ? askedInBallot(ballot) : null;
  if (result?.purpose !== "prediction") return null;
  if (!hasDemo(view) || !shown) return result.question?.ask === "choice" ? askedAt(result, result.seq) : null;
  return shown.seq >= result.after && shown.seq <= result.seq ? askedAt(result, shown.seq) : null;
}
