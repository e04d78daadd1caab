import { isIP } from "node:net";
import { Redis } from "ioredis";
import { messageOf } from "../../../shared/base/words.ts";
import { UserError } from "../../base/errors.ts";
import { PROBE_CHANNEL } from "./keys.ts";
import { SCRIPTS, type Scripts } from "./scripts.ts";

export type RedisConnection = Redis & Scripts;

const ANSWER_TIMEOUT_MS = 2000;

/** The URL without its user, password or query: the only form of it that is ever shown. */
export function describeRedis(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  // An "@" past the host is the rest of a password with an unescaped "/", "?" or "#" in it.
  if (
    !parsed ||
    !/^rediss?:$/.test(parsed.protocol) ||
    /@/.test(parsed.pathname + parsed.search + parsed.hash) ||
    !/^\/?\d*\/?$/.test(parsed.pathname)
  ) {
    throw new UserError(
      "--redis expects redis://[:password@]host[:port][/db], with the password percent-encoded.",
      2,
    );
  }
  try {
    decodeURIComponent(`${parsed.username}:${parsed.password}`);
  } catch {
    throw new UserError(
      'The user or password in --redis has a "%" that starts no escape. Write each "%" as "%25".',
      2,
    );
  }
  return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
}

/** A connection that fails a command at once while Redis is away, and never sends one twice by itself. */
export async function connectToRedis(url: string): Promise<RedisConnection> {
  const place = describeRedis(url);
  const { protocol, hostname } = new URL(url);
  const named = protocol === "rediss:" && !isIP(hostname.replace(/^\[|\]$/g, ""));
  const redis = new Redis(url, {
    // Node sends no server name by itself, and a host that serves several Redises goes by it.
    ...(named && { tls: { servername: hostname } }),
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    commandTimeout: ANSWER_TIMEOUT_MS,
    socketTimeout: 2 * ANSWER_TIMEOUT_MS,
    connectTimeout: 2 * ANSWER_TIMEOUT_MS,
    retryStrategy: (attempts) => Math.min(50 * attempts, 500),
    // After a failover the old primary still answers, but takes no writes.
    reconnectOnError: (error) => error.message.startsWith("READONLY"),
    scripts: SCRIPTS,
  });
  let cause: unknown;
  redis.on("error", (error) => {
    cause ??= error;
  });
  try {
    await redis.connect();
    // ioredis carries on in database 0 if its own SELECT fails.
    if (redis.options.db) await redis.select(redis.options.db);
    return redis as RedisConnection;
  } catch (error) {
    redis.disconnect();
    throw new UserError(
      `Cannot use Redis at ${place}: ${messageOf(cause ?? error) || "the connection was refused"}`,
    );
  }
}

/** Servers tell each other of every append, and a new Redis user may use no channel. */
export async function checkChannelRights(url: string): Promise<void> {
  const redis = await connectToRedis(url);
  try {
    await redis.publish(PROBE_CHANNEL, "");
    await redis.subscribe(PROBE_CHANNEL);
  } catch (error) {
    throw new UserError(
      `Cannot use Redis at ${describeRedis(url)}: its user must be able to publish and subscribe on the channels &crowsnest:* (${messageOf(error)})`,
    );
  } finally {
    redis.disconnect();
  }
}

function unreadable(settings: string): string {
  return `Redis's durability settings cannot be read, so check them yourself: it needs ${settings}`;
}

/** What in Redis's settings would break the promise that an acknowledged move is kept. */
export async function durabilityWarnings(redis: Redis): Promise<string[]> {
  const info = await redis.info().catch(() => "");
  if (!/^aof_enabled:/m.test(info))
    return [unreadable("appendonly yes, appendfsync always and maxmemory-policy noeviction")];
  // Hosted Redis often forbids CONFIG.
  const sync = JSON.stringify(await redis.config("GET", "appendfsync").catch(() => null));
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? "noeviction";
  const warnings: string[] = [];
  if (policy !== "noeviction") {
    warnings.push(`Redis eviction is on (${policy}) and may drop games: set maxmemory-policy noeviction`);
  }
  if (!/^aof_enabled:1/m.test(info)) {
    warnings.push(
      "Redis persistence is off, so its restart loses moves: set appendonly yes and appendfsync always",
    );
  } else if (!sync.includes("appendfsync")) {
    warnings.push(unreadable("appendfsync always"));
  } else if (!sync.includes("always")) {
    warnings.push("Redis persistence lags, so a power cut loses the latest moves: set appendfsync always");
  }
  return warnings;
}
