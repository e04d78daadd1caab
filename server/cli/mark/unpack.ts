// Reads the source files of one submission, out of its folders and zips.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { unzipSync } from "fflate";
import { LITTER, SOURCE, type Upload } from "./submissions.ts";

const MIB = 1024 * 1024;
const LIMITS = {
  zipBytes: 50 * MIB,
  unpackedBytes: 250 * MIB,
  sourceBytes: 8 * MIB,
  files: 20_000,
  depth: 2,
};
/** An IDE's and an interpreter's own folders, whose sources are not the student's. */
const NOT_THEIRS = /^(?:cmake-build-.*|CMakeFiles|venv|site-packages|node_modules|__pycache__)$/;

/** A submission that is not opened, and why. */
export class Refused extends Error {}

const isTheirs = (path: string): boolean =>
  path.split("/").every((name) => name === "." || !(LITTER.test(name) || NOT_THEIRS.test(name)));
const isZip = (path: string): boolean => /\.zip$/i.test(path);

export class Unpacked {
  /** By their paths inside the submission. */
  readonly sources = new Map<string, Uint8Array>();
  /** The names of the other files. */
  readonly others: string[] = [];
  #files = 0;
  #sourceBytes = 0;
  #unpackedBytes = 0;

  constructor(uploads: readonly Upload[]) {
    for (const { path, name } of uploads) this.#addPath(path, name);
  }

  /** Links are not followed, since one could lead to a neighbour's work. */
  #addPath(path: string, name: string): void {
    const stats = statSync(path);
    if (stats.isFile()) {
      if (!this.#wants(name, stats.size)) return;
      if (isZip(name) && stats.size > LIMITS.zipBytes)
        throw new Refused(`${basename(name)} is over ${LIMITS.zipBytes / MIB} MiB, the limit for a zip.`);
      this.#add(name, readFileSync(path), 0);
      return;
    }
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      const inner = posix.join(name, entry.name);
      if (!isTheirs(entry.name)) continue;
      if (entry.isFile() || entry.isDirectory()) this.#addPath(join(path, entry.name), inner);
      else this.others.push(inner);
    }
  }

  #wants(name: string, size: number): boolean {
    if (++this.#files > LIMITS.files) throw new Refused(`It holds over ${LIMITS.files} files.`);
    if (!isTheirs(name) || name.endsWith("/")) return false;
    if (isZip(name)) return true;
    if (!SOURCE.test(name)) {
      this.others.push(name);
      return false;
    }
    this.#sourceBytes += size;
    if (this.#sourceBytes > LIMITS.sourceBytes)
      throw new Refused(`With ${basename(name)}, its source is over ${LIMITS.sourceBytes / MIB} MiB.`);
    return true;
  }

  #add(name: string, bytes: Uint8Array, depth: number): void {
    if (isZip(name) && depth < LIMITS.depth) this.#addZip(name, bytes, depth);
    // A file with a source's ending may really be a document, such as a renamed PDF.
    else if (isZip(name) || /^(?:%PDF-|PK\p{Cc}|\{\\rtf)/u.test(Buffer.from(bytes.subarray(0, 5)).toString()))
      this.others.push(name);
    else this.sources.set(name, bytes);
  }

  #addZip(zip: string, bytes: Uint8Array, depth: number): void {
    const pathOf = (name: string): string => name.replaceAll("\\", "/");
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (/^(?:\/|[a-z]:)|(?:^|\/)\.\.(?:\/|$)|\0/i.test(pathOf(name)))
        throw new Refused(`${basename(zip)} has a path that leaves its folder: ${name.slice(0, 100)}`);
      this.#unpackedBytes += originalSize;
      if (this.#unpackedBytes > LIMITS.unpackedBytes || (isZip(name) && originalSize > LIMITS.zipBytes))
        throw new Refused(
          `${basename(zip)} unpacks to over ${LIMITS.unpackedBytes / MIB} MiB, or holds a zip that is too large.`,
        );
      return this.#wants(pathOf(name), originalSize);
    };
    let files: Record<string, Uint8Array>;
    try {
      files = unzipSync(bytes, { filter });
    } catch (error) {
      throw error instanceof Refused
        ? error
        : new Refused(`${basename(zip)} is damaged, has a password, or is no zip.`);
    }
    for (const [name, inner] of Object.entries(files))
      this.#add(posix.join(zip, pathOf(name)), inner, depth + 1);
  }
}
