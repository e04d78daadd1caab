import { Redis } from "ioredis";
import { messageOf } from "../../shared/base/words.ts";
import { UserError } from "../base/errors.ts";
import { SCRIPTS, type Scripts } from "./redis-scripts.ts";

export type RedisConnection = Redis & Scripts;

const ANSWER_TIMEOUT_MS = 2000;

/** The URL without its user, password or query: the only form of it that is ever shown. */
export function describeRedis(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  // An "@" past the host is the rest of a password with an unescaped "/", "?" or "#" in it.
  if (
    !parsed ||
    !/^rediss?:$/.test(parsed.protocol) ||
    /@/.test(parsed.pathname + parsed.search + parsed.hash)
  ) {
    throw new UserError(
      "--redis expects redis://[:password@]host[:port][/db], with the password percent-encoded.",
      2,
    );
  }
  return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
}

/** A connection that fails a command at once while Redis is away, and never sends one twice by itself. */
export async function connectToRedis(url: string): Promise<RedisConnection> {
  const place = describeRedis(url);
  const redis = new Redis(url, {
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
    return redis as RedisConnection;
  } catch (error) {
    redis.disconnect();
    throw new UserError(
      `Cannot use Redis at ${place}: ${messageOf(cause ?? error) || "the connection was refused"}`,
    );
  }
}

/** What in Redis's settings would break the promise that an acknowledged move is kept. */
export async function durabilityWarnings(redis: Redis): Promise<string[]> {
  const info = await redis.info();
  // Hosted Redis often forbids CONFIG, while INFO is always there.
  const sync = JSON.stringify(await redis.config("GET", "appendfsync").catch(() => "always"));
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? "noeviction";
  const warnings: string[] = [];
  if (policy !== "noeviction") {
    warnings.push(`Redis eviction is on (${policy}) and may drop games: set maxmemory-policy noeviction`);
  }
  if (!/^aof_enabled:1/m.test(info)) {
    warnings.push(
      "Redis persistence is off, so its restart loses moves: set appendonly yes and appendfsync always",
    );
  } else if (!sync.includes("always")) {
    warnings.push("Redis persistence lags, so a power cut loses the latest moves: set appendfsync always");
  }
  return warnings;
}
