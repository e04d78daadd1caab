import { randomUUID } from "node:crypto";
import { UserError } from "../base/errors.ts";
import { type Entry, FORMAT_VERSION, type Head, type Log, type Stream, type StreamKind } from "./log.ts";
import {
  connectToRedis,
  describeRedis,
  durabilityWarnings,
  type RedisConnection,
} from "./redis-connection.ts";

const FORMAT_KEY = "crowsnest:format";
const PAGE_SIZE = 2000;
const PRESENCE_SECONDS = 4;
const SUBSCRIBER_PING_MS = 5000;

const logKey = (stream: Stream): string => `crowsnest:{${stream}}:log`;
const presenceKey = (stream: Stream): string => `crowsnest:{${stream}}:presence`;
const channelOf = logKey;

/** Every stream of a kind, scored by a time no later than its last append. Moves never have to update it. */
const indexKey = (streamOrKind: Stream | StreamKind): string =>
  `crowsnest:index:${streamOrKind.split(":", 1)[0]}`;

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
      const version = Number((await redis.set(FORMAT_KEY, FORMAT_VERSION, "NX", "GET")) ?? FORMAT_VERSION);
      if (version > FORMAT_VERSION) {
        throw new UserError(
          `The store in ${describeRedis(url)} has format version ${version}, which is newer than this Crowsnest reads (${FORMAT_VERSION}). Upgrade Crowsnest.`,
        );
      }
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

  async append(stream: Stream, after: Head, { stamp, time, body }: Entry): Promise<boolean> {
    // Indexed first: a crash in between leaves a name with no stream, which the next sweep drops.
    const indexed = after.position === 0 && this.#redis.zadd(indexKey(stream), "NX", time, stream);
    const values = [channelOf(stream), after.stamp, after.position + 1, stamp, time, body];
    const [appended] = await Promise.all([this.#redis.appendEntry(logKey(stream), ...values), indexed]);
    return appended === 1;
  }

  async read(stream: Stream, after: Head): Promise<Entry[] | null> {
    const entries: Entry[] = [];
    for (;;) {
      // Each page starts with the last entry already held, to prove that the stream still has it.
      const position = after.position + entries.length;
      const rows = await this.#redis.xrange(logKey(stream), `${position}-0`, "+", "COUNT", PAGE_SIZE);
      const page = rows.map(([, [, stamp = "", , time, , body = ""]]) => ({
        stamp,
        time: Number(time),
        body,
      }));
      if (position > 0 && page.shift()?.stamp !== (entries.at(-1) ?? after).stamp) return null;
      entries.push(...page);
      if (rows.length < PAGE_SIZE) return entries;
    }
  }

  async remove(stream: Stream): Promise<void> {
    await this.#removeIfOlder(stream, Number.MAX_SAFE_INTEGER);
  }

  async removeOlderThan(time: number): Promise<Stream[]> {
    const removed: Stream[] = [];
    for (const index of [indexKey("game"), indexKey("class")]) {
      for (;;) {
        const due = (await this.#redis.zrangebyscore(index, "-inf", `(${time}`, "LIMIT", 0, 200)) as Stream[];
        if (due.length === 0) break;
        const gone = await Promise.all(due.map((stream) => this.#removeIfOlder(stream, time)));
        removed.push(...due.filter((_, place) => gone[place]));
      }
    }
    return removed;
  }

  async list(kind: StreamKind): Promise<Stream[]> {
    return (await this.#redis.zrange(indexKey(kind), 0, "-1")) as Stream[];
  }

  count(kind: StreamKind): Promise<number> {
    return this.#redis.zcard(indexKey(kind));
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
    return this.#redis.sharePresence(presenceKey(stream), this.#serverId, note, PRESENCE_SECONDS);
  }

  /** A write, since a Redis that is full, or a replica, still answers a ping. */
  async healthy(): Promise<boolean> {
    return (await this.#redis.set("crowsnest:health", "", "PX", 1000).catch(ignore)) === "OK";
  }

  async close(): Promise<void> {
    clearInterval(this.#pulse);
    this.#subscriber.disconnect();
    await this.#redis.quit().catch(ignore);
    this.#redis.disconnect();
  }

  /** Whatever was appended before the subscription took hold went unannounced, so the listener is told to look. */
  #subscribe(channel: string): void {
    this.#subscriber.subscribe(channel).then(() => this.#listeners.get(channel)?.(), ignore);
  }

  async #removeIfOlder(stream: Stream, time: number): Promise<boolean> {
    const touched = await this.#redis.removeIfOlder(logKey(stream), channelOf(stream), time);
    if (touched === 0) await this.#redis.zrem(indexKey(stream), stream);
    else await this.#redis.zadd(indexKey(stream), "XX", touched, stream);
    return touched === 0;
  }
}
