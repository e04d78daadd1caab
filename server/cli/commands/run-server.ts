import { resolve } from "node:path";
import { destination, type Logger, pino } from "pino";
import { collectDefaultMetrics } from "prom-client";
import { startServer } from "../../app/server.ts";
import type { Limits } from "../../base/limits.ts";
import type { Log } from "../../log/log.ts";
import { SqliteLog } from "../../log/sqlite/store.ts";
import { print, printable } from "../common/terminal.ts";
import type { ServeFlags } from "./serve.ts";

async function openLog({ data, redis }: ServeFlags, logger: Logger): Promise<{ log: Log; place: string }> {
  if (!redis) return { log: new SqliteLog(resolve(data)), place: resolve(data) };
  const [{ RedisLog }, { describeRedis }] = await Promise.all([
    import("../../log/redis/store.ts"),
    import("../../log/redis/connection.ts"),
  ]);
  const log = await RedisLog.open(redis);
  for (const warning of await log.durabilityWarnings()) logger.warn(warning);
  return { log, place: describeRedis(redis) };
}

export async function runServer(
  flags: ServeFlags & { port: number },
  limits: Partial<Limits>,
): Promise<void> {
  // The log may be on the very disk that is full, and must not take the server down with it.
  const stderr = destination({ dest: 2, sync: true, maxLength: 1024 * 1024 }).on("error", () => {});
  const logger = pino({ level: flags.logLevel }, stderr);
  const { log, place } = await openLog(flags, logger);
  const { addresses, close } = await startServer({ ...flags, limits, log, logger });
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
  if (flags.trustProxy && !flags.instructorKey) {
    logger.warn("nobody who comes through the proxy can start a class without --instructor-key");
  }

  const [forPhones] = addresses.baseUrls;
  print([
    `Crowsnest is ready at ${addresses.localUrl}`,
    forPhones ? `Other devices: ${forPhones}` : "Only this machine can connect. Add --lan to let phones in.",
    `Data: ${printable(place)}`,
  ]);
}
