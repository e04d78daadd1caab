// The facts about a program's faulty step that `mistakes.ts` uses to tell one classic mistake from another.

import { findAll, type Square, sameSquare } from "../../../../shared/base/grid.ts";
import { present } from "../../../base/present.ts";
import type { Difference, Evidence, Symptom } from "../../../engine/program-checks.ts";
import { readHeading, stepToward } from "../rules/rules.ts";
import { distance } from "./seas.ts";

/** Where one sort of piece was before the turn, should be after it, and is on the program's board. */
interface Track {
  before: Square[];
  expected: Square[];
  actual: Square[];
  /** On the program's board only, and on the machine's only. */
  extra: Square[];
  missing: Square[];
}

export interface Clues extends Evidence {
  is(...symptoms: Symptom[]): boolean;
  input: string;
  outcome: string | null;
  ship: Track;
  battleship: Track;
  sharks: Track;
  ice: Track;
  /** The ship's square before and after the captain's move. */
  from: Square;
  to: Square;
}

export const has = (squares: Square[], square: Square): boolean =>
  squares.some((each) => sameSquare(each, square));
export const differs = ({ extra, missing }: Track): boolean => extra.length + missing.length > 0;
const plus = (a: Square, b: Square): Square => ({ row: a.row + b.row, col: a.col + b.col });

export function cluesOf(evidence: Evidence, { symptom }: Difference): Clues {
  const { before, after, boards, input } = evidence.step;
  const track = (symbol: string): Track => {
    const expected = findAll(after.board, symbol);
    const actual = findAll(boards.at(-1) ?? after.board, symbol);
    const extra = actual.filter((square) => !has(expected, square));
    const missing = expected.filter((square) => !has(actual, square));
    return { before: findAll(before.board, symbol), expected, actual, extra, missing };
  };
  const from = present(findAll(input === null ? after.board : before.board, "P")[0]);
  return {
    ...evidence,
    is: (...symptoms) => symptoms.includes(symptom),
    input: input ?? "",
    outcome: after.outcome,
    ship: track("P"),
    battleship: track("B"),
    sharks: track("$"),
    ice: track("*"),
    from,
    to: plus(from, readHeading(input ?? "") ?? { row: 0, col: 0 }),
  };
}

/** Whether a piece is where `move` would have put it, and should not be. */
export function movedBy(track: Track, move: (from: Square) => Square[]): boolean {
  return track.before.some((square) => move(square).some((end) => has(track.extra, end)));
}

/** The squares beyond the first on an enemy's way to the ship. */
export function beyond(from: Square, ship: Square): Square[] {
  const way = [stepToward(from, ship)];
  while (!sameSquare(present(way.at(-1)), ship)) way.push(stepToward(present(way.at(-1)), ship));
  return way.slice(1);
}

export function straightSteps(from: Square, ship: Square): Square[] {
  const { row, col } = stepToward(from, ship);
  return row !== from.row && col !== from.col
    ? [
        { ...from, row },
        { ...from, col },
      ]
    : [];
}

export const sailed = (c: Clues, step: Square | undefined): boolean =>
  c.is("board") && step !== undefined && has(c.ship.extra, plus(c.from, step));
export const leavesTrail = (track: Track): boolean =>
  track.missing.length === 0 && movedBy(track, (square) => [square]);
export const standsStill = (track: Track): boolean =>
  differs(track) && track.before.every((square) => has(track.actual, square));
export const enemies = (c: Clues): Track[] =>
  c.is("board") && !differs(c.ship) ? [c.battleship, c.sharks] : [];
export const nearest = (c: Clues, { expected }: Track): number =>
  Math.min(...expected.map((square) => distance(square, c.to)));
export const isTrial = ({ trial }: Clues, rule: string): boolean => trial?.dependsOn === rule;
