import { findAll, type Square, STEPS } from "../../../shared/base/grid.ts";
import type { Move } from "../../../shared/workshop.ts";

/** The squares that the moves take the ship through, its own first. */
export function routeOf(board: readonly string[], moves: readonly Move[]): Square[] {
  const route = findAll(board, "P").slice(0, 1);
  for (const move of moves) {
    const from = route.at(-1);
    const step = move === "wait" ? { row: 0, col: 0 } : STEPS[move];
    if (from) route.push({ row: from.row + step.row, col: from.col + step.col });
  }
  return route;
}
