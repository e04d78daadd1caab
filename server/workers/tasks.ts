// The entry point of the worker threads: each export is a task, with one argument that survives being cloned.

import type { Kind } from "../../shared/game.ts";
import type { Debrief, MapCheck, Solution } from "../../shared/workshop.ts";
import { secretRandom, seededRandom } from "../base/random.ts";
import type { PackedTable } from "../base/tables.ts";
import type { Generated, GeneratorOptions, Moment } from "../engine/capabilities.ts";
import { checkMap } from "../games/check.ts";
import { readForPlay } from "../games/maps.ts";
import { generateMap, need } from "../games/workshop.ts";
import type { GameMap, ReadMap, ReadOptions } from "../map-file/read.ts";

export { surveyMap as survey } from "../games/survey.ts";
export { hintFor as hint } from "../games/workshop.ts";
export { readLesson as lesson } from "../lesson-file/read.ts";
export async function workbook(tables: PackedTable[]): Promise<Uint8Array> {
  // Loaded late, because most threads never write one.
  return (await import("./workbook.ts")).workbook(tables);
}

interface FileTask extends ReadOptions {
  kind: Kind;
  bytes: Uint8Array;
}

interface MapTask {
  kind: Kind;
  rows: string[];
}

export function read({ kind, bytes, ...options }: FileTask): ReadMap {
  return readForPlay(kind, Buffer.from(bytes), options);
}

export function check({ kind, bytes, withText, ...options }: FileTask & { withText?: boolean }): MapCheck {
  const found = checkMap(kind, Buffer.from(bytes), options);
  return withText ? { ...found.check, text: found.text, asTyped: found.asTyped } : found.check;
}

export function solve({ kind, map }: { kind: Kind; map: GameMap }): Solution {
  return need(kind, "solve")(map);
}

export function debrief({ kind, turns }: { kind: Kind; turns: Moment[] }): Debrief {
  return need(kind, "debrief")(turns);
}

export function dealable({ kind, rows }: MapTask): boolean {
  return need(kind, "deal").isPossible(rows, secretRandom);
}

export function deal({ kind, rows, count }: MapTask & { count: number }): string[][] {
  const layouts: string[][] = [];
  while (layouts.length < count) {
    const layout = need(kind, "deal").once(rows, secretRandom);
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
}: GeneratorOptions & { kind: Kind; seed?: number }): Generated {
  return generateMap(kind, options, seed === undefined ? secretRandom : seededRandom(seed));
}
