import type { BallotResult, ClassSettings, Mode, Tally } from "../../shared/classroom.ts";
import type { Kind } from "../../shared/game.ts";
import type { Presentation } from "../../shared/presenting.ts";
import type { GameMap } from "../map-file/read.ts";
import type { Caption, Lesson, LessonRecord } from "./lesson-place.ts";
import type { PosedQuestion } from "./questions.ts";
import type { Scores } from "./scores.ts";

export interface StoredStudent {
  id: string;
  name: string;
  number?: string;
  tokenHash: string;
  joinedAt: number;
  /** Of the `attempt` that they joined with. */
  attemptHash?: string;
  /** A name that waits for the host to allow it. */
  typedName?: string;
}

export interface Student extends StoredStudent {
  /** The first round that they were in, and how many of its ballots they missed. */
  arrival: { round: number; asked: number };
}

export interface Freeze {
  from: number;
  until: number | null;
}

/** A round as it is when it starts. */
export interface RoundPlan {
  mode: Mode;
  kind: Kind;
  /** What a race's games are made from; null in the other modes, whose game exists already. */
  map: GameMap | null;
  mapName: string | null;
  /** Whether the ships are dealt afresh for each game. */
  dealt: boolean;
  /** The game that the room watches; null in a race. */
  game: string | null;
  covered: boolean;
  voteSeconds: number | null;
  warning: string | null;
  lenient?: boolean;
  /** The game is one that `crowsnest run` made, and not the class's own. */
  program?: boolean;
}

export interface Round extends RoundPlan, Scores, Presentation {
  number: number;
  startedAt: number;
  endedAt: number | null;
  spotlight: string | null;
  /** The game's `seq` when the room's view was last set. A later one outdates that view. */
  presentedAt: number;
  /** Games that the room watched before a branch replaced them. */
  earlierGames: string[];
  /** In a race, each student's game. */
  seats: ReadonlyMap<string, string>;
  /** How many ballots have been opened. */
  ballots: number;
  freezes: readonly Freeze[];
  /** Its revealed questions and played turns, oldest first. */
  settled: SettledBallot[];
}

export interface SettledBallot extends Omit<BallotResult, "question" | "options" | "error"> {
  question?: PosedQuestion;
  game: string | null;
}

/** A crowd's turn, or a demo's prediction. */
export interface Ballot {
  id: string;
  /** The game's `seq` when the ballot opened. */
  after: number;
  /** Every prediction has one: the entry that it is about, or "" if it plays none. */
  entry?: string;
  question?: PosedQuestion;
  /** A prediction that takes no answers while the room argues. */
  closed?: boolean;
  /** Once a prediction is asked again: its first tally, and the answers given since. */
  first?: Tally;
  fresh?: ReadonlyMap<string, string>;
  /** Each student's latest. */
  votes: ReadonlyMap<string, string>;
  closesAt: number | null;
  /** Stored before the game is touched, so that a crash in between loses nothing. */
  decision?: { entry: string; tied: string[] };
}

/** Holds secrets. Only the functions of views.ts and results.ts say what leaves it. */
export interface ClassContext {
  createdAt: number;
  /** Seeds tie-breaks and the ids of a race's games. */
  secret: string;
  hostHashes: string[];
  settings: ClassSettings;
  /** The round that was running, or was next, when hints were last switched. */
  hintsFrom: number;
  reachedAt: number | null;
  socketBlocked?: boolean;
  students: ReadonlyMap<string, Student>;
  /** How many times the host has removed students. */
  removals: number;
  /** Finished with, oldest first. */
  earlierRounds: Round[];
  round: Round | null;
  ballot: Ballot | null;
  lesson: Lesson | null;
  /** What its lessons have said, oldest first. */
  captions: readonly Caption[];
  result: (SettledBallot & { votes: ReadonlyMap<string, string> }) | null;
}

export type RoundChanges = Partial<
  Pick<Round, "covered" | "spotlight" | "voteSeconds" | "presentedAt" | keyof Presentation>
>;

/** The machine's events, and the stored format of a class: see docs/storage.md before changing it. */
export type ClassRecord =
  | LessonRecord
  | { type: "created"; time: number; secret: string; hostHash: string }
  | { type: "host_added"; hostHash: string }
  | { type: "settings_changed"; changes: Partial<ClassSettings>; time?: number }
  | { type: "reached"; time: number; socketBlocked?: boolean }
  | { type: "student_saved"; student: StoredStudent }
  | { type: "students_removed"; ids: string[] }
  | { type: "round_started"; time: number; plan: RoundPlan }
  | { type: "round_changed"; changes: RoundChanges }
  | { type: "round_ended"; time: number }
  | { type: "seated"; seats: [student: string, game: string][] }
  | { type: "stage_moved"; game: string; newMap?: boolean }
  | { type: "ballot_opened"; after: number; entry?: string; question?: PosedQuestion }
  | { type: "answers_closed" }
  | { type: "asked_again" }
  | { type: "result_cleared" }
  | { type: "voted"; votes: [student: string, choice: string][] }
  | { type: "clock_set"; closesAt: number | null }
  | { type: "ballot_closed"; entry: string; tied: string[] }
  | { type: "ballot_settled"; seq: number; message: string; answer?: string }
  | { type: "ballot_lapsed" };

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
