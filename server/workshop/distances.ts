import { type Chart, inRange, isInsideWall, SQUARES, STEPS, shipOf, stepToward } from "./position.ts";

export const NO_ESCAPE = 255;

/** The fewest moves to the exit, or NO_ESCAPE. */
export type EscapeDistance = (ship: number, battleship: number) => number;

/** One table of 200 kB for each of the wall's 86 squares at most, filled as it is asked. */
const tables = new Map<number, Uint8Array>();

/**
 * Exact for ship against battleship alone on an empty sea. Neither ice nor sharks change the battleship's course, so
 * no real escape is shorter. The recursion ends because the battleship gains on a ship that does not run straight.
 */
export function emptySeaDistance(exit: number): EscapeDistance {
  const table = tables.get(exit) ?? new Uint8Array(SQUARES * SQUARES);
  tables.set(exit, table);
  const distance: EscapeDistance = (ship, battleship) => {
    const known = table[ship * SQUARES + battleship];
    if (known) return known;
    let best = NO_ESCAPE;
    for (const [, offset] of STEPS) {
      const to = ship + offset;
      if (to === exit) best = 1;
      if (!isInsideWall(to)) continue;
      const chaser = stepToward(battleship, to);
      if (!inRange(to, chaser)) best = Math.min(best, 1 + distance(to, chaser));
    }
    table[ship * SQUARES + battleship] = best;
    return best;
  };
  return distance;
}

/** From each square to the exit around the chart's ice, as if there were no enemies; Infinity where ice bars the way. */
export function routeLengths({ ice, exit }: Chart): number[] {
  const lengths = new Array<number>(SQUARES).fill(Number.POSITIVE_INFINITY);
  lengths[exit] = 0;
  const queue = [exit];
  for (const square of queue) {
    for (const [, offset] of STEPS) {
      const to = square + offset;
      if (!isInsideWall(to) || ice[to] || Number.isFinite(lengths[to])) continue;
      lengths[to] = (lengths[square] as number) + 1;
      queue.push(to);
    }
  }
  return lengths;
}

export function shortestRoute(chart: Chart): number {
  return routeLengths(chart)[shipOf(chart.start)] as number;
}
