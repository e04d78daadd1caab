import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Setup } from "../driver/program.ts";
import { IS_WINDOWS } from "./system/children.ts";

/** Windows lets few users link to a file, so there files up to this size are copied. */
const MOST_COPIED = 1024 * 1024;

export interface Folder {
  path: string;
  /** The names in it that stand for the user's own files. */
  links: Set<string>;
}

function link(from: string, to: string): void {
  try {
    const stats = IS_WINDOWS ? statSync(from) : null;
    if (!stats?.isFile()) symlinkSync(from, to, "junction");
    else if (stats.size <= MOST_COPIED) copyFileSync(from, to);
  } catch {
    // A file that is locked or has just gone is one that the command could not have used either.
  }
}

/** The working folders of a program's runs. Their number is the most runs at a time, and each is cleared between two. */
export class WorkingFolders {
  readonly #root: string;
  readonly #mirrored: string | undefined;
  readonly #free: Folder[] = [];
  readonly #queue: ((folder: Folder) => void)[] = [];
  readonly #most: number;
  #made = 0;

  /** A command such as `java Main` names files of the user's folder, so each folder has links to all in `mirrored`. */
  constructor(root: string, most: number, mirrored?: string) {
    this.#root = root;
    this.#most = most;
    this.#mirrored = mirrored;
  }

  async take(files: Setup["files"]): Promise<Folder> {
    const folder =
      this.#free.pop() ??
      (this.#made < this.#most ? this.#make() : await new Promise<Folder>((give) => this.#queue.push(give)));
    // Writing to a link would change the user's file.
    for (const name of Object.keys(files)) folder.links.delete(name);
    for (const name of readdirSync(folder.path)) {
      if (!folder.links.has(name))
        rmSync(join(folder.path, name), { recursive: true, force: true, maxRetries: 5 });
    }
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder.path, name), text);
    return folder;
  }

  giveBack(folder: Folder): void {
    const give = this.#queue.shift();
    if (give) give(folder);
    else this.#free.push(folder);
  }

  #make(): Folder {
    const path = join(this.#root, `run${++this.#made}`);
    mkdirSync(path);
    const mirrored = this.#mirrored;
    if (mirrored === undefined) return { path, links: new Set() };
    const names = readdirSync(mirrored);
    for (const name of names) link(join(mirrored, name), join(path, name));
    return { path, links: new Set(names) };
  }
}
