import { resolve } from "node:path";
import { format } from "node:util";
import { destination, type Logger, pino } from "pino";
import { collectDefaultMetrics } from "prom-client";
import { messageOf } from "../../../shared/base/words.ts";
import { checkKey, keepKey, readKey, writeKey } from "../../access/key-file.ts";
import { startServer } from "../../app/server.ts";
import type { Limits } from "../../base/limits.ts";
import { newToken } from "../../base/secrets.ts";
import type { Log } from "../../log/log.ts";
import { SqliteLog } from "../../log/sqlite/store.ts";
import { print, printable } from "../common/terminal.ts";

export interface ServeFlags extends Limits {
  port?: number;
  host: string;
  lan?: boolean;
  data: string;
  maps?: string;
  publicUrl?: string;
  trustProxy?: boolean;
  instructorKey?: string;
  redis?: string;
  allowOrigin?: string[];
  logLevel: string;
}

interface Store {
  log: Log;
  /** Where it is, in words for the terminal. */
  place: string;
  /** Finds or makes the instructor key, for a server that was given none. */
  makeKey(): Promise<string>;
}

async function openStore({ data, redis }: ServeFlags, logger: Logger): Promise<Store> {
  const folder = resolve(data);
  if (!redis) return { log: new SqliteLog(folder), place: folder, makeKey: async () => keepKey(folder) };
  const [{ RedisLog }, { describeRedis }] = await Promise.all([
    import("../../log/redis/store.ts"),
    import("../../log/redis/connection.ts"),
  ]);
  const log = await RedisLog.open(redis);
  for (const warning of await log.durabilityWarnings()) logger.warn(warning);
  async function makeKey(): Promise<string> {
    const key = await log.agreeOnKey(readKey(folder) ?? newToken());
    try {
      writeKey(folder, key);
    } catch (error) {
      // A server on Redis needs no disk, and Redis keeps the key.
      logger.warn({ cause: messageOf(error) }, "cannot keep the instructor key in the data folder");
    }
    return key;
  }
  return { log, place: describeRedis(redis), makeKey };
}

export async function runServer(
  flags: ServeFlags & { port: number },
  limits: Partial<Limits>,
): Promise<void> {
  // The log may be on the very disk that is full, and must not take the server down with it.
  const stderr = destination({ dest: 2, sync: true, maxLength: 1024 * 1024 }).on("error", () => {});
  const logger = pino({ level: flags.logLevel }, stderr);
  // ioredis warns through the console, and every line of the log must be JSON.
  console.warn = (...words: unknown[]) => logger.warn(format(...words));
  if (flags.instructorKey) checkKey(flags.instructorKey, "The instructor key");
  const { log, place, makeKey } = await openStore(flags, logger);
  const madeKey = flags.instructorKey
    ? undefined
    : await makeKey().catch(async (error: unknown) => {
        await log.close();
        throw error;
      });
  const { addresses, close } = await startServer({ ...flags, madeKey, limits, log, logger });
  collectDefaultMetrics({ eventLoopMonitoringPrecision: 20 });

  process.on("unhandledRejection", (error) => {
    logger.error({ stack: error instanceof Error ? error.stack : String(error) }, "unexpected error");
  });
  // The listeners stay, because npm passes on a Ctrl-C that the terminal has already sent. SIGHUP is the
  // terminal being closed.
  const stopped = new Promise((resolve) =>
    process.on("SIGTERM", resolve).on("SIGINT", resolve).on("SIGHUP", resolve),
  );
  void stopped.then(async (signal) => {
    logger.info({ signal }, "stopping");
    await close();
    process.exit(0);
  });

  const [forPhones] = addresses.baseUrls;
  print([
    `Crowsnest is ready at ${addresses.localUrl}`,
    forPhones ? `Other devices: ${forPhones}` : "Only this machine can connect. Add --lan to let phones in.",
    ...(madeKey
      ? [
          "To sign in as the instructor, open this link. Keep it off the projector.",
          `  ${addresses.publicUrl ?? addresses.localUrl}/#key=${encodeURIComponent(madeKey)}`,
        ]
      : []),
    `Data: ${printable(place)}`,
  ]);
}
