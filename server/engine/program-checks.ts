// What a game tells the commands that run a student's own program of it.

import type { Size } from "../../shared/base/grid.ts";
import type { HouseRules, View } from "../../shared/game.ts";
import type { Random } from "../base/random.ts";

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

/** A game to be played on the program and on the machine. */
export interface Game {
  rows: string[];
  shots?: number;
  inputs: string[];
}

/** A map file that a program must refuse. */
export interface BadFile {
  /** Null for a file that does not exist. */
  text: string | null;
  shots?: number;
}

/** What a program printed for one topic, such as a hit, as the `gistOf` of each line. */
export interface Saying {
  all: readonly string[];
  /** Those that it printed for no other topic of the same check. */
  own: readonly string[];
  isEnding: boolean;
}

/** What the earlier checks have shown of a program. */
export interface Known {
  /** The names of the checks in which it did as the machine does. */
  passed: ReadonlySet<string>;
  /** What it says for each topic, such as "a hit". */
  vocabulary: ReadonlyMap<string, Saying>;
  /** The names of the mistakes that have been reported. */
  mistakes: ReadonlySet<string>;
}

/** What a check's games may be made from. */
export interface Materials extends Known {
  rules: HouseRules;
  random: Random;
}

export interface CheckFacts {
  name: string;
  rule: string;
  part: number;
  points: number;
}

/** A check that plays games. */
export interface Trial extends CheckFacts {
  type: "games";
  games: Game[] | ((materials: Materials) => Game[]);
  /**
   * The aspects of a game that this check is there to judge. The other checks overlook such an aspect until the last
   * check about it has been judged, and for good if one failed for it. That is how one fault costs only its own checks.
   */
  about?: string[];
  /**
   * Each game ends on a different topic, such as a hit or a miss, and the program must use different words for each.
   */
  contrasts?: true;
  /** It can be judged only if one of these checks has not failed. */
  needsOneOf?: string[];
  /** If one of these checks has failed, so does this one, so that lucky games cannot pass a program that is wrong. */
  failsWith?: string[];
  /** A program that cannot take this check's first entry can play no game. */
  basic?: true;
  /** The one house rule that changes how its games go. */
  dependsOn?: string;
  /** The assignment leaves the point open, so a difference is a warning, unless a flag has fixed `dependsOn`. */
  open?: true;
}

export type Plan =
  | Trial
  /** The program must refuse each file. */
  | (CheckFacts & { type: "files"; files: BadFile[] })
  /** These judge how the program refused the files of the earlier checks. */
  | (CheckFacts & { type: "refusal words" })
  | (CheckFacts & { type: "refusal status" })
  /** Judges the words of the earlier checks' games against the assignment's. */
  | (CheckFacts & { type: "wording" });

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
  /** Undefined in a game that a person plays. */
  trial?: Trial;
  game: Game;
  steps: Step[];
  step: Step;
  known: Known;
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
  /** What is wrong, in the terms of a trial's `about`. A difference with none is never overlooked. */
  aspect?: string;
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

/** A classic mistake. No two share a name, because a marked folder and a lab count students by it. */
export interface Mistake {
  name: string;
  advice: string;
  /** The rule that it breaks, which may be another than the trial set out to try. */
  rule?: string;
  /** The assignment allows it. */
  open?: boolean;
}

export interface ClassicMistake<Clues> extends Mistake {
  /** Whether these clues point to it. */
  fits(clues: Clues): boolean;
  /** Whether it would also lead to these clues, in a program that is known to have it. */
  explains?(clues: Clues): boolean;
}

/** A mistake that is already known comes first, so that its further effects are not called new mistakes. */
export function likeliest<Clues extends Evidence>(
  mistakes: readonly ClassicMistake<Clues>[],
  clues: Clues,
): Mistake | null {
  const known = mistakes.find(({ name, explains }) => clues.known.mistakes.has(name) && explains?.(clues));
  return known ?? mistakes.find(({ fits }) => fits(clues)) ?? null;
}

/** How a program is given its map: further arguments, and lines of input before any entry. */
export interface Handover {
  args: string[];
  lines: string[];
}

export interface ProgramChecks {
  /** In the order in which they are judged. The first plays one game with no entry. */
  plans: Plan[];
  mistakes: readonly Mistake[];
  /** As the assignment asks. */
  handover(path: string, shots?: number): Handover;
  /** The ways that beginners choose in its place. */
  wrongHandovers(path: string, shots?: number): [Mistake, Handover][];
  /** Finds boards of this size in plain text, however they are spaced, numbered or framed. */
  readBoards(text: string, size: Size): Printed;
  /** Every character that a board can hold. */
  symbols: string;
  /** Games on a course's own map. */
  gamesOn(rows: string[], materials: Materials): Game[];
  /** Entries that bring any game on this map to its end. */
  wayOut(rows: readonly string[]): string[];
  /** For a step at which the program neither broke down nor ended too soon. The gravest comes first. */
  compare(evidence: Evidence): Difference[];
  /**
   * The aspects whose fault spoils the rest of a game. After one of these differs, later differences in that game are
   * not reported.
   */
  upsetting: string[];
  /** What a step's words must be about, such as "a hit", and the aspect that they are. Null if they are free. */
  topicOf(step: Step): { topic: string; aspect: string } | null;
  /** Whether the assignment leaves open what this turn does. A random game stops short of it. */
  isOpen?(turn: Pick<Step, "before" | "after" | "views">): boolean;
  /** For a game with no difference: warnings on points that the assignment leaves open. */
  remarks?(steps: Step[]): string[];
  /** For a game with no difference, if the assignment fixes its words. */
  wording?(steps: Step[]): Wording[];
  diagnose(evidence: Evidence, difference: Difference): Mistake | null;
}

/**
 * A line in a form that can be compared with others. Numbers are left out, and so is the letter that the checks type
 * as a wrong word, so that echoing an entry does not make two messages differ.
 */
export function gistOf(line: string): string {
  return line
    .replace(/(?:-?\d+|\bq\b)(?:[\s,]+(?:-?\d+|q\b))*/g, "#")
    .replace(/\s+/g, " ")
    .trim();
}

/** The step's lines that the opening did not have too. Those that it had are a legend or the prompt. */
export function newLines(step: Printed, opening: Printed): string[] {
  const usual = new Set(opening.lines.map(gistOf));
  return step.lines.filter((line) => !usual.has(gistOf(line)));
}

export const quoted = (line: string): string => `"${line.slice(0, 150)}"`;

/** A blank line, or one that only draws a frame. Either may come between a board's rows. */
export function isRuleLine(line: string): boolean {
  return /^[\s+=_|\u2500-\u257f-]*$/.test(line);
}

export function sameBoard(a: readonly string[] | undefined, b: readonly string[] | undefined): boolean {
  return a !== undefined && a.join("\n") === b?.join("\n");
}
