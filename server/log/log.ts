import { randomUUID } from "node:crypto";

/** Covers the tables or keys, and the records inside them. */
export const FORMAT_VERSION = 1;

export type StreamKind = "game" | "class";
export type Stream = `${StreamKind}:${string}`;

export interface Entry {
  /** Random. It tells this entry from another that holds the same position after a restore. */
  stamp: string;
  time: number;
  body: string;
}

/** How many entries a stream has, and which is the last. */
export interface Head {
  position: number;
  stamp: string;
}

export const START: Head = { position: 0, stamp: "" };

export function newEntry(records: readonly object[], time: number): Entry {
  return { stamp: randomUUID().slice(-12), time, body: JSON.stringify(records) };
}

/** Append-only streams, one for each game and class. Any method rejects while the store is away. */
export interface Log {
  /** Whether other servers may write too. */
  readonly shared: boolean;

  /** Resolves true once the entry is durable, or false if the stream no longer ends at `after`. */
  append(stream: Stream, after: Head, entry: Entry): Promise<boolean>;

  /** The entries past `after`, or null if the stream does not hold `after`: it was deleted, or went back in time. */
  read(stream: Stream, after: Head): Promise<Entry[] | null>;

  remove(stream: Stream): Promise<void>;

  /** Removes the streams last appended to before `time`, and names them. */
  removeOlderThan(time: number): Promise<Stream[]>;

  list(kind: StreamKind): Promise<Stream[]>;

  count(kind: StreamKind): Promise<number>;

  /**
   * Calls `listener` when another server may have changed the stream, with the new last stamp where it is known.
   * Returns the way to stop. A stream has one listener at a time.
   */
  watch(stream: Stream, listener: (stamp?: string) => void): () => void;

  /** Posts this server's short-lived note on who is present, and returns the other servers' notes. */
  sharePresence(stream: Stream, note: string): Promise<string[]>;

  /** Whether an append would succeed now. Never rejects. */
  healthy(): Promise<boolean>;

  close(): Promise<void>;
}
