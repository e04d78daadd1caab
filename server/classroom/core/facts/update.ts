import type { Ballot } from "../state/ballot.ts";
import type { ClassContext } from "../state/context.ts";
import type { Lesson } from "../state/lesson.ts";
import type { Round } from "../state/round.ts";

/** For each type of fact, what it changes in the class. */
export type Updates<Facts extends { type: string }> = {
  [Fact in Facts as Fact["type"]]: (context: ClassContext, fact: Fact) => Partial<ClassContext>;
};

export function withRound(
  { round }: ClassContext,
  changes: (round: Round) => Partial<Round>,
): Partial<ClassContext> {
  return { round: round && { ...round, ...changes(round) } };
}

export function withBallot(
  { ballot }: ClassContext,
  changes: (ballot: Ballot) => Partial<Ballot>,
): Partial<ClassContext> {
  return { ballot: ballot && { ...ballot, ...changes(ballot) } };
}

export function withLesson(
  { lesson }: ClassContext,
  changes: (lesson: Lesson) => Partial<Lesson>,
): Partial<ClassContext> {
  return { lesson: lesson && { ...lesson, ...changes(lesson) } };
}
