import { join } from "node:path";
import type { Entry, Head, NoteHolder, Stream } from "../log.ts";
import { SITE, START } from "../log.ts";
import {
  asJson,
  type Connection,
  connect,
  pragma,
  prepareAll,
  rowsOf,
  type Statement,
  transact,
} from "./driver.ts";
import { WRITER_SETTINGS } from "./file.ts";
import { STORE_FILE } from "./folder.ts";
import { Reserve } from "./reserve.ts";

export type Write =
  | { stream: Stream; after: Head; entry: Entry; owner?: Stream }
  | { holder: NoteHolder; name: string; body: string };

const QUERIES = {
  exists: "SELECT 1 FROM streams WHERE stream = ?",
  begin: "INSERT OR IGNORE INTO streams VALUES (?, 1, ?, ?, nullif(?, ''))",
  advance:
    "UPDATE streams SET position = position + 1, stamp = ?, touched = ? WHERE stream = ? AND position = ? AND stamp = ?",
  insert: "INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
  saveNote: "INSERT OR REPLACE INTO notes VALUES (?, ?, ?)",
  older: asJson("stream", "SELECT stream FROM streams WHERE touched < ? AND owner IS NULL LIMIT ?"),
  owned: asJson("stream", "SELECT stream FROM streams WHERE owner = ? LIMIT ?"),
  unlist: "DELETE FROM streams WHERE stream = ?",
  markRemoved: "INSERT OR IGNORE INTO removed VALUES (?)",
  isRemoved: "SELECT 1 FROM removed WHERE stream = ?",
  // Games come first, so that those already taken from a removed class are deleted before more are taken from it.
  removed: asJson("stream", "SELECT stream FROM removed ORDER BY stream DESC LIMIT ?"),
  sizes: asJson(
    "json_array(position, size)",
    "SELECT position, octet_length(body) AS size FROM entries WHERE stream = ? ORDER BY position LIMIT ?",
  ),
  deleteEntries: "DELETE FROM entries WHERE stream = ? AND position <= ?",
  deleteNotes: "DELETE FROM notes WHERE stream = ?",
  forget: "DELETE FROM removed WHERE stream = ?",
};

const PAGE_BYTES = 4096;
/** What one transaction may delete, counting a page for each row. On a full disk it has to fit in the reserve. */
const BATCH_BYTES = { usual: 4 * 1024 * 1024, onFullDisk: 512 * 1024 };
const STREAMS_IN_A_BATCH = 100;

const PROBE: Stream = "game:#probe";

/** All that changes the SQLite store. Every method blocks until the disk has it, so this lives on its own thread. */
export class SqliteWriter {
  readonly #db: Connection;
  readonly #sql: Record<keyof typeof QUERIES, Statement>;
  readonly #reserve: Reserve;

  constructor(folder: string) {
    this.#db = connect(join(folder, STORE_FILE));
    this.#db.exec(WRITER_SETTINGS);
    this.#sql = prepareAll(this.#db, QUERIES);
    this.#reserve = new Reserve(folder);
  }

  commit(writes: Write[]): boolean[] {
    this.#reserve.keep();
    return transact(this.#db, () => writes.map((write) => this.#write(write)));
  }

  /** Throws unless a write of some size can be stored. */
  probe(): void {
    this.#reserve.keep();
    transact(this.#db, () => {
      this.#write({
        stream: PROBE,
        after: START,
        entry: { stamp: "", time: 0, body: " ".repeat(64 * 1024) },
      });
      this.#sql.unlist.run([PROBE]);
      this.#deleteAll(PROBE);
    });
  }

  /** The stream is gone at once. `purge` then deletes what it held. */
  remove(stream: Stream): Stream[] {
    return this.#makingRoom(() => this.#markRemoved([stream]));
  }

  removeOlderThan(time: number): Stream[] {
    return this.#makingRoom(() => this.#markRemoved(rowsOf(this.#sql.older, [time, STREAMS_IN_A_BATCH])));
  }

  /** Deletes one batch of what removed streams held, and names the streams removed with them. Null if none is left. */
  purge(): Stream[] | null {
    const streams = rowsOf<Stream>(this.#sql.removed, [STREAMS_IN_A_BATCH]);
    if (streams.length === 0) return null;
    return this.#makingRoom(() => {
      const owned = this.#purge(streams, BATCH_BYTES[this.#reserve.held ? "usual" : "onFullDisk"]);
      this.#db.prepare("PRAGMA incremental_vacuum").all([]);
      return owned;
    });
  }

  /** Until this succeeds, deleted text is still in the files. False while a backup holds on to an older moment. */
  checkpoint(): boolean {
    return pragma(this.#db, "wal_checkpoint(TRUNCATE)") === 0;
  }

  close(): void {
    try {
      // Leaves everything in the one file, so that copying it is a whole backup.
      this.checkpoint();
    } catch {
      // On a full disk the write-ahead log stays, and the next start reads it.
    }
    this.#db.close();
  }

  #write(write: Write): boolean {
    const sql = this.#sql;
    if ("holder" in write) {
      if (write.holder !== SITE && !sql.exists.get([write.holder])) return false;
      sql.saveNote.run([write.holder, write.name, write.body]);
      return true;
    }
    const { stream, after, entry, owner } = write;
    const { stamp, time, body } = entry;
    if (after.position === 0) {
      if (owner && !sql.exists.get([owner])) return false;
      if (sql.isRemoved.get([stream])) return false;
    }
    const { changes } =
      after.position === 0
        ? sql.begin.run([stream, stamp, time, owner ?? ""])
        : sql.advance.run([stamp, time, stream, after.position, after.stamp]);
    if (changes === 0) return false;
    sql.insert.run([stream, after.position + 1, stamp, time, body]);
    return true;
  }

  #markRemoved(streams: Stream[]): Stream[] {
    for (const stream of streams) {
      this.#sql.unlist.run([stream]);
      this.#sql.markRemoved.run([stream]);
    }
    return streams;
  }

  #purge(streams: Stream[], bytes: number): Stream[] {
    let budget = bytes;
    for (const stream of streams) {
      const owned = rowsOf<Stream>(this.#sql.owned, [stream, STREAMS_IN_A_BATCH]);
      if (owned.length > 0) return this.#markRemoved(owned);
      for (const [position, size] of rowsOf<[number, number]>(this.#sql.sizes, [
        stream,
        bytes / PAGE_BYTES,
      ])) {
        budget -= size + PAGE_BYTES;
        if (budget > 0) continue;
        this.#sql.deleteEntries.run([stream, position]);
        return [];
      }
      this.#deleteAll(stream);
    }
    return [];
  }

  #deleteAll(stream: Stream): void {
    this.#sql.deleteEntries.run([stream, Number.MAX_SAFE_INTEGER]);
    this.#sql.deleteNotes.run([stream]);
    this.#sql.forget.run([stream]);
  }

  /** A transaction that frees room, and may therefore use the reserve's. */
  #makingRoom<Result>(work: () => Result): Result {
    try {
      return transact(this.#db, work);
    } catch {
      this.#reserve.release();
      this.checkpoint();
      return transact(this.#db, work);
    }
  }
}
