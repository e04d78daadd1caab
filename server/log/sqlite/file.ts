import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../shared/base/words.ts";
import { UserError } from "../../base/errors.ts";
import { removePath } from "../../base/remove.ts";
import { FORMAT_VERSION } from "../log.ts";
import { type Connection, connect, pragma } from "./driver.ts";
import {
  headerOf,
  LOCK_FILE,
  makePrivate,
  OWNER_ONLY,
  removeSideFiles,
  STORE_FILE,
  shelveStrayLog,
} from "./folder.ts";
import { freeBytes, Reserve } from "./reserve.ts";
import { allowShrinking, migrate } from "./schema.ts";

/** On macOS a plain sync leaves the data in the drive's cache. The timeout is for a checkpoint that meets a read. */
export const WRITER_SETTINGS = `PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
  PRAGMA journal_size_limit = ${4 * 1024 * 1024}; PRAGMA busy_timeout = 50`;

/** Opening a store makes small files beside it. */
const ROOM_TO_OPEN = 1024 * 1024;

export class FolderInUse extends UserError {}

export interface StoreFile {
  db: Connection;
  close(): void;
}

function refuseIfNewer(version: number, folder: string): void {
  if (version <= FORMAT_VERSION) return;
  throw new UserError(
    `The store in ${folder} has format version ${version}, which is newer than this Crowsnest reads (${FORMAT_VERSION}). Upgrade Crowsnest, or choose another --data folder.`,
  );
}

/** The system releases this lock however the process ends. It is a file apart so that backups can read the store. */
export function lockFolder(folder: string): Connection {
  const lock = connect(join(folder, LOCK_FILE));
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if (!/locked|busy/i.test(messageOf(error))) throw error;
    throw new FolderInUse(
      `Another Crowsnest server is using ${folder}. Stop it, or choose another --data folder.`,
    );
  }
}

function refuseIfEmptied(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.size !== 0) return;
  throw new UserError(
    `The store ${path} is an empty file, so what it held is lost. Restore a backup with crowsnest restore FILE, or delete it to start afresh.`,
  );
}

/** Under another name until it is whole, so that the store's own file is never an empty one. */
function create(folder: string): void {
  const path = join(folder, STORE_FILE);
  const fresh = `${path}.new`;
  for (const stale of [fresh, `${fresh}-journal`]) removePath(stale);
  removeSideFiles(folder);
  writeFileSync(fresh, "", { mode: OWNER_ONLY });
  const db = connect(fresh);
  db.exec("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA user_version = 0");
  db.close();
  renameSync(fresh, path);
}

/** The path of a store that is there to be read. */
export function existingStore(folder: string): string {
  const path = join(folder, STORE_FILE);
  if (!existsSync(path)) throw new UserError(`There is no store in ${folder}.`);
  refuseIfEmptied(path);
  return path;
}

/** Locks the folder and brings its store up to date. The connection is then only for reading. */
export function openStoreFile(folder: string): StoreFile {
  const path = join(folder, STORE_FILE);
  const opened: Connection[] = [];
  const close = (): void => {
    for (const each of opened.splice(0)) each.close();
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    refuseIfNewer(headerOf(path)?.version ?? 0, folder);
    refuseIfEmptied(path);
    opened.unshift(lockFolder(folder));
    if (freeBytes(folder) < ROOM_TO_OPEN) new Reserve(folder).release();
    if (!existsSync(path)) create(folder);
    makePrivate(folder);
    shelveStrayLog(folder);
    const db = connect(path);
    opened.unshift(db);
    const version = pragma(db, "user_version");
    refuseIfNewer(version, folder);
    db.exec(`PRAGMA journal_mode = WAL; ${WRITER_SETTINGS}`);
    migrate(db);
    allowShrinking(db, path);
    // An older release reads the version from the file's header, so as to leave a newer store untouched.
    if (version < FORMAT_VERSION) pragma(db, "wal_checkpoint(TRUNCATE)");
    return { db, close };
  } catch (error) {
    close();
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot open the store in ${folder}: ${messageOf(error)}`);
  }
}
