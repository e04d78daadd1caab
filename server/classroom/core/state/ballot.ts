import type { BallotResult, Tally } from "../../../../shared/classroom.ts";
import type { PosedQuestion } from "./question.ts";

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

export type Result = SettledBallot & { votes: ReadonlyMap<string, string> };
