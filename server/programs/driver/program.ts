// How the judge drives a program. `process/` does the work; this file has no Node module, so any code may import it.

import type { Reply } from "../../engine/program-checks.ts";

/** For one reply. Two maps with every square in colour take a tenth of it. */
export const MOST_OUTPUT = 256 * 1024;
export const USUAL_TIMEOUT_MS = 10_000;

/** What the caller means to type. A program that prints only as it ends is given all of it at once. */
export interface Script {
  /** The lines that come before the first board, such as the map's name. */
  opening: readonly string[];
  /** The entries, as far as they are known. */
  entries: readonly string[];
  /** Entries that end the game from any position. */
  wayOut: readonly string[];
  showsBoard(text: string): boolean;
}

export interface Setup {
  /** Texts by file name. They are put in the run's own working folder, so a short name such as `m.txt` opens them. */
  files: Readonly<Record<string, string>>;
  args: readonly string[];
  script: Script;
}

/** One run of a program. Each reply is what it printed until it wanted input, ended, flooded or hung. */
export interface Run {
  first: Reply;
  /** Types a line. Call it only while the latest reply is `waiting`. */
  send(line: string): Promise<Reply>;
  /** Ends the program and all that it started. Call it once for every run, however the run went. */
  stop(): void;
}

/** A program that is ready to start, any number of times. */
export interface Program {
  /** Stops the run before, if it is still going. */
  start(setup: Setup): Promise<Run>;
  /** Whether it was found to print only as it ends, so that its replies are cut apart at its prompts. */
  readonly holdsOutput: boolean;
  /** Stops its runs and removes its files. This also happens when the process exits. */
  close(): void;
}

/** The source does not compile, or has nothing to start. The message is for the student, in the compiler's words. */
export class CompileError extends Error {}

/** The last line with anything on it, whatever its numbers: the prompt, if the program waits. */
export function promptOf(text: string): string {
  const trimmed = text.trimEnd();
  return trimmed.slice(trimmed.lastIndexOf("\n") + 1).replace(/\d+/g, "0");
}
