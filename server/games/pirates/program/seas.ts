import type { Square } from "../../../../shared/base/grid.ts";
import { isInWall, SEA_SIZE } from "../../../../shared/games/pirates.ts";
import { applyChanges } from "../../../../shared/view.ts";

export const distance = (a: Square, b: Square): number =>
  Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));

export type At = [row: number, col: number];

export interface Pieces {
  ship?: At;
  battleship?: At;
  exit?: At;
  sharks?: At[];
  ice?: At[];
}

/** A walled sea with these pieces on it. */
export function sea({
  ship = [7, 10],
  battleship = [13, 28],
  exit = [7, 29],
  sharks = [],
  ice = [],
}: Pieces): string[] {
  const walled = Array.from({ length: SEA_SIZE.rows }, (_, row) =>
    Array.from({ length: SEA_SIZE.cols }, (_, col) => (isInWall(row, col) ? "*" : " ")).join(""),
  );
  const place = (symbol: string, squares: At[]): [...At, string][] => squares.map((at) => [...at, symbol]);
  return applyChanges(walled, [
    ...place("*", ice),
    ...place("$", sharks),
    ...place("P", [ship]),
    ...place("B", [battleship]),
    ...place("X", [exit]),
  ]);
}
