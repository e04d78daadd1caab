import type { MapError } from "../../shared/errors.ts";
import type { HouseRules, Kind } from "../../shared/game.ts";
import { unusualRules, unwinnableWords } from "../../shared/house-rules.ts";
import type { MapSource } from "../../shared/maps.ts";
import type { GenerateBody, GeneratedMap } from "../../shared/workshop.ts";
import { Refusal } from "../base/errors.ts";
import type { Limits } from "../base/limits.ts";
import { GAMES } from "../games/index.ts";
import { judgeMap, readForPlay } from "../games/maps.ts";
import { need, refuseForeignRules } from "../games/workshop.ts";
import type { GameMap, ReadMap, ReadOptions } from "../map-file/read.ts";
import type { Workers } from "../workers/workers.ts";
import type { MapFile, MapLibrary } from "./library.ts";

export interface SourceOptions extends ReadOptions {
  /** Whether the instructor's own maps may be named. Such a caller also gets the workers' reserved queue. */
  withOwn: boolean;
}

/** More than any map of a lesson's size. A wrong file of the largest size takes most of a second to read. */
const READ_IN_A_WORKER_FROM = 4 * 1024;

export const TOO_CROWDED: MapError = {
  code: "too_crowded",
  message:
    "The map is too crowded to deal its ships afresh without their touching. Turn dealing off, or use a roomier map.",
};

/** Turns the `map` of a request into a file that has been read, for a game's machine to check. */
export class MapSources {
  readonly library: MapLibrary;
  readonly #limits: Limits;
  readonly #workers: Workers;

  constructor(library: MapLibrary, limits: Limits, workers: Workers) {
    this.#workers = workers;
    this.library = library;
    this.#limits = limits;
  }

  async load(
    kind: Kind,
    source: MapSource,
    options: SourceOptions,
  ): Promise<{ file: ReadMap; bundled: boolean }> {
    refuseForeignRules(kind, options.rules);
    const found = await this.fetch(kind, source, options.withOwn, options.rules);
    if (found) return { file: await this.#read(kind, found.bytes, options), bundled: found.bundled };
    const name = "name" in source ? source.name : "";
    const message = `There is no map named ${JSON.stringify(name)} in the library.`;
    return { file: { faults: [{ code: "not_found", message }] }, bundled: false };
  }

  async fetch(kind: Kind, source: MapSource, withOwn: boolean, rules?: HouseRules): Promise<MapFile | null> {
    if ("name" in source) return this.library.find(kind, source.name, withOwn);
    if ("text" in source) return { bytes: Buffer.from(source.text), bundled: false };
    if ("base64" in source) return { bytes: Buffer.from(source.base64, "base64"), bundled: false };
    const { text } = await this.generate({ ...source.random, kind, rules }, withOwn);
    return { bytes: Buffer.from(text), bundled: false };
  }

  async generate(options: GenerateBody, reserved: boolean, asker?: string): Promise<GeneratedMap> {
    // Refused here, since a worker's refusal would arrive as a mere error.
    need(options.kind, "generate");
    refuseForeignRules(options.kind, options.rules);
    const { rows, refusal } = await this.#workers.run("generate", options, reserved, asker);
    if (!rows) throw new Refusal("bad_message", refusal);
    return { text: GAMES[options.kind].format.write(rows), rows };
  }

  /** The warning for a host whose house rules leave a map with no way to win. */
  async rulesWarning(kind: Kind, map: GameMap): Promise<string | null> {
    if (!GAMES[kind].solve || !unusualRules(kind, map.rules)) return null;
    const { result } = await this.#workers.run("solve", { kind, map }, true);
    return result === "impossible" ? unwinnableWords(kind, map.rules) : null;
  }

  /** For a class, whose host asks. */
  canDeal(kind: Kind, { rows }: GameMap): Promise<boolean> {
    return this.#workers.run("dealable", { kind, rows }, true);
  }

  /** The map's ships dealt afresh `count` times, or fewer if a deal fails. */
  async deal(kind: Kind, map: GameMap, count: number, reserved: boolean): Promise<GameMap[]> {
    return (await this.#workers.run("deal", { kind, rows: map.rows, count }, reserved)).map((rows) => ({
      ...map,
      rows,
    }));
  }

  async dealOnce(kind: Kind, map: GameMap, reserved: boolean): Promise<ReadMap> {
    const [dealt] = await this.deal(kind, map, 1, reserved);
    return dealt ? { map: dealt } : { faults: [TOO_CROWDED] };
  }

  async #read(kind: Kind, bytes: Buffer, { withOwn, ...options }: SourceOptions): Promise<ReadMap> {
    const { maxMapBytes, maxMapSide } = this.#limits;
    const tooLarge = (limit: string): ReadMap => ({
      faults: [{ code: "too_large", message: `The map is over this server's limit of ${limit}.` }],
    });
    if (bytes.length > maxMapBytes) return tooLarge(`${maxMapBytes / 1024} KiB (--max-map-bytes)`);
    const file =
      bytes.length < READ_IN_A_WORKER_FROM
        ? readForPlay(kind, bytes, options)
        : await this.#workers.run("read", { ...options, kind, bytes }, withOwn);
    const rows = file.map?.rows ?? [];
    const side = Math.max(rows.length, rows[0]?.length ?? 0);
    return side > maxMapSide && judgeMap(kind, file).map
      ? tooLarge(`${maxMapSide} rows or columns (--max-map-side)`)
      : file;
  }
}
