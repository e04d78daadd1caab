// Lower bounds on an escape, from easier games than the real one. Neither ice nor sharks change the battleship's
// course, so any real escape also works where there are no sharks and less ice. That holds under every house rule:
// none moves the battleship another way, and none lets anything else break ice.
import {
  battleshipOf,
  inRange,
  isInsideWall,
  type SearchMap,
  SQUARES,
  STEPS,
  shipOf,
  stepToward,
} from "./position.ts";

export const NO_ESCAPE = 255;

/** The fewest moves to the exit, or NO_ESCAPE. */
export type EscapeDistance = (ship: number, battleship: number) => number;

const pairOf = (ship: number, battleship: number): number => ship * SQUARES + battleship;

/** Fills `table` as it is asked. The recursion ends because the battleship gains on a ship that does not run straight. */
function chaseDistance(
  exit: number,
  table: Uint8Array,
  isOpen: (square: number, pair: number) => boolean,
): EscapeDistance {
  const distance: EscapeDistance = (ship, battleship) => {
    const pair = pairOf(ship, battleship);
    if (table[pair]) return table[pair];
    let best = NO_ESCAPE;
    for (const [, offset] of STEPS) {
      const to = ship + offset;
      if (to === exit) best = 1;
      if (!isOpen(to, pair)) continue;
      const chaser = stepToward(battleship, to);
      if (!inRange(to, chaser)) best = Math.min(best, 1 + distance(to, chaser));
    }
    table[pair] = best;
    return best;
  };
  return distance;
}

/** One table of 200 kB for each of the wall's 86 squares at most. */
const emptySeas = new Map<number, EscapeDistance>();

/** Exact for ship against battleship alone on an empty sea. */
export function emptySeaDistance(exit: number): EscapeDistance {
  const distance = emptySeas.get(exit) ?? chaseDistance(exit, new Uint8Array(SQUARES ** 2), isInsideWall);
  emptySeas.set(exit, distance);
  return distance;
}

/**
 * A tighter bound that takes some milliseconds to make: ship against battleship among the map's ice, where an
 * iceberg counts as gone if any way of reaching the two ships' squares could have crushed it.
 */
export function icySeaDistance({ ice, exit, start }: SearchMap): EscapeDistance {
  const onEmptySea = emptySeaDistance(exit);
  const bits = Array.from(ice, (berg, square) => BigInt(berg) << BigInt(square));
  const crushed = new Map([[pairOf(shipOf(start), battleshipOf(start)), 0n]]);
  const isOpen = (square: number, pair: number): boolean =>
    isInsideWall(square) && (!ice[square] || ((crushed.get(pair) ?? 0n) & (bits[square] as bigint)) !== 0n);

  const pending = new Set(crushed.keys());
  for (const pair of pending) {
    pending.delete(pair);
    for (const [, offset] of STEPS) {
      const ship = Math.floor(pair / SQUARES) + offset;
      if (!isOpen(ship, pair)) continue;
      const battleship = stepToward(pair % SQUARES, ship);
      if (inRange(ship, battleship) || onEmptySea(ship, battleship) === NO_ESCAPE) continue;
      const next = pairOf(ship, battleship);
      const known = crushed.get(next);
      const widened = (known ?? 0n) | (crushed.get(pair) as bigint) | (bits[battleship] as bigint);
      if (widened === known) continue;
      crushed.set(next, widened);
      pending.add(next);
    }
  }
  return chaseDistance(
    exit,
    new Uint8Array(SQUARES ** 2),
    (square, pair) => crushed.has(pair) && isOpen(square, pair),
  );
}

/** From each square to the exit around the map's ice, as if there were no enemies; Infinity where ice bars the way. */
export function routeLengths({ ice, exit }: SearchMap): number[] {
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

export function shortestRoute(map: SearchMap): number {
  return routeLengths(map)[shipOf(map.start)] as number;
}
