// The result as `--json` prints it, and as a marked folder and a lab read it.

import type { HouseRules, Kind } from "../../../shared/game.ts";

export interface Score {
  points: number;
  of: number;
}

export interface PartScore extends Score {
  part: number;
  title: string;
}

/** A failure in the game's own symbols. It holds no text of the program's, so a whole class may see it. */
export interface Example {
  /** The map, in the console's characters. */
  rows: string[];
  shots?: number;
  rules?: HouseRules;
  inputs: string[];
  /** The machine's board after the last entry. */
  expected: string[];
  /** The program's board, of the same size, with `?` for any square that is not the game's. Null if it printed none. */
  actual: string[] | null;
}

export interface CheckResult extends Score {
  name: string;
  part: number;
  result: "passed" | "warning" | "failed";
  /** For the student. It may quote the program. */
  message: string;
  /** On a warning: the check could not be judged, because of the failed one named in `because`. */
  skipped?: true;
  because?: string;
  /** The scheme gives the check no points, so it cannot fail. */
  waived?: true;
  /** On a failure: an earlier check that failed for the same cause. */
  sameAs?: string;
  /** On every failure: the lasting id of its mistake, and that mistake's name. */
  mistakeId?: string;
  mistake?: string;
  /** On a failure: the file's text, the shot limit and the entries. */
  map?: string;
  shots?: number;
  inputs?: string[];
  /** On a failure in a game, as opposed to one with a bad file. */
  example?: Example;
}

export interface Result {
  kind: Kind;
  passed: boolean;
  /** False if the program did not compile or could not be started. `error` then says why. */
  compiled: boolean;
  error?: string;
  score: Score;
  parts: PartScore[];
  /** The check whose failure to mend first. */
  mendFirst: string | null;
  rules: Record<string, string> | null;
  checks: CheckResult[];
}
