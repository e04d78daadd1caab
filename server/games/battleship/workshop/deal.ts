import { pick, type Random } from "../../../base/random.ts";

type Offset = readonly [row: number, col: number];

/** A ship's squares, measured from the top left of its bounding box. */
export type Shape = readonly Offset[];

const SIDES: Offset[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** Squares that one deal may examine, so that a hopeless map is given up on within a fraction of a second. */
const BUDGET = 2_000_000;
const BLIND_TRIES = 30;
const TRIAL_DEALS = 24;

function extent(shape: Shape, axis: 0 | 1): number {
  return shape.reduce((most, offset) => Math.max(most, offset[axis] + 1), 0);
}

/** A ship is a group of `B`s that touch side to side. */
export function findShips(rows: readonly string[]): Shape[] {
  const grid = rows.map((text) => [...text]);
  const take = ([row, col]: Offset): boolean =>
    grid[row]?.[col] === "B" && Boolean(grid[row]?.splice(col, 1, "~"));
  const ships: Shape[] = [];
  grid.forEach((squares, top) => {
    for (const start of squares.keys()) {
      if (!take([top, start])) continue;
      const ship: Offset[] = [[top, start]];
      for (const [row, col] of ship)
        ship.push(...SIDES.map(([dr, dc]): Offset => [row + dr, col + dc]).filter(take));
      const left = ship.reduce((least, [, col]) => Math.min(least, col), start);
      ships.push(ship.map(([row, col]) => [row - top, col - left]));
    }
  });
  return ships;
}

/**
 * Places the ships at random so that none touches another's side. Each ship is given as the shapes that it may take.
 * Null if no layout turned up within the budget.
 */
export function placeShips(
  rows: number,
  cols: number,
  fleet: readonly Shape[][],
  random: Random,
): string[] | null {
  const largestFirst = fleet.toSorted((a, b) => (b[0]?.length ?? 0) - (a[0]?.length ?? 0));
  let budget = BUDGET;
  // A margin of one square spares the neighbours a bounds check.
  const at = (row: number, col: number): number => (row + 1) * (cols + 2) + col + 1;

  const attempt = (): string[] | null => {
    const taken = new Uint8Array((rows + 2) * (cols + 2));
    const blocked = new Uint8Array(taken.length);
    const fits = (shape: Shape, top: number, left: number): boolean =>
      shape.every(([row, col]) => budget-- > 0 && !blocked[at(top + row, left + col)]);

    const findBerth = (shape: Shape): Offset | null => {
      const tops = rows - extent(shape, 0) + 1;
      const lefts = cols - extent(shape, 1) + 1;
      if (tops < 1 || lefts < 1) return null;
      for (let tries = 0; tries < BLIND_TRIES; tries++) {
        const berth: Offset = [random(tops), random(lefts)];
        if (fits(shape, ...berth)) return berth;
      }
      const berths: Offset[] = [];
      for (let top = 0; top < tops; top++) {
        for (let left = 0; left < lefts; left++) if (fits(shape, top, left)) berths.push([top, left]);
      }
      return berths.length > 0 ? pick(berths, random) : null;
    };

    budget -= taken.length + 100;
    for (const shapes of largestFirst) {
      const shape = pick(shapes, random);
      const berth = findBerth(shape);
      if (!berth) return null;
      for (const [row, col] of shape) {
        const square = at(berth[0] + row, berth[1] + col);
        taken[square] = 1;
        for (const step of [0, -1, 1, -cols - 2, cols + 2]) blocked[square + step] = 1;
      }
    }
    return Array.from({ length: rows }, (_, row) =>
      Array.from(taken.subarray(at(row, 0), at(row, cols)), (ship) => (ship ? "B" : "~")).join(""),
    );
  };

  while (budget > 0) {
    const layout = attempt();
    if (layout) return layout;
  }
  return null;
}

/** The same ships, with the same shapes and headings, in new places. */
export function dealShips(rows: readonly string[], random: Random): string[] | null {
  const fleet = findShips(rows).map((shape) => [shape]);
  return placeShips(rows.length, rows[0]?.length ?? 0, fleet, random);
}

/** Whether dealing reliably succeeds, and can give more than one layout. */
export function canDeal(rows: readonly string[], random: Random): boolean {
  const layouts = new Set<string>();
  for (let trial = 0; trial < TRIAL_DEALS && layouts.size < 4; trial++) {
    const layout = dealShips(rows, random);
    if (!layout) return false;
    layouts.add(layout.join(""));
  }
  return layouts.size > 1;
}
