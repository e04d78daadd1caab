// What a game tells the commands that run a student's own program of it.

import type { Size } from "../../shared/base/grid.ts";
import type { View } from "../../shared/game.ts";

/** What a program did from one line of input until it wanted the next. */
export interface Reply {
  /** Without colours or other control characters. */
  text: string;
  state: "waiting" | "ended" | "hung" | "flooded";
  /** A program that has ended has one of these two. */
  status?: number;
  signal?: string;
}

/** Some output, taken apart. */
export interface Printed {
  /** In the order printed, in the console's characters. */
  boards: string[][];
  /** Everything else, trimmed. */
  lines: string[];
}

/** A game made to try one rule. */
export interface Trial {
  name: string;
  rule: string;
  rows: string[];
  shots?: number;
  inputs: string[];
  /** Every later trial would fail for the same cause as this one. */
  basic?: boolean;
  /** Earlier trials whose failure would be this one's too. */
  needs?: string[];
  /** The house rule that changes this game. No other does. */
  dependsOn?: string;
  /** The assignment leaves the point open, so a difference is a warning, unless a flag has fixed `dependsOn`. */
  open?: boolean;
}

/** A map file that a program must refuse. */
export interface BadFile {
  name: string;
  /** What is wrong with it, to follow "a map file". */
  fault: string;
  /** Null for a file that does not exist. */
  text: string | null;
  shots?: number;
}

/** One entry, or the opening, as the machine and the program each took it. */
export interface Step extends Printed {
  /** Null for the opening. */
  input: string | null;
  before: View;
  /** After each transition; the last is `after`. */
  views: View[];
  after: View;
  reply: Reply;
}

/** A step, with the game that it is part of. `steps` goes as far as the program did. */
export interface Evidence {
  trial: Trial;
  steps: Step[];
  step: Step;
}

export type Symptom =
  | "crash"
  | "hang"
  | "flood"
  | "ends_early"
  | "goes_on"
  | "silent"
  | "no_board"
  | "board"
  | "message"
  | "count"
  | "verdict";

export interface Difference {
  symptom: Symptom;
  /** What the program did, and what it should have done. */
  saw: string;
  /** The board at fault, if it is not the last that the step printed. */
  board?: string[];
}

/** Other words than the assignment's. They fail only a program that must be exact. */
export interface Wording {
  expected: string;
  /** The program's line in their place, if it has one. */
  actual?: string;
}

/** A classic mistake. */
export interface Mistake {
  name: string;
  advice: string;
  /** The rule that it breaks, which may be another than the trial set out to try. */
  rule?: string;
  /** The assignment allows it. */
  open?: boolean;
}

export interface ProgramChecks {
  /** What the assignment's program is given to open a map: further arguments, and lines of input before any entry. */
  launch(path: string, shots?: number): { args: string[]; lines: string[] };
  /** Finds boards of this size in plain text, however they are spaced, numbered or framed. */
  readBoards(text: string, size: Size): Printed;
  /** What `readBoards` looks for, in words. */
  describeBoard(size: Size): string;
  /** The first has no inputs. */
  trials(): Trial[];
  badFiles?(): BadFile[];
  /** Entries that bring any game on this map to its end. */
  wayOut(rows: readonly string[]): string[];
  /** For a step at which the program ended or went on as it should. */
  compare(evidence: Evidence): Difference | null;
  /** For a game with no difference: warnings on points that the assignment leaves open. */
  remarks?(steps: Step[]): string[];
  /** For a game with no difference, if the assignment fixes its words. */
  wording?(steps: Step[]): Wording[];
  diagnose(evidence: Evidence, difference: Difference): Mistake | null;
}

/** A blank line, or one that only draws a frame. Either may come between a board's rows. */
export function isRuleLine(line: string): boolean {
  return /^[\s+=_|\u2500-\u257f-]*$/.test(line);
}

export function sameBoard(a: readonly string[] | undefined, b: readonly string[] | undefined): boolean {
  return a !== undefined && a.join("\n") === b?.join("\n");
}
