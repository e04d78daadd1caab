import { randomBytes } from "node:crypto";
import { statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { removePath } from "../../base/remove.ts";
import { OWNER_ONLY } from "./folder.ts";

/** Room for a full write-ahead log to be checkpointed, and then for one batch of deletion. */
const RESERVE_BYTES = 8 * 1024 * 1024;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** A file that only takes up room. Deleting needs free disk too, so this is given up when there is none. */
export class Reserve {
  readonly #folder: string;
  readonly #path: string;
  #held: boolean;

  constructor(folder: string) {
    this.#folder = folder;
    this.#path = join(folder, "crowsnest.reserve");
    this.#held = statSync(this.#path, { throwIfNoEntry: false })?.size === RESERVE_BYTES;
  }

  get held(): boolean {
    return this.#held;
  }

  /** Throws unless it is held afterwards, so that new moves never use up the room that a deletion needs. */
  keep(): void {
    if (this.#held) return;
    this.release();
    if (freeBytes(this.#folder) < RESERVE_BYTES) throw new Error("The disk is full");
    try {
      // Not zeros, which a file system may store in no room at all.
      writeFileSync(this.#path, Buffer.alloc(RESERVE_BYTES, randomBytes(256 * 1024)), { mode: OWNER_ONLY });
      this.#held = true;
    } catch (error) {
      this.release();
      throw error;
    }
  }

  release(): void {
    removePath(this.#path);
    this.#held = false;
  }
}
