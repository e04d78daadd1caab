import { closeSync, existsSync, mkdirSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { messageOf } from "../../shared/base/words.ts";
import { UserError } from "../base/errors.ts";
import { FORMAT_VERSION } from "./log.ts";

export const STORE_FILE = "crowsnest.db";

const SCHEMA = `
  BEGIN;
  CREATE TABLE streams (
    stream TEXT PRIMARY KEY, position INTEGER NOT NULL, stamp TEXT NOT NULL, touched INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE entries (
    stream TEXT NOT NULL, position INTEGER NOT NULL, stamp TEXT NOT NULL, time INTEGER NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (stream, position)
  );
  PRAGMA user_version = ${FORMAT_VERSION};
  COMMIT;`;

export interface StoreFile {
  db: Database.Database;
  close(): void;
}

/** Reads the version from the file's header, because merely opening a database writes beside it. */
function versionInHeader(path: string): number {
  if (!existsSync(path)) return 0;
  const header = Buffer.alloc(64);
  const file = openSync(path, "r");
  readSync(file, header);
  closeSync(file);
  return header.toString("latin1").startsWith("SQLite format 3") ? header.readInt32BE(60) : 0;
}

function refuseIfNewer(version: number, folder: string): void {
  if (version <= FORMAT_VERSION) return;
  throw new UserError(
    `The store in ${folder} has format version ${version}, which is newer than this Crowsnest reads (${FORMAT_VERSION}). Upgrade Crowsnest, or choose another --data folder.`,
  );
}

/** The system releases this lock however the process ends. It is a file apart so that backups can read the store. */
function lockFolder(folder: string): Database.Database {
  const lock = new Database(join(folder, "crowsnest.lock"));
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if (!/locked|busy/i.test(messageOf(error))) throw error;
    throw new UserError(
      `Another Crowsnest server is using ${folder}. Stop it, or choose another --data folder.`,
    );
  }
}

export function openStoreFile(folder: string): StoreFile {
  const path = join(folder, STORE_FILE);
  const opened: Database.Database[] = [];
  const close = (): void => {
    for (const each of opened.splice(0)) each.close();
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    refuseIfNewer(versionInHeader(path), folder);
    opened.unshift(lockFolder(folder));
    const db = new Database(path);
    opened.unshift(db);
    const [version] = db.prepare("PRAGMA user_version").raw().get([]) as [number];
    refuseIfNewer(version, folder);
    if (version === 0) db.exec(SCHEMA);
    db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    return { db, close };
  } catch (error) {
    close();
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot open the store in ${folder}: ${messageOf(error)}`);
  }
}
