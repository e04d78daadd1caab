import type { BallotResult, Tally } from "../../../../shared/classroom.ts";
import type { PosedQuestion } from "./question.ts";

export interface SettledBallot extends Omit<BallotResult, "question" | "options" | "error"> {
  question?: PosedQuestion;
  game: string | null;
}

export interface Solution {
  /** A poll has none. */
  answer?: string;
  message: string;
}

/** A crowd's turn, or a demo's prediction. */
export interface Ballot {
  id: string;
  /** The game's `seq` when the ballot opened. */
  after: number;
  /** Set for every question: the entry that it is about, or "" if its reveal plays none. */
  entry?: string;
  question?: PosedQuestion;
  /** Worked out as the question is asked, so that it can be marked whatever becomes of the game. It is secret. */
  solution?: Solution;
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

/** Whether the game that the ballot is about has moved on to `seq`, or is gone. A choice question is about no game. */
export function isOvertaken({ question, after }: Ballot, seq: number | undefined): boolean {
  return question?.ask !== "choice" && (seq === undefined || seq > after);
}
