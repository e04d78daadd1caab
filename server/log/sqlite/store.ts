import { setImmediate as nextTurn } from "node:timers/promises";
import { Piscina } from "piscina";
import { packagePath } from "../../base/package-root.ts";
import {
  type Entry,
  type Head,
  type Log,
  type NoteHolder,
  readInPages,
  type Stream,
  type StreamKind,
} from "../log.ts";
import { asJson, prepareAll, rowsOf, type Statement } from "./driver.ts";
import { openStoreFile, type StoreFile } from "./file.ts";
import type { WriterCall } from "./thread.ts";
import type { SqliteWriter, Write } from "./writer.ts";

const QUERIES = {
  read: asJson(
    "json_object('stamp', stamp, 'time', time, 'body', CAST(body AS TEXT))",
    `SELECT entries.stamp, time, body FROM streams JOIN entries USING (stream)
    WHERE stream = ? AND entries.position >= ? ORDER BY entries.position LIMIT ?`,
  ),
  note: "SELECT CAST(body AS BLOB) FROM notes WHERE stream = ?1 AND name = ?2 AND ?1 NOT IN removed",
  list: asJson("stream", "SELECT stream FROM streams WHERE stream > ? AND stream < ?"),
  count: "SELECT count(*) FROM streams WHERE stream > ? AND stream < ?",
  lastWrite: "SELECT max(touched) FROM streams",
};

const PAGE_SIZE = 256;
const CHECKPOINT_RETRY_MS = 2000;

interface Waiting {
  write: Write;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/**
 * The log of a single server. It reads here, and writes on a thread of its own, so that no socket waits for the disk.
 * All the writes that arrive while one transaction is being synced share the next.
 */
export class SqliteLog implements Log {
  readonly shared = false;
  readonly #folder: string;
  readonly #file: StoreFile;
  readonly #sql: Record<keyof typeof QUERIES, Statement>;
  readonly #thread: Piscina;
  readonly #listeners = new Map<Stream, () => void>();
  readonly #waiting: Waiting[] = [];
  #committing: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;
  #failing = false;
  #closing: Promise<void> | null = null;

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = openStoreFile(folder);
    this.#sql = prepareAll(this.#file.db, QUERIES);
    const filename = packagePath("dist", "server", "log", "sqlite", "thread.js");
    // A failed call rejects its own promise. The pool also emits an error, which would end the process if nothing
    // listened.
    this.#thread = new Piscina({ filename, minThreads: 1, maxThreads: 1 }).on("error", () => {});
  }

  append(stream: Stream, after: Head, entry: Entry, owner?: Stream): Promise<boolean> {
    return this.#write({ stream, after, entry, owner });
  }

  read(stream: Stream, after: Head, most?: number): Promise<Entry[] | null> {
    return readInPages(after, most, PAGE_SIZE, async (position, count) => {
      if (position > after.position) await nextTurn();
      return rowsOf(this.#reading("read"), [stream, position, count]);
    });
  }

  async saveNote(holder: NoteHolder, name: string, body: string): Promise<void> {
    await this.#write({ holder, name, body });
  }

  async readNote(holder: NoteHolder, name: string): Promise<string | null> {
    return (this.#reading("note").get([holder, name]) as [Buffer] | undefined)?.[0].toString() ?? null;
  }

  async remove(stream: Stream): Promise<void> {
    this.#announce(await this.#call("remove", stream));
    await this.finishRemovals();
  }

  async removeOlderThan(time: number): Promise<Stream[]> {
    const removed: Stream[] = [];
    for (;;) {
      const batch = await this.#call("removeOlderThan", time);
      if (batch.length === 0) return removed;
      removed.push(...batch);
      this.#announce(batch);
      await this.finishRemovals();
    }
  }

  /** A batch at a time, so that moves are stored in between. */
  async finishRemovals(): Promise<void> {
    for (let owned = await this.#call("purge"); owned; owned = await this.#call("purge"))
      this.#announce(owned);
    await this.#checkpoint();
  }

  async list(kind: StreamKind): Promise<Stream[]> {
    return rowsOf(this.#reading("list"), [`${kind}:`, `${kind};`]);
  }

  async count(kind: StreamKind): Promise<number> {
    return (this.#reading("count").get([`${kind}:`, `${kind};`]) as [number])[0];
  }

  async lastWrite(): Promise<number | null> {
    return (this.#reading("lastWrite").get([]) as [number | null])[0];
  }

  /** Nobody else writes, so the only news is of removal. */
  watch(stream: Stream, listener: () => void): () => void {
    this.#listeners.set(stream, listener);
    return () => {
      if (this.#listeners.get(stream) === listener) this.#listeners.delete(stream);
    };
  }

  async sharePresence(): Promise<string[]> {
    return [];
  }

  /** After a failure only a real write can show that the disk is back. */
  async healthy(): Promise<boolean> {
    if (this.#failing) {
      this.#failing = await this.#call("probe").then(
        () => false,
        () => true,
      );
    }
    return !this.#failing && !this.#closing;
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    clearTimeout(this.#retry);
    await this.#committing;
    await this.#run("close").catch(() => {});
    await this.#thread.destroy();
    this.#file.close();
  }

  #announce(removed: Stream[]): void {
    for (const stream of removed) this.#listeners.get(stream)?.();
  }

  async #checkpoint(): Promise<void> {
    const done = await this.#call("checkpoint").catch(() => false);
    clearTimeout(this.#retry);
    if (!done && !this.#closing)
      this.#retry = setTimeout(() => this.#checkpoint(), CHECKPOINT_RETRY_MS).unref();
  }

  #reading(query: keyof typeof QUERIES): Statement {
    if (this.#closing) throw new Error("The store is closed");
    return this.#sql[query];
  }

  #run<Method extends keyof SqliteWriter>(
    method: Method,
    argument?: Parameters<SqliteWriter[Method]>[0],
  ): Promise<ReturnType<SqliteWriter[Method]>> {
    return this.#thread.run({ folder: this.#folder, method, argument } satisfies WriterCall);
  }

  #call<Method extends keyof SqliteWriter>(
    method: Method,
    argument?: Parameters<SqliteWriter[Method]>[0],
  ): Promise<ReturnType<SqliteWriter[Method]>> {
    return this.#closing ? Promise.reject(new Error("The store is closed")) : this.#run(method, argument);
  }

  #write(write: Write): Promise<boolean> {
    if (this.#closing) return Promise.reject(new Error("The store is closed"));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#committing ??= this.#commitAll();
    });
  }

  async #commitAll(): Promise<void> {
    while (this.#waiting.length > 0) {
      // The rest of this turn's writes join the batch.
      await nextTurn();
      const batch = this.#waiting.splice(0);
      try {
        const stored = await this.#run(
          "commit",
          batch.map(({ write }) => write),
        );
        this.#failing = false;
        for (const [index, { resolve }] of batch.entries()) resolve(stored[index] === true);
      } catch (error) {
        this.#failing = true;
        for (const { reject } of batch) reject(error);
      }
    }
    this.#committing = null;
  }
}
