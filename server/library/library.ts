import { open, readdir } from "node:fs/promises";
import { join, parse } from "node:path";
import { MAX_MAP_BYTES } from "../../shared/base/map-text.ts";
import { Kind } from "../../shared/game.ts";
import type { MapList } from "../../shared/maps.ts";
import { packagePath } from "../base/package-root.ts";
import { loadMap } from "../games/maps.ts";

export interface MapFile {
  bytes: Buffer;
  /** Whether it ships with the product, so that anyone can look it up. */
  bundled: boolean;
}

interface Entry {
  name: string;
  path: string;
}

/** Reads one byte past the limit at most, so that a huge file is refused without being loaded. Null if unreadable. */
export async function readMapBytes(path: string): Promise<Buffer | null> {
  try {
    const chunks = await (await open(path)).createReadStream({ end: MAX_MAP_BYTES }).toArray();
    return Buffer.concat(chunks);
  } catch {
    return null;
  }
}

async function entriesIn(folder: string, prefix = ""): Promise<Entry[]> {
  const files = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return files
    .filter((file) => !file.isDirectory() && !file.name.startsWith("."))
    .map((file) => ({ name: prefix + parse(file.name).name, path: join(folder, file.name) }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/**
 * The bundled maps and the instructor's own. That folder is read on each request, so a map saved in mid-lecture is there.
 * A name is only ever compared with the folders' listings, never made into a path.
 */
export class MapLibrary {
  readonly #ownFolder: string | undefined;
  #bundledList: Promise<MapList> | undefined;

  constructor(ownFolder?: string) {
    this.#ownFolder = ownFolder;
  }

  async find(kind: Kind, name: string, withOwn = false): Promise<MapFile | null> {
    const named = (entry: Entry): boolean =>
      entry.name === name || entry.name + parse(entry.path).ext === name;
    const own = withOwn ? (await this.#own(kind)).find(named) : undefined;
    const others = Kind.options.filter((other) => other !== kind);
    const bundled = await Promise.all([kind, "broken", ...others].map((folder) => this.#bundled(folder)));
    const entry = own ?? bundled.flat().find(named);
    const bytes = entry && (await readMapBytes(entry.path));
    return bytes ? { bytes, bundled: !own } : null;
  }

  /** Listing reads every map, so the list that anyone may ask for is made only once. */
  list(withOwn = false): Promise<MapList> {
    if (withOwn && this.#ownFolder) return this.#readList(true);
    this.#bundledList ??= this.#readList(false);
    return this.#bundledList;
  }

  /** The instructor's own first. Only a host may be given these: they hold notes and answers. */
  async lessons(): Promise<{ name: string; text: string; own: boolean }[]> {
    const lessons = [];
    for (const { name, path, own } of await this.#lessonEntries())
      lessons.push({ name, own, text: (await readMapBytes(path))?.toString() ?? "" });
    return lessons;
  }

  async findLesson(name: string): Promise<string | null> {
    const entries = await this.#lessonEntries();
    const entry = entries.find((each) => each.name === name || parse(each.path).base === name);
    return (entry && (await readMapBytes(entry.path))?.toString()) ?? null;
  }

  async #lessonEntries(): Promise<(Entry & { own: boolean })[]> {
    const inOwnFolder = this.#ownFolder ? await entriesIn(join(this.#ownFolder, "lessons")) : [];
    const own = inOwnFolder.filter(({ path }) => /\.(ya?ml|txt)$/i.test(path));
    const bundled = (await this.#bundled("lessons")).filter(
      ({ name }) => !own.some((each) => each.name === name),
    );
    return [...own, ...bundled].map((entry) => ({ ...entry, own: own.includes(entry) }));
  }

  async #readList(withOwn: boolean): Promise<MapList> {
    const list: MapList = { maps: [], broken: [] };
    for (const kind of Kind.options) {
      const own = withOwn ? await this.#own(kind) : [];
      for (const entry of [...own, ...(await this.#bundled(kind))]) {
        const { map } = loadMap(kind, (await readMapBytes(entry.path)) ?? Buffer.alloc(0));
        if (!map || list.maps.some((other) => other.kind === kind && other.name === entry.name)) continue;
        const size = { rows: map.rows.length, cols: map.rows[0]?.length ?? 0 };
        list.maps.push({ name: entry.name, kind, ...size, ...(own.includes(entry) && { private: true }) });
      }
    }
    for (const { name, path } of await this.#bundled("broken")) {
      const kind = Kind.options.find((each) => name.startsWith(`broken/${each}-`));
      const error = kind && loadMap(kind, (await readMapBytes(path)) ?? Buffer.alloc(0)).error;
      if (error) list.broken.push({ name, kind, code: error.code });
    }
    return list;
  }

  #bundled(folder: string): Promise<Entry[]> {
    return entriesIn(packagePath("maps", folder), folder === "broken" ? "broken/" : "");
  }

  async #own(kind: Kind): Promise<Entry[]> {
    if (!this.#ownFolder) return [];
    return [...(await entriesIn(join(this.#ownFolder, kind))), ...(await entriesIn(this.#ownFolder))];
  }
}
