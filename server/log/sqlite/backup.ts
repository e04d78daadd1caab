import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../shared/base/words.ts";
import { UserError } from "../../base/errors.ts";
import { removePath } from "../../base/remove.ts";
import { FORMAT_VERSION } from "../log.ts";
import { asJson, type Connection, connect, pragma, rowsOf } from "./driver.ts";
import { existingStore, FolderInUse, lockFolder } from "./file.ts";
import {
  headerOf,
  makePrivate,
  newShelf,
  OWNER_ONLY,
  removeSideFiles,
  STORE_FILE,
  shelveSideFiles,
  shelveStrayLog,
} from "./folder.ts";

export interface Restored {
  games: number;
  classes: number;
  /** Where the store that was replaced is now, if there was one. */
  kept: string | null;
}

function syncToDisk(path: string): void {
  const file = openSync(path, "r+");
  fsyncSync(file);
  closeSync(file);
}

/**
 * Writes one moment of `db` as a new file. SQLite's `.backup` would start over at every move, and so never finish
 * during a lecture.
 */
function writeCopy(db: Connection, path: string): void {
  removePath(path);
  writeFileSync(path, "", { mode: OWNER_ONLY, flag: "wx" });
  db.exec("PRAGMA busy_timeout = 5000");
  db.prepare("VACUUM INTO ?").run([path]);
  syncToDisk(path);
}

/** Copies the store, whether or not a server is using it. */
export function backUp(folder: string, target: string): void {
  const path = existingStore(folder);
  if (existsSync(target)) throw new UserError(`${target} exists already. Choose another name, or remove it.`);
  shelveStrayLog(folder);
  const db = connect(path);
  // Under another name until it is whole, so that a copy cut short is never taken for a backup.
  const partial = `${target}.partial`;
  try {
    writeCopy(db, partial);
    renameSync(partial, target);
  } catch (error) {
    removePath(partial);
    throw new UserError(`Cannot write the backup ${target}: ${messageOf(error)}`);
  } finally {
    db.close();
  }
}

/** Reads every page of a backup, and counts what it holds. Throws unless this release can open it. */
function inspect(db: Connection): Omit<Restored, "kept"> {
  const version = pragma(db, "user_version");
  if (version > FORMAT_VERSION)
    throw new Error(`it has format version ${version}, and this Crowsnest reads up to ${FORMAT_VERSION}`);
  const column = (name: string, from: string): string[] => rowsOf(db.prepare(asJson(name, from)).raw());
  if (column("integrity_check", "SELECT * FROM pragma_integrity_check(1)")[0] !== "ok")
    throw new Error("it is damaged");
  const tables = column("name", "SELECT name FROM sqlite_schema");
  if (version < 1 || !tables.includes("streams") || !tables.includes("entries"))
    throw new Error("it is another program's database");
  const count = (kind: string): number =>
    Number(column("n", `SELECT count(*) AS n FROM streams WHERE stream LIKE '${kind}:%'`)[0]);
  return { games: count("game"), classes: count("class") };
}

/** The store's name always stands for a whole store, the old or the new, wherever this is cut off. */
function replaceStore(folder: string, backup: Connection): string | null {
  const path = join(folder, STORE_FILE);
  const fresh = `${path}.new`;
  let shelf: string | null = null;
  try {
    writeCopy(backup, fresh);
    if (existsSync(path)) {
      makePrivate(folder);
      shelf = newShelf(folder);
      copyFileSync(path, join(shelf, STORE_FILE));
      syncToDisk(join(shelf, STORE_FILE));
    } else {
      removeSideFiles(folder);
    }
    renameSync(fresh, path);
  } catch (error) {
    for (const unfinished of shelf ? [fresh, shelf] : [fresh]) removePath(unfinished);
    throw error;
  }
  if (shelf) shelveSideFiles(folder, shelf);
  return shelf && join(shelf, STORE_FILE);
}

/** Makes a backup the folder's store. The store that was there is kept, with its write-ahead log. */
export function restore(folder: string, file: string): Restored {
  const path = join(folder, STORE_FILE);
  const opened: Connection[] = [];
  try {
    if (!existsSync(file)) throw new Error("there is no such file");
    if (!headerOf(file)) throw new Error("it is not a file that crowsnest backup made");
    if (existsSync(path) && realpathSync(path) === realpathSync(file))
      throw new Error("it is the store itself");
    const backup = connect(file);
    opened.push(backup);
    const held = inspect(backup);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    opened.push(lockFolder(folder));
    return { ...held, kept: replaceStore(folder, backup) };
  } catch (error) {
    const cause =
      error instanceof FolderInUse
        ? `a server is using ${folder}, and must be stopped first`
        : messageOf(error).replace(/.*malformed.*/s, "it is damaged, or was cut short");
    throw new UserError(`Cannot restore ${file}: ${cause}.`);
  } finally {
    for (const each of opened) each.close();
  }
}
