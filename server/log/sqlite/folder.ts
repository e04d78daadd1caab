// The files of a data folder, handled without opening the database.
import {
  chmodSync,
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readSync,
  renameSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { removePath } from "../../base/remove.ts";

export const STORE_FILE = "crowsnest.db";
export const LOCK_FILE = "crowsnest.lock";
export const OWNER_ONLY = 0o600;

/** What SQLite keeps beside the store, and applies to whichever file then has the store's name. */
const SIDE_FILES = ["-wal", "-shm", "-journal"].map((ending) => STORE_FILE + ending);

interface Header {
  version: number;
  /** Whether the file is used with a write-ahead log. A store is, once a server has opened it; a backup is not. */
  logged: boolean;
}

/** Null if there is no SQLite file at `path`. Merely opening a database writes beside it, and this does not. */
export function headerOf(path: string): Header | null {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return null;
  const header = Buffer.alloc(64);
  const file = openSync(path, "r");
  readSync(file, header);
  closeSync(file);
  if (!header.toString("latin1").startsWith("SQLite format 3")) return null;
  return { version: header.readInt32BE(60), logged: header[18] === 2 };
}

/** SQLite gives the files that it makes later the store's own permissions. */
export function makePrivate(folder: string): void {
  for (const name of [STORE_FILE, LOCK_FILE, ...SIDE_FILES]) {
    try {
      chmodSync(join(folder, name), OWNER_ONLY);
    } catch (error) {
      // A memory stick's file system may have no permissions to set.
      if (!["ENOENT", "EPERM", "ENOTSUP"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
}

/** Makes a folder, for its owner alone, to hold the files of a store that is being replaced. */
export function newShelf(folder: string): string {
  return mkdtempSync(join(folder, `replaced-${new Date().toISOString().slice(0, 10)}-`));
}

export function shelveSideFiles(folder: string, shelf: string): void {
  for (const name of SIDE_FILES) {
    if (existsSync(join(folder, name))) renameSync(join(folder, name), join(shelf, name));
  }
}

export function removeSideFiles(folder: string): void {
  for (const name of SIDE_FILES) removePath(join(folder, name));
}

/**
 * A crash leaves the write-ahead log behind. If a backup is then copied over the store by hand, SQLite would apply
 * the old store's log to it, which undoes the restoring or ruins the file.
 */
export function shelveStrayLog(folder: string): void {
  const path = join(folder, STORE_FILE);
  const log = statSync(`${path}-wal`, { throwIfNoEntry: false });
  if (log?.size && headerOf(path)?.logged === false) shelveSideFiles(folder, newShelf(folder));
}
