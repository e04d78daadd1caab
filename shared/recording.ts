import type { BallotResult } from "./classroom.ts";
import type { Kind, Statechart, Transition } from "./game.ts";
import type { Pane, RoundFile } from "./presenting.ts";

// What a downloaded page holds. The page's own script is its only reader, so it is no part of the protocol.

/** A moment at which something was said or asked. */
export interface Stop {
  seq: number;
  caption?: string;
  panes?: Pane[];
  pointer?: [row: number, col: number] | null;
  /** A question as it is asked, or as it is revealed; or a crowd's turn. */
  ballot?: BallotResult;
  revealed?: boolean;
}

/** Without the fields that its place in the list gives, or that would lead back to the server. */
export type Step = Omit<Transition, "type" | "game" | "seq" | "time">;

export interface RecordedGame {
  title: string;
  kind: Kind;
  /** The `seq` at which it opens. A branch opens where it leaves the game before it. */
  from: number;
  /** Its `Step`s: JSON, gzipped, in base64. */
  steps: string;
  stops: Stop[];
  /** Only if the room was shown it. */
  file?: RoundFile;
}

export interface Recording {
  title: string;
  games: RecordedGame[];
  charts: Partial<Record<Kind, Statechart>>;
}
