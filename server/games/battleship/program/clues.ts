// The facts about a program's faulty step that `mistakes.ts` uses to tell one classic mistake from another.

import { type Size, sizeOf } from "../../../../shared/base/grid.ts";
import { diffBoards } from "../../../../shared/view.ts";
import { present } from "../../../base/present.ts";
import {
  type Difference,
  type Evidence,
  gistOf,
  type Step,
  type Symptom,
} from "../../../engine/program-checks.ts";
import { type Aim, readAim } from "../rules/rules.ts";
import { readBoards } from "./boards.ts";
import { isError, shotsLeft } from "./compare.ts";
import { outcomesSaid, shotsSaid } from "./words.ts";

export interface Clues extends Evidence {
  is(...symptoms: Symptom[]): boolean;
  aspect?: string;
  size: Size;
  aim: Aim;
  /** The machine's outcome, or null at the opening. */
  outcome: string | null;
  board: string[];
  /** What the program's board has that the board before the entry had not. */
  marks: [row: number, col: number, symbol: string][];
  said: Map<string, string>;
  /** The program took the entry for a shot. */
  fired: boolean;
  /** The program did not take a good shot. */
  refused: boolean;
  /** The program's count of shots left, less the right one. */
  surplus: number;
}

export function cluesOf(evidence: Evidence, difference: Difference): Clues {
  const { step, steps, game } = evidence;
  const opening = present(steps[0]);
  const is = (...symptoms: Symptom[]): boolean => symptoms.includes(difference.symptom);
  const board = difference.board ?? step.boards.at(-1) ?? [];
  const shots = board.map((row) => row.replaceAll("B", "~"));
  const marks = step === opening || board.length === 0 ? [] : diffBoards(step.before.board, shots);
  const said = outcomesSaid(step, opening);
  const saysOwn = (topic: string): boolean =>
    evidence.known.vocabulary.get(topic)?.own.every((gist) => step.lines.map(gistOf).includes(gist)) ?? false;
  const saysShot = said.has("hit") || said.has("miss") || saysOwn("a hit") || saysOwn("a miss");
  const fired = saysShot || (marks.length > 0 && step.reply.state === "waiting");
  const count = shotsSaid(step, opening, present(game.shots)).at(-1) ?? shotsLeft(step);
  return {
    ...evidence,
    is,
    aspect: difference.aspect,
    size: sizeOf(game.rows),
    aim: readAim(step.input ?? ""),
    outcome: step === opening ? null : step.after.outcome,
    board,
    marks,
    said,
    fired,
    refused:
      step !== opening && !isError(step) && !fired && is("board", "no_board", "message", "crash", "goes_on"),
    surplus: count - shotsLeft(step),
  };
}

export const marked = ({ marks }: Clues, row: number, col: number): boolean =>
  marks.length === 1 && marks[0]?.[0] === row && marks[0][1] === col;

export const printsSize = ({ step }: Clues, rows: number, cols: number): boolean =>
  readBoards(step.reply.text, { rows, cols }).boards.length > 0;

export const stepsSoFar = ({ steps, step }: Clues): Step[] => steps.slice(0, steps.indexOf(step) + 1);

export const errorsSoFar = (clues: Clues): number => stepsSoFar(clues).filter(isError).length;

export function isJustOff({ input }: Step, { rows, cols }: Size): boolean {
  const { row, col } = readAim(input ?? "");
  return row === rows || col === cols;
}

export const isNotNumber = ({ outcome }: Clues): boolean =>
  outcome === "illegal_row" || outcome === "illegal_column";
