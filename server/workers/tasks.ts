// The entry point of the worker threads: each export is a task, with one argument that survives being cloned.
import type { Kind } from "../../shared/game.ts";
import type { RandomMapOptions } from "../../shared/maps.ts";
import type { MapCheck } from "../../shared/workshop.ts";
import { secretRandom, seededRandom } from "../base/random.ts";
import type { LoadedMap } from "../engine/lifecycle.ts";
import { canDeal, dealShips } from "../games/battleship/deal.ts";
import { type Generated, generateMap } from "../games/battleship/generator.ts";
import { checkMap } from "../games/check.ts";
import { loadMap } from "../games/index.ts";
import type { ReadOptions } from "../map-file/read.ts";

export { debrief, hintFor as hint } from "../games/pirates/advice.ts";
export { solve } from "../games/pirates/solve.ts";

interface FileTask extends ReadOptions {
  kind: Kind;
  bytes: Uint8Array;
}

export function load({ kind, bytes, ...options }: FileTask): LoadedMap {
  return loadMap(kind, Buffer.from(bytes), options);
}

export function check({ kind, bytes, ...options }: FileTask): MapCheck {
  return checkMap(kind, Buffer.from(bytes), options).check;
}

export function dealable(rows: string[]): boolean {
  return canDeal(rows, secretRandom);
}

export function deal({ rows, count }: { rows: string[]; count: number }): string[][] {
  const layouts: string[][] = [];
  while (layouts.length < count) {
    const layout = dealShips(rows, secretRandom);
    if (!layout) break;
    layouts.push(layout);
  }
  return layouts;
}

/** With no seed there is none to guess: every choice comes from the system's secure source. */
export function generate({
  kind,
  seed,
  ...options
}: RandomMapOptions & { kind: Kind; seed?: number }): Generated {
  return generateMap(kind, options, seed === undefined ? secretRandom : seededRandom(seed));
}
