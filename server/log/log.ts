import { randomUUID } from "node:crypto";

/** Covers the tables or keys, and the records inside them. */
export const FORMAT_VERSION = 3;

export type StreamKind = "game" | "class";
export type Stream = `${StreamKind}:${string}`;

/** Holds the notes that are about the whole store. */
export const SITE = "site";
export type NoteHolder = Stream | typeof SITE;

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

/** A store's `read`, given its way to fetch `count` entries from a position on. */
export async function readInPages(
  after: Head,
  most: number | undefined,
  pageSize: number,
  fetch: (position: number, count: number) => Promise<Entry[]>,
): Promise<Entry[] | null> {
  const entries: Entry[] = [];
  for (;;) {
    // Each page starts with the last entry already held, to prove that the stream still has it.
    const position = after.position + entries.length;
    const wanted = Math.min(pageSize, (most ?? Number.POSITIVE_INFINITY) - entries.length);
    const page = await fetch(position, wanted + Number(position > 0));
    if (position > 0 && page.shift()?.stamp !== (entries.at(-1) ?? after).stamp) return null;
    entries.push(...page);
    if (page.length < wanted || entries.length === most) return entries;
  }
}

/** Append-only streams, one for each game and class. Any method rejects while the store is away. */
export interface Log {
  /** Whether other servers may write too. */
  readonly shared: boolean;

  /**
   * Resolves true once the entry is durable, or false if the stream no longer ends at `after`. A new stream may name
   * an `owner`, which must exist: it is then removed with that stream, and never for its own age.
   */
  append(stream: Stream, after: Head, entry: Entry, owner?: Stream): Promise<boolean>;

  /** Up to `most` entries past `after`, or null if the stream does not hold `after`: it was deleted, or went back in time. */
  read(stream: Stream, after: Head, most?: number): Promise<Entry[] | null>;

  /** Keeps text that could be worked out again, in place of any of that name. It goes when its stream does. */
  saveNote(holder: NoteHolder, name: string, body: string): Promise<void>;

  readNote(holder: NoteHolder, name: string): Promise<string | null>;

  /** The stream is gone at once. Resolves when all that it held and owned has been deleted, a batch at a time. */
  remove(stream: Stream): Promise<void>;

  /** Carries on with the removals that a crash cut short. */
  finishRemovals(): Promise<void>;

  /** Removes the streams last appended to before `time`, and names them. */
  removeOlderThan(time: number): Promise<Stream[]>;

  list(kind: StreamKind): Promise<Stream[]>;

  count(kind: StreamKind): Promise<number>;

  /** About when anything was last appended; null if nothing has been. */
  lastWrite(): Promise<number | null>;

  /**
   * Calls `listener` when the stream is removed or another server may have changed it, with the new last stamp where it is known.
   * Returns the way to stop. A stream has one listener at a time.
   */
  watch(stream: Stream, listener: (stamp?: string) => void): () => void;

  /** Posts this server's short-lived note on who is present, and returns the other servers' notes. */
  sharePresence(stream: Stream, note: string): Promise<string[]>;

  /** Whether an append would succeed now. Never rejects. */
  healthy(): Promise<boolean>;

  close(): Promise<void>;
}
