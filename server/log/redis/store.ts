import { randomUUID } from "node:crypto";
import {
  type Entry,
  FORMAT_VERSION,
  type Head,
  type Log,
  type NoteHolder,
  readInPages,
  SITE,
  type Stream,
  type StreamKind,
} from "../log.ts";
import {
  checkChannelRights,
  connectToRedis,
  describeRedis,
  durabilityWarnings,
  type RedisConnection,
} from "./connection.ts";
import {
  channelOf,
  FORMAT_KEY,
  indexKey,
  logKey,
  MADE_KEY,
  notesKey,
  ownedKey,
  PROBE_CHANNEL,
  presenceKey,
  REMOVED_KEY,
} from "./keys.ts";
import { migrateRedis } from "./migrate.ts";

const PAGE_SIZE = 2000;
const REMOVED_AT_ONCE = 200;
const PRESENCE_SECONDS = 4;
const SUBSCRIBER_PING_MS = 5000;

function ignore(): void {}

/** The log that several servers share. Redis's atomic append is the only arbiter between them. */
export class RedisLog implements Log {
  readonly shared = true;
  readonly #redis: RedisConnection;
  readonly #subscriber: RedisConnection;
  readonly #listeners = new Map<string, (stamp?: string) => void>();
  readonly #serverId = randomUUID();
  readonly #pulse: NodeJS.Timeout;

  static async open(url: string): Promise<RedisLog> {
    const redis = await connectToRedis(url);
    try {
      await checkChannelRights(url);
      await migrateRedis(redis, describeRedis(url));
      return new RedisLog(redis, await connectToRedis(url));
    } catch (error) {
      redis.disconnect();
      throw error;
    }
  }

  private constructor(redis: RedisConnection, subscriber: RedisConnection) {
    this.#redis = redis;
    this.#subscriber = subscriber;
    subscriber.on("message", (channel: string, stamp: string) =>
      this.#listeners.get(channel)?.(stamp || undefined),
    );
    subscriber.on("ready", () => {
      for (const channel of this.#listeners.keys()) this.#subscribe(channel);
    });
    redis.on("ready", () => {
      redis.set(FORMAT_KEY, FORMAT_VERSION, "NX").catch(ignore);
      for (const listener of this.#listeners.values()) listener();
    });
    // A connection that only listens would never notice that it had died.
    this.#pulse = setInterval(() => subscriber.ping().catch(ignore), SUBSCRIBER_PING_MS).unref();
  }

  durabilityWarnings(): Promise<string[]> {
    return durabilityWarnings(this.#redis);
  }

  /** The instructor key that all servers on this Redis go by. The first server to offer one decides it. */
  async agreeOnKey(offer: string): Promise<string> {
    // A Redis that is full refuses the write, and a server must still start, so that something can be deleted.
    await this.#redis.set(MADE_KEY, offer, "NX").catch(ignore);
    return (await this.#redis.get(MADE_KEY)) ?? offer;
  }

  async append(stream: Stream, after: Head, { stamp, time, body }: Entry, owner?: Stream): Promise<boolean> {
    const values = [channelOf(stream), after.stamp, after.position + 1, stamp, time, body];
    if (after.position > 0) return (await this.#redis.appendEntry(1, logKey(stream), ...values)) === 1;
    const keys = [logKey(stream), indexKey(stream), ...(owner ? [logKey(owner), ownedKey(owner)] : [])];
    return (
      (await this.#redis.beginStream(keys.length, ...keys, ...values, stream, owner ? "+inf" : time)) === 1
    );
  }

  read(stream: Stream, after: Head, most?: number): Promise<Entry[] | null> {
    return readInPages(after, most, PAGE_SIZE, async (position, count) => {
      const rows = await this.#redis.xrange(logKey(stream), `${position}-0`, "+", "COUNT", count);
      return rows.map(([, [, stamp = "", , time, , body = ""]]) => ({ stamp, time: Number(time), body }));
    });
  }

  async saveNote(holder: NoteHolder, name: string, body: string): Promise<void> {
    const keys = [notesKey(holder), ...(holder === SITE ? [] : [logKey(holder)])];
    await this.#redis.saveNote(keys.length, ...keys, name, body);
  }

  readNote(holder: NoteHolder, name: string): Promise<string | null> {
    return this.#redis.hget(notesKey(holder), name);
  }

  async remove(stream: Stream): Promise<void> {
    await this.#removeIfOlder(stream);
    await this.finishRemovals();
  }

  async finishRemovals(): Promise<void> {
    for (const owner of (await this.#redis.smembers(REMOVED_KEY)) as Stream[]) {
      for (;;) {
        const owned = (await this.#redis.srandmember(ownedKey(owner), REMOVED_AT_ONCE)) as Stream[];
        if (owned.length === 0) break;
        await Promise.all(owned.map((stream) => this.#removeIfOlder(stream)));
        await this.#redis.srem(ownedKey(owner), owned);
      }
      await this.#redis.srem(REMOVED_KEY, owner);
    }
  }

  async removeOlderThan(time: number): Promise<Stream[]> {
    const removed: Stream[] = [];
    for (const index of [indexKey("game"), indexKey("class")]) {
      for (;;) {
        const due = (await this.#redis.zrangebyscore(
          index,
          "-inf",
          `(${time}`,
          "LIMIT",
          0,
          REMOVED_AT_ONCE,
        )) as Stream[];
        if (due.length === 0) break;
        const gone = await Promise.all(due.map((stream) => this.#removeIfOlder(stream, time)));
        removed.push(...due.filter((_, place) => gone[place]));
      }
    }
    await this.finishRemovals();
    return removed;
  }

  async list(kind: StreamKind): Promise<Stream[]> {
    return (await this.#redis.zrange(indexKey(kind), 0, "-1")) as Stream[];
  }

  count(kind: StreamKind): Promise<number> {
    return this.#redis.zcard(indexKey(kind));
  }

  async lastWrite(): Promise<number | null> {
    const newest = (kind: StreamKind): Promise<string[]> =>
      this.#redis.zrevrangebyscore(indexKey(kind), "(+inf", "-inf", "WITHSCORES", "LIMIT", 0, 1);
    const times = (await Promise.all([newest("game"), newest("class")])).flatMap(([, time]) => time ?? []);
    return times.length > 0 ? Math.max(...times.map(Number)) : null;
  }

  watch(stream: Stream, listener: (stamp?: string) => void): () => void {
    const channel = channelOf(stream);
    this.#listeners.set(channel, listener);
    this.#subscribe(channel);
    return () => {
      if (this.#listeners.get(channel) !== listener) return;
      this.#listeners.delete(channel);
      this.#subscriber.unsubscribe(channel).catch(ignore);
    };
  }

  sharePresence(stream: Stream, note: string): Promise<string[]> {
    return this.#redis.sharePresence(1, presenceKey(stream), this.#serverId, note, PRESENCE_SECONDS);
  }

  /**
   * Tries a real write and a publish, because a Redis that is full, read-only or short of rights still answers a ping.
   */
  async healthy(): Promise<boolean> {
    const tries = [
      this.#redis.set("crowsnest:health", "", "PX", 1000),
      this.#redis.publish(PROBE_CHANNEL, ""),
    ];
    return (await Promise.allSettled(tries)).every(({ status }) => status === "fulfilled");
  }

  async close(): Promise<void> {
    clearInterval(this.#pulse);
    this.#subscriber.disconnect();
    await this.#redis.quit().catch(ignore);
    this.#redis.disconnect();
  }

  /** An append made before the subscription began was not announced, so the listener is told to read the stream. */
  #subscribe(channel: string): void {
    this.#subscriber.subscribe(channel).then(() => this.#listeners.get(channel)?.(), ignore);
  }

  async #removeIfOlder(stream: Stream, time = Number.MAX_SAFE_INTEGER): Promise<boolean> {
    const keys = [logKey(stream), indexKey(stream), notesKey(stream), ownedKey(stream), REMOVED_KEY];
    return (await this.#redis.removeIfOlder(keys.length, ...keys, channelOf(stream), time, stream)) === 1;
  }
}
