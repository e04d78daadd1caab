export interface Square {
  row: number;
  col: number;
}

/** A square as messages write it. */
export type Pair = [row: number, col: number];

export interface Size {
  rows: number;
  cols: number;
}

export type Direction = "n" | "e" | "s" | "w";

export const STEPS: Record<Direction, Square> = {
  n: { row: -1, col: 0 },
  e: { row: 0, col: 1 },
  s: { row: 1, col: 0 },
  w: { row: 0, col: -1 },
};

export function sizeOf(board: readonly string[]): Size {
  return { rows: board.length, cols: board.reduce((most, text) => Math.max(most, text.length), 0) };
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

export function findAll(board: readonly string[], symbol: string): Square[] {
  const squares: Square[] = [];
  board.forEach((text, row) => {
    for (let col = text.indexOf(symbol); col >= 0; col = text.indexOf(symbol, col + 1))
      squares.push({ row, col });
  });
  return squares;
}
