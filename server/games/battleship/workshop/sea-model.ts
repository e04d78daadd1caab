/** The public board as one string, row after row. */
export interface Shots {
  rows: number;
  cols: number;
  squares: string;
  /** How many squares of the map are ship, and how many of those are not hit yet. */
  targets: number;
  hidden: number;
}

export interface Belief {
  /** For each square, the odds of a ship, leaving out whatever a shot at that very square showed. */
  odds: Float64Array;
  /** The logarithm of the total weight of the layouts that fit the shots. */
  logWeight(): number;
}

/**
 * One guess at what sort of ships a map has. It gives a function that refines its belief a step at each call.
 * `water` is the weight, for each square, of its being water, against 1 for its being ship.
 */
export type SeaModel = (shots: Shots) => (water: Float64Array) => Belief;

/** The indices of each row's squares, then of each column's. */
export function linesOf({ rows, cols }: Shots): [across: number[][], down: number[][]] {
  const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
  return [
    range(rows).map((row) => range(cols).map((col) => row * cols + col)),
    range(cols).map((col) => range(rows).map((row) => row * cols + col)),
  ];
}
