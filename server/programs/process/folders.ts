import { copyFileSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Setup } from "../driver/program.ts";
import { IS_WINDOWS, removeNow } from "./system/children.ts";

/** Windows lets few users link to a file, so there files up to this size are copied. */
const MOST_COPIED = 1024 * 1024;

function link(from: string, to: string): void {
  try {
    const stats = IS_WINDOWS ? statSync(from) : null;
    if (!stats?.isFile()) symlinkSync(from, to, "junction");
    else if (stats.size <= MOST_COPIED) copyFileSync(from, to);
  } catch {
    // A file that is locked or has just gone is one that the command could not have used either.
  }
}

/** The folder that a program runs in. It is cleared between two runs. */
export class WorkingFolder {
  readonly path: string;
  readonly #mirrored: string | undefined;
  /** The names in it that stand for the user's own files. */
  readonly #links = new Set<string>();

  /** A command such as `java Main` names files of the user's folder, so this one has links to all in `mirrored`. */
  constructor(root: string, mirrored?: string) {
    this.path = join(root, "run");
    this.#mirrored = mirrored;
    mkdirSync(this.path);
  }

  fill(files: Setup["files"]): void {
    // Writing to a link would change the user's file.
    for (const name of Object.keys(files)) this.#links.delete(name);
    for (const name of readdirSync(this.path)) if (!this.#links.has(name)) removeNow(join(this.path, name));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.path, name), text);
    const mirrored = this.#mirrored;
    if (mirrored === undefined) return;
    for (const name of readdirSync(mirrored)) {
      if (Object.hasOwn(files, name) || this.#links.has(name)) continue;
      link(join(mirrored, name), join(this.path, name));
      this.#links.add(name);
    }
  }
}
