import type { Kind } from "../../shared/game.ts";
import { findAll, type Square } from "../../shared/grid.ts";
import { diffBoards } from "../../shared/view.ts";

/** More changes than this are a jump to another moment, not a move. */
const MAX_ANIMATED_CHANGES = 120;

/** How one board becomes the next, worked out from their difference alone. */
export interface Motion {
  /** Pieces that arrive on `to`; until they do, `under` shows there. */
  glides: { symbol: string; from: Square; to: Square; under: string }[];
  /** Pieces that are gone. */
  fades: { symbol: string; at: Square }[];
  shot: { symbol: string; at: Square } | null;
}

export const STILL: Motion = { glides: [], fades: [], shot: null };

function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
}

function symbolAt(board: readonly string[], { row, col }: Square): string {
  return board[row]?.[col] ?? " ";
}

export function motionBetween(kind: Kind, before: readonly string[], after: readonly string[]): Motion {
  if (before.length !== after.length) return STILL;
  const changes = diffBoards(before, after);
  if (kind === "battleship") {
    const [shot, another] = changes.filter(([, , symbol]) => symbol === "H" || symbol === "M");
    return shot && !another
      ? { ...STILL, shot: { symbol: shot[2], at: { row: shot[0], col: shot[1] } } }
      : STILL;
  }
  if (changes.length > MAX_ANIMATED_CHANGES) return STILL;
  const motion: Motion = { glides: [], fades: [], shot: null };
  for (const symbol of "PB$") {
    const old = findAll(before, symbol);
    const left = new Set(old.filter((square) => symbolAt(after, square) !== symbol));
    for (const to of findAll(after, symbol).filter((square) => symbolAt(before, square) !== symbol)) {
      const from = [...left, ...old].find((square) => distance(square, to) === 1);
      if (!from) continue;
      left.delete(from);
      motion.glides.push({ symbol, from, to, under: symbolAt(before, to) === "*" ? "*" : " " });
    }
    for (const at of left) motion.fades.push({ symbol, at });
  }
  return motion;
}
