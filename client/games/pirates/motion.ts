import { findAll, type Square } from "../../../shared/base/grid.ts";
import { diffBoards } from "../../../shared/view.ts";
import { type Motion, STILL } from "../../board/art.ts";

/** More changes than this are a jump to another moment, not a move. */
const MAX_ANIMATED_CHANGES = 120;

function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
}

function symbolAt(board: readonly string[], { row, col }: Square): string {
  return board[row]?.[col] ?? " ";
}

export function motion(before: readonly string[], after: readonly string[]): Motion {
  if (diffBoards(before, after).length > MAX_ANIMATED_CHANGES) return STILL;
  const found: Motion = { glides: [], fades: [], shot: null };
  for (const symbol of "PB$") {
    const old = findAll(before, symbol);
    const left = new Set(old.filter((square) => symbolAt(after, square) !== symbol));
    for (const to of findAll(after, symbol).filter((square) => symbolAt(before, square) !== symbol)) {
      const from = [...left, ...old].find((square) => distance(square, to) === 1);
      if (!from) continue;
      left.delete(from);
      found.glides.push({ symbol, from, to, under: symbolAt(before, to) === "*" ? "*" : " " });
    }
    for (const at of left) found.fades.push({ symbol, at });
  }
  return found;
}
