import type Database from "libsql";
import { type Entry, type Head, type Log, START, type Stream, type StreamKind } from "./log.ts";
import { openStoreFile, type StoreFile } from "./sqlite-file.ts";

const QUERIES = {
  begin: "INSERT OR IGNORE INTO streams VALUES (?, 1, ?, ?)",
  advance:
    "UPDATE streams SET position = position + 1, stamp = ?, touched = ? WHERE stream = ? AND position = ? AND stamp = ?",
  insert: "INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
  read: "SELECT stamp, time, body FROM entries WHERE stream = ? AND position >= ? ORDER BY position",
  removeEntries: "DELETE FROM entries WHERE stream = ?",
  removeStream: "DELETE FROM streams WHERE stream = ?",
  older: "SELECT stream FROM streams WHERE touched < ? LIMIT 200",
  list: "SELECT stream FROM streams WHERE stream > ? AND stream < ?",
  count: "SELECT count(*) AS count FROM streams WHERE stream > ? AND stream < ?",
};

/** libsql aborts the process on anything but one array of strings and numbers. */
type Values = (string | number)[];

interface Write {
  run(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const PROBE_STREAM: Stream = "game:#probe";
const PROBE_BYTES = 64 * 1024;

/** The log of a single server. All the writes of one turn of the event loop share one synced transaction. */
export class SqliteLog implements Log {
  readonly shared = false;
  readonly #file: StoreFile;
  readonly #statements: Record<keyof typeof QUERIES, Database.Statement<Values[]>>;
  #writes: Write[] = [];
  #failing = false;
  #closed = false;

  constructor(folder: string) {
    this.#file = openStoreFile(folder);
    const prepared = Object.entries(QUERIES).map(([name, sql]) => [name, this.#file.db.prepare(sql)]);
    this.#statements = Object.fromEntries(prepared);
  }

  append(stream: Stream, after: Head, entry: Entry): Promise<boolean> {
    return this.#write(() => this.#append(stream, after, entry));
  }

  async read(stream: Stream, after: Head): Promise<Entry[] | null> {
    const entries = this.#all<Entry>("read", [stream, after.position]);
    if (after.position === 0) return entries;
    return entries.shift()?.stamp === after.stamp ? entries : null;
  }

  remove(stream: Stream): Promise<void> {
    return this.#write(() => this.#remove(stream));
  }

  async removeOlderThan(time: number): Promise<Stream[]> {
    const removed: Stream[] = [];
    for (;;) {
      const batch = await this.#write(() => {
        const streams = this.#streams("older", [time]);
        for (const stream of streams) this.#remove(stream);
        return streams;
      });
      if (batch.length === 0) return removed;
      removed.push(...batch);
    }
  }

  async list(kind: StreamKind): Promise<Stream[]> {
    return this.#streams("list", [`${kind}:`, `${kind};`]);
  }

  async count(kind: StreamKind): Promise<number> {
    return this.#all<{ count: number }>("count", [`${kind}:`, `${kind};`])[0]?.count ?? 0;
  }

  watch(): () => void {
    return () => {};
  }

  async sharePresence(): Promise<string[]> {
    return [];
  }

  /** After a failure only a real write can show that the disk is back. */
  async healthy(): Promise<boolean> {
    if (!this.#failing) return !this.#closed;
    const probe = (): void => {
      this.#append(PROBE_STREAM, START, { stamp: "", time: 0, body: " ".repeat(PROBE_BYTES) });
      this.#remove(PROBE_STREAM);
    };
    await this.#write(probe).catch(() => {});
    return !this.#failing;
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#commit();
    this.#closed = true;
    try {
      // Leaves everything in the one file, so that copying it is a whole backup.
      this.#file.db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // On a full disk the write-ahead log stays, and the next start reads it.
    }
    this.#file.close();
  }

  #append(stream: Stream, after: Head, { stamp, time, body }: Entry): boolean {
    const { changes } =
      after.position === 0
        ? this.#statements.begin.run([stream, stamp, time])
        : this.#statements.advance.run([stamp, time, stream, after.position, after.stamp]);
    if (changes === 0) return false;
    this.#statements.insert.run([stream, after.position + 1, stamp, time, body]);
    return true;
  }

  #remove(stream: Stream): void {
    this.#statements.removeEntries.run([stream]);
    this.#statements.removeStream.run([stream]);
  }

  #all<Row>(query: keyof typeof QUERIES, values: Values): Row[] {
    if (this.#closed) throw new Error("The store is closed");
    return this.#statements[query].all(values) as Row[];
  }

  #streams(query: "older" | "list", values: Values): Stream[] {
    return this.#all<{ stream: Stream }>(query, values).map((row) => row.stream);
  }

  #write<Result>(run: () => Result): Promise<Result> {
    if (this.#closed) return Promise.reject(new Error("The store is closed"));
    return new Promise((resolve, reject) => {
      if (this.#writes.push({ run, resolve, reject }) === 1) setImmediate(() => this.#commit());
    });
  }

  #commit(): void {
    const writes = this.#writes.splice(0);
    if (writes.length === 0) return;
    const { db } = this.#file;
    try {
      if (db.inTransaction) db.exec("ROLLBACK");
      db.exec("BEGIN IMMEDIATE");
      const results = writes.map((write) => write.run());
      db.exec("COMMIT");
      this.#failing = false;
      for (const [index, write] of writes.entries()) write.resolve(results[index]);
    } catch (error) {
      this.#failing = true;
      try {
        // SQLite rolls back by itself on some errors and not on others.
        if (db.inTransaction) db.exec("ROLLBACK");
      } catch {
        // The next commit tries again first.
      }
      for (const write of writes) write.reject(error);
    }
  }
}
