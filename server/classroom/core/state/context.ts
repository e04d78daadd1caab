import type { Ballot, Result, SettledBallot } from "./ballot.ts";
import type { Lesson } from "./lesson.ts";
import type { Stop } from "./moment.ts";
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
  /** What the room was shown, oldest first. */
  stops: readonly Stop[];
  /** The questions that were asked while no round ran: how many, and those that were marked. */
  betweenRounds: { ballots: number; settled: readonly SettledBallot[] };
  /** The keys of the questions whose answers are out. Asked again, they score nothing. */
  revealed: ReadonlySet<string>;
  /** The latest games that the room saw a demo of. Their moves give the answers to some questions away. */
  demoGames: readonly string[];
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
  stops: [],
  betweenRounds: { ballots: 0, settled: [] },
  revealed: new Set(),
  demoGames: [],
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

/** This is enough for several lectures. */
const DEMO_GAMES_REMEMBERED = 60;

export function withDemoGame({ demoGames }: ClassContext, game: string): Pick<ClassContext, "demoGames"> {
  return { demoGames: [...demoGames.filter((id) => id !== game), game].slice(-DEMO_GAMES_REMEMBERED) };
}

/** Whether the open ballot is the question that the lesson's latest press asked. */
export function asksLessonsQuestion({ ballot, lesson }: ClassContext): boolean {
  return ballot !== null && lesson?.moments.get(lesson.press)?.ballot?.id === ballot.id;
}
