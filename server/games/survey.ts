import { type Size, sizeOf } from "../../shared/base/grid.ts";
import type { MapError } from "../../shared/errors.ts";
import { FACTS, KINDS, type Kind } from "../../shared/games/index.ts";
import { judgeMap, readForPlay } from "./maps.ts";

/** What one game makes of a file. `meant` says that the file is plainly that game's map, for all its error. */
export type Finding =
  { size: Size; error?: undefined } | { size?: undefined; error: MapError; meant: boolean };

/** For a list of maps, where a file does not say whose it is. */
export function surveyMap(bytes: Uint8Array): Record<Kind, Finding> {
  const files = KINDS.map((kind) => ({ kind, file: readForPlay(kind, Buffer.from(bytes)) }));
  const findings = files.map(({ kind, file }): [Kind, Finding] => {
    const { map, error } = judgeMap(kind, file);
    const meant = files.some((other) => other.file.mistakenFor?.other === FACTS[kind].title);
    return [kind, map ? { size: sizeOf(map.rows) } : { error, meant }];
  });
  return Object.fromEntries(findings) as Record<Kind, Finding>;
}
