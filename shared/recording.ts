import type { BallotResult } from "./classroom.ts";
import type { Kind, Statechart, Transition } from "./game.ts";
import type { Code } from "./lesson.ts";
import type { Pane, RoundFile } from "./presenting.ts";

// What a downloaded page holds. The page's own script is its only reader, so it is no part of the protocol.

/** One press of Next. */
export interface Slide {
  /** What the list of parts calls the round or game that this belongs to. */
  part: string;
  /** Which of the recording's games is shown. A slide with none has only code, a question or a caption. */
  game?: number;
  seq: number;
  /** If set, this stands for a slide at every step from `seq` to here, which keeps a long game's file small. */
  through?: number;
  caption?: string;
  code?: Code;
  panes?: Pane[];
  pointer?: [row: number, col: number] | null;
  /** A question as it is asked, or as it is revealed; or a crowd's turn. */
  ballot?: BallotResult;
  revealed?: boolean;
}

/** Without the fields that its place in the list gives, or that would lead back to the server. */
export type Step = Omit<Transition, "type" | "game" | "seq" | "time">;

export interface RecordedGame {
  kind: Kind;
  /** Its `Step`s: JSON, gzipped, in base64. */
  steps: string;
  /** Only if the room was shown it. */
  file?: RoundFile;
}

export interface Recording {
  title: string;
  games: RecordedGame[];
  slides: Slide[];
  charts: Partial<Record<Kind, Statechart>>;
}
