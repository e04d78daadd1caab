import type { Ballot, Result } from "./ballot.ts";
import type { Caption, Lesson } from "./lesson.ts";
import type { Round } from "./round.ts";
import { NO_SETTINGS, type SettingsState } from "./settings.ts";
import { NO_STUDENTS, type RosterState } from "./student.ts";

/** All that is known of a class. It holds secrets: only the classroom's views and results say what leaves it. */
export interface ClassContext extends SettingsState, RosterState {
  /** Finished with, oldest first. */
  earlierRounds: Round[];
  round: Round | null;
  ballot: Ballot | null;
  lesson: Lesson | null;
  /** What its lessons have said, oldest first. */
  captions: readonly Caption[];
  result: Result | null;
}

export const EMPTY_CLASS: ClassContext = {
  ...NO_SETTINGS,
  ...NO_STUDENTS,
  earlierRounds: [],
  round: null,
  ballot: null,
  result: null,
  lesson: null,
  captions: [],
};

export function allRounds({ earlierRounds, round }: ClassContext): Round[] {
  return round ? [...earlierRounds, round] : earlierRounds;
}

export function nextRoundNumber(context: ClassContext): number {
  return allRounds(context).length + 1;
}

export function runningRound({ round }: ClassContext): Round | null {
  return round?.endedAt === null ? round : null;
}

/** The round that is running, or else the one to come. */
export function currentRoundNumber(context: ClassContext): number {
  return runningRound(context)?.number ?? nextRoundNumber(context);
}

/** The game that a student plays or watches in a round. */
export function gameOf(round: Round | null, student: string): string | null {
  return round?.game ?? round?.seats.get(student) ?? null;
}
