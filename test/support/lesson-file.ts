import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_LIMITS } from "../../server/base/limits.ts";
import { rehearse } from "../../server/classroom/lessons/rehearsal.ts";
import { MapLibrary } from "../../server/library/library.ts";
import { MapSources } from "../../server/library/map-sources.ts";
import { Workers } from "../../server/workers/workers.ts";
import { ROOT } from "./server.ts";

const workers = new Workers();

export const read = (text) =>
  rehearse({ text }, { maps: new MapSources(new MapLibrary(), DEFAULT_LIMITS, workers), workers }, 200);
export const bundled = (name) => readFileSync(join(ROOT, `maps/lessons/${name}.yaml`), "utf8");
export const mistakesIn = (text) =>
  read(text).then(
    () => [],
    ({ mistakes }) => mistakes.map(({ line, column, message }) => `${line}:${column} ${message}`),
  );

export const HEAD = "title: T\nsteps:\n";
/** What follows begins on line 4. */
export const STARTED = `${HEAD}  - start: { kind: battleship, map: pond, shots: 3 }\n`;
