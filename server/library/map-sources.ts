import type { MapError } from "../../shared/errors.ts";
import type { Kind } from "../../shared/game.ts";
import type { MapSource } from "../../shared/maps.ts";
import type { GenerateBody, GeneratedMap } from "../../shared/workshop.ts";
import { Refusal } from "../base/errors.ts";
import type { Limits } from "../base/limits.ts";
import type { LoadedMap } from "../engine/lifecycle.ts";
import { GAMES, loadMap } from "../games/index.ts";
import type { GameMap, ReadOptions } from "../map-file/read.ts";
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

/** Turns the `map` of a request into a map, or into the error that its game will show. */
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
  ): Promise<{ file: LoadedMap; bundled: boolean }> {
    const found = await this.fetch(kind, source, options.withOwn);
    if (found) return { file: await this.#read(kind, found.bytes, options), bundled: found.bundled };
    const name = "name" in source ? source.name : "";
    const message = `There is no map named ${JSON.stringify(name)} in the library.`;
    return { file: { error: { code: "not_found", message } }, bundled: false };
  }

  async fetch(kind: Kind, source: MapSource, withOwn: boolean): Promise<MapFile | null> {
    if ("name" in source) return this.library.find(kind, source.name, withOwn);
    if ("text" in source) return { bytes: Buffer.from(source.text), bundled: false };
    if ("base64" in source) return { bytes: Buffer.from(source.base64, "base64"), bundled: false };
    const { text } = await this.generate({ ...source.random, kind }, withOwn);
    return { bytes: Buffer.from(text), bundled: false };
  }

  async generate(options: GenerateBody, reserved: boolean): Promise<GeneratedMap> {
    const { rows, refusal } = await this.#workers.run("generate", options, reserved);
    if (!rows) throw new Refusal("bad_message", refusal);
    return { text: GAMES[options.kind].format.write(rows), rows };
  }

  /** For a class, whose host asks. */
  canDeal({ rows }: GameMap): Promise<boolean> {
    return this.#workers.run("dealable", rows, true);
  }

  /** The map's ships dealt afresh `count` times, or fewer if a deal fails. */
  async deal(map: GameMap, count: number, reserved: boolean): Promise<GameMap[]> {
    return (await this.#workers.run("deal", { rows: map.rows, count }, reserved)).map((rows) => ({
      ...map,
      rows,
    }));
  }

  async dealOnce(map: GameMap, reserved: boolean): Promise<LoadedMap> {
    const [dealt] = await this.deal(map, 1, reserved);
    return dealt ? { map: dealt } : { error: TOO_CROWDED };
  }

  async #read(kind: Kind, bytes: Buffer, { withOwn, ...options }: SourceOptions): Promise<LoadedMap> {
    const { maxMapBytes, maxMapSide } = this.#limits;
    const tooLarge = (limit: string): LoadedMap => ({
      error: { code: "too_large", message: `The map is over this server's limit of ${limit}.` },
    });
    if (bytes.length > maxMapBytes) return tooLarge(`${maxMapBytes / 1024} KiB (--max-map-bytes)`);
    const file =
      bytes.length < READ_IN_A_WORKER_FROM
        ? loadMap(kind, bytes, options)
        : await this.#workers.run("load", { ...options, kind, bytes }, withOwn);
    const rows = file.map?.rows ?? [];
    const side = Math.max(rows.length, rows[0]?.length ?? 0);
    return side > maxMapSide ? tooLarge(`${maxMapSide} rows or columns (--max-map-side)`) : file;
  }
}
