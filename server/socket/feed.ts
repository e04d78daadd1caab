import type { ServerMessage } from "../../shared/socket.ts";
import type { Metrics } from "../base/metrics.ts";
import { frame } from "./frame.ts";
import type { Wire } from "./wire.ts";

/** One connection's place in one feed. */
export interface Reader {
  readonly wire: Wire;
  /** How many of the feed's frames it has been given. */
  cursor: number;
  /** Too slow: it gets nothing until its socket drains, and then a fresh start. */
  skipping: boolean;
}

/** How long broadcasts may hold the event loop: as long as other work just did, within these bounds. */
const SHORTEST_SLICE_MS = 3;
const LONGEST_SLICE_MS = 25;
/** How many readers one feed serves before the next has a turn. */
const READERS_IN_A_TURN = 64;

/** Takes the feeds that have something to send in turn, so that a small game never waits for a large one's crowd. */
export class Broadcaster {
  readonly metrics: Metrics;
  readonly #waiting = new Set<Feed>();
  #scheduled = false;

  constructor(metrics: Metrics) {
    this.metrics = metrics;
  }

  wake(feed: Feed): void {
    this.#waiting.add(feed);
    if (!this.#scheduled) this.#schedule();
  }

  #schedule(): void {
    this.#scheduled = true;
    setImmediate((since) => this.#serve(since), performance.now());
  }

  #serve(waitingSince: number): void {
    const now = performance.now();
    // With a fixed slice, a slow disk's commits would take in moves faster than they were sent out.
    const deadline = now + Math.min(Math.max(now - waitingSince, SHORTEST_SLICE_MS), LONGEST_SLICE_MS);
    for (const feed of this.#waiting) {
      this.#waiting.delete(feed);
      if (feed.serve(READERS_IN_A_TURN)) this.#waiting.add(feed);
      if (performance.now() > deadline) break;
    }
    this.#scheduled = false;
    if (this.#waiting.size > 0) this.#schedule();
  }
}

/**
 * The same messages for many readers. Each is framed once, and a reader gets all that it lacks in one write,
 * so whatever is published during a long broadcast is folded into the writes still to come.
 */
export class Feed {
  readonly #broadcaster: Broadcaster;
  readonly #freshStart: () => Buffer;
  readonly #readers = new Set<Reader>();
  /** The frames that some reader may still lack; the first is number `#first`. */
  readonly #frames: Buffer[] = [];
  #first = 0;
  /** The frames from a cursor on, joined. */
  readonly #tails = new Map<number, Buffer>();
  #pass: { readers: Iterator<Reader>; upTo: number; started: number; writes: number } | null = null;

  /** `freshStart` gives the frames that stand in for everything published so far. */
  constructor(broadcaster: Broadcaster, freshStart: () => Buffer) {
    this.#broadcaster = broadcaster;
    this.#freshStart = freshStart;
  }

  get size(): number {
    return this.#readers.size;
  }

  get #end(): number {
    return this.#first + this.#frames.length;
  }

  add(wire: Wire): Reader {
    const reader = { wire, cursor: this.#end, skipping: false };
    this.#readers.add(reader);
    return reader;
  }

  remove(reader: Reader): void {
    this.#readers.delete(reader);
  }

  publish(message: ServerMessage): void {
    if (this.#readers.size === 0) return;
    this.#frames.push(frame(message));
    if (this.#tails.size > 0) this.#tails.clear();
    this.#broadcaster.wake(this);
  }

  /** Sends a message to one reader, after all that was published before it. */
  tell(reader: Reader, message: ServerMessage): void {
    this.flush(reader);
    if (reader.skipping) reader.wire.whenDrained(() => reader.wire.send(message));
    else reader.wire.send(message);
  }

  /** Serves one reader ahead of the crowd. */
  flush(reader: Reader): void {
    if (!this.#readers.has(reader)) return;
    reader.wire.gather();
    this.#catchUp(reader);
  }

  /** Serves up to `count` readers. True if there is more to do. */
  serve(count: number): boolean {
    this.#pass ??= {
      readers: this.#readers.values(),
      upTo: this.#end,
      started: performance.now(),
      writes: 0,
    };
    const pass = this.#pass;
    for (let served = 0; served < count; served++) {
      const { done, value: reader } = pass.readers.next();
      if (done) {
        this.#broadcaster.metrics.fanoutTime.observe((performance.now() - pass.started) / 1000);
        this.#broadcaster.metrics.socketWrites.inc(pass.writes);
        this.#frames.splice(0, pass.upTo - this.#first);
        this.#first = pass.upTo;
        this.#tails.clear();
        this.#pass = null;
        return this.#frames.length > 0;
      }
      if (this.#catchUp(reader)) pass.writes++;
    }
    return true;
  }

  #catchUp(reader: Reader): boolean {
    const end = this.#end;
    if (reader.cursor === end || reader.skipping) return false;
    const tail = this.#tailFrom(reader.cursor);
    if (!reader.wire.hasRoomFor(tail.length)) {
      this.#broadcaster.metrics.slowReaders.inc();
      this.#skip(reader);
      return false;
    }
    reader.cursor = end;
    reader.wire.write(tail);
    return true;
  }

  #tailFrom(cursor: number): Buffer {
    let tail = cursor === this.#end - 1 ? this.#frames.at(-1) : this.#tails.get(cursor);
    if (!tail) {
      tail = Buffer.concat(this.#frames.slice(cursor - this.#first));
      this.#tails.set(cursor, tail);
    }
    return tail;
  }

  #skip(reader: Reader): void {
    reader.skipping = true;
    reader.wire.whenDrained(() => {
      if (!this.#readers.has(reader)) return;
      const start = this.#freshStart();
      if (!reader.wire.hasRoomFor(start.length)) return this.#skip(reader);
      reader.skipping = false;
      reader.cursor = this.#end;
      reader.wire.write(start);
    });
  }
}
