import { open, readdir, stat } from "node:fs/promises";
import { join, parse } from "node:path";
import { LRUCache } from "lru-cache";
import { MAX_MAP_BYTES } from "../../shared/base/map-text.ts";
import { KINDS, type Kind } from "../../shared/games/index.ts";
import type { MapList } from "../../shared/maps.ts";
import { packagePath } from "../base/package-root.ts";
import { decodeText } from "../base/text.ts";
import { type Finding, surveyMap } from "../games/survey.ts";

export interface MapFile {
  bytes: Buffer;
  /** Whether it ships with the product, so that anyone can look it up. */
  bundled: boolean;
}

type Survey = Record<Kind, Finding>;

interface Entry {
  name: string;
  ending: string;
  path: string;
  own?: boolean;
  /** Set for an own map that is in a game's folder. */
  kind?: Kind;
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

async function readText(path: string): Promise<string | null> {
  const bytes = await readMapBytes(path);
  return bytes && decodeText(bytes);
}

/** Of files with one name, the first of these endings gets it. A Word file and its export often lie side by side. */
const TEXT_ENDINGS = [".txt", "", ".csv", ".tsv"];

function rankOf({ ending }: Entry): number {
  return TEXT_ENDINGS.indexOf(ending.toLowerCase()) + 1 || TEXT_ENDINGS.length + 1;
}

async function entriesIn(
  folder: string,
  traits: Pick<Entry, "own" | "kind"> = {},
  prefix = "",
): Promise<Entry[]> {
  const files = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return files
    .filter((file) => !file.isDirectory() && !file.name.startsWith("."))
    .map(({ name }) => ({
      ...traits,
      name: prefix + parse(name).name,
      ending: parse(name).ext,
      path: join(folder, name),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }) || rankOf(a) - rankOf(b));
}

/** Each name that a map can be asked for by, and the file that it gives. Listing and loading both go by this. */
function byName(entries: readonly Entry[]): Map<string, Entry> {
  const names = entries.flatMap((entry) =>
    [entry.name, entry.name + entry.ending].map((name) => [name, entry] as const),
  );
  return new Map(names.reverse());
}

/**
 * The bundled maps and the instructor's own. That folder is read on each request, so a map saved in mid-lecture is there.
 * A name is only ever compared with the folders' listings, never made into a path.
 */
export class MapLibrary {
  readonly #ownFolder: string | undefined;
  readonly #surveyOwn: (bytes: Buffer) => Survey | Promise<Survey>;
  #bundledList: Promise<MapList> | undefined;
  /** By a file's path, size and time. */
  readonly #surveys = new LRUCache<string, Survey>({ max: 10_000 });

  /** A server surveys the instructor's files in a worker, since they may be many and large. */
  constructor(ownFolder?: string, surveyOwn: (bytes: Buffer) => Survey | Promise<Survey> = surveyMap) {
    this.#ownFolder = ownFolder;
    this.#surveyOwn = surveyOwn;
  }

  async find(kind: Kind, name: string, withOwn = false): Promise<MapFile | null> {
    const others = KINDS.filter((other) => other !== kind);
    const rest = await Promise.all(["broken", ...others].map((folder) => this.#bundled(folder)));
    const entry = byName([...(await this.#entriesOf(kind, withOwn)), ...rest.flat()]).get(name);
    const bytes = entry && (await readMapBytes(entry.path));
    return bytes ? { bytes, bundled: !entry.own } : null;
  }

  /** The list that anyone may ask for is made only once. */
  list(withOwn = false): Promise<MapList> {
    if (withOwn && this.#ownFolder) return this.#readList(true);
    this.#bundledList ??= this.#readList(false);
    return this.#bundledList;
  }

  /** The instructor's own first. Only a host may be given these: they hold notes and answers. */
  async lessons(): Promise<{ name: string; text: string; own: boolean }[]> {
    const lessons = [];
    for (const { name, path, own } of await this.#lessonEntries())
      lessons.push({ name, own, text: (await readText(path)) ?? "" });
    return lessons;
  }

  async findLesson(name: string): Promise<{ text: string; bundled: boolean } | null> {
    const entries = await this.#lessonEntries();
    const entry = entries.find((each) => each.name === name || parse(each.path).base === name);
    const text = entry ? await readText(entry.path) : null;
    return text === null ? null : { text, bundled: !entry?.own };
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
    for (const kind of KINDS) await this.#listKind(kind, withOwn, list);
    for (const entry of await this.#bundled("broken")) {
      const { name } = entry;
      const kind = KINDS.find((each) => name.startsWith(`broken/${each}-`));
      const error = kind && (await this.#survey(entry))?.[kind].error;
      if (error) list.broken.push({ name, kind, code: error.code });
    }
    return list;
  }

  async #listKind(kind: Kind, withOwn: boolean, list: MapList): Promise<void> {
    const entries = await this.#entriesOf(kind, withOwn);
    const files = byName(entries);
    const listed = new Set<string>();
    for (const entry of entries) {
      const name = [entry.name, entry.name + entry.ending].find((each) => files.get(each) === entry);
      const finding = (await this.#survey(entry))?.[kind];
      if (!name || !finding || (!entry.own && listed.has(entry.name))) continue;
      if (finding.size) list.maps.push({ name, kind, ...finding.size, ...(entry.own && { private: true }) });
      // Beside a map of its name, a file that is no text is only the document that the map was saved from.
      else if (finding.meant || (entry.kind && !listed.has(entry.name))) {
        list.faulty = [...(list.faulty ?? []), { name, kind, error: finding.error }];
      } else continue;
      listed.add(name);
    }
  }

  /** Null if the file cannot be read. */
  async #survey({ path, own }: Entry): Promise<Survey | null> {
    const facts = await stat(path).catch(() => null);
    if (!facts?.isFile()) return null;
    const key = `${facts.size} ${facts.mtimeMs} ${path}`;
    let survey = this.#surveys.get(key);
    if (!survey) {
      const bytes = await readMapBytes(path);
      if (!bytes) return null;
      survey = own ? await this.#surveyOwn(bytes) : surveyMap(bytes);
      this.#surveys.set(key, survey);
    }
    return survey;
  }

  #bundled(folder: string): Promise<Entry[]> {
    return entriesIn(packagePath("maps", folder), {}, folder === "broken" ? "broken/" : "");
  }

  async #entriesOf(kind: Kind, withOwn: boolean): Promise<Entry[]> {
    const folder = withOwn && this.#ownFolder;
    const own = folder
      ? [entriesIn(join(folder, kind), { own: true, kind }), entriesIn(folder, { own: true })]
      : [];
    return (await Promise.all([...own, this.#bundled(kind)])).flat();
  }
}
