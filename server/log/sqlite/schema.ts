import { statSync } from "node:fs";
import { dirname } from "node:path";
import { type Connection, pragma, transact } from "./driver.ts";
import { freeBytes } from "./reserve.ts";

/** The one at index n makes version n + 1. Each is one transaction, so a kill leaves the store as it was. */
const MIGRATIONS = [
  `CREATE TABLE streams (
    stream TEXT PRIMARY KEY, position INTEGER NOT NULL, stamp TEXT NOT NULL, touched INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE entries (
    stream TEXT NOT NULL, position INTEGER NOT NULL, stamp TEXT NOT NULL, time INTEGER NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (stream, position)
  );`,

  `ALTER TABLE streams ADD COLUMN owner TEXT;
  CREATE TABLE notes (stream TEXT NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (stream, name));
  CREATE TABLE removed (stream TEXT PRIMARY KEY) WITHOUT ROWID;
  UPDATE streams SET owner = (
    SELECT class.stream FROM entries, streams AS class
    WHERE entries.stream = streams.stream AND entries.position = 1
      AND class.stream = 'class:' || iif(json_valid(body), body ->> '$[0].class.code', NULL)
  ) WHERE stream LIKE 'game:%';
  CREATE INDEX streams_by_owner ON streams (owner) WHERE owner IS NOT NULL;`,

  // The tables stay as they are. Classes have new kinds of record, which an older release would pass over in silence.
  "",
];

const INCREMENTAL = 2;

export function migrate(db: Connection): void {
  for (let version = pragma(db, "user_version"); version < MIGRATIONS.length; version++) {
    transact(db, () => db.exec(`${MIGRATIONS[version]} PRAGMA user_version = ${version + 1};`));
  }
}

/**
 * A file gives room back to the disk only if it was made to, or after one rewrite. That takes twice its size; until
 * there is that much, the room of what is deleted is only used again.
 */
export function allowShrinking(db: Connection, path: string): void {
  if (pragma(db, "auto_vacuum") === INCREMENTAL || freeBytes(dirname(path)) < 2.5 * statSync(path).size)
    return;
  try {
    db.exec(`PRAGMA temp_store = FILE; PRAGMA auto_vacuum = ${INCREMENTAL}; VACUUM`);
  } catch {
    // The folder for temporary files may be too small. The store is unchanged, and the next start tries again.
  }
}
