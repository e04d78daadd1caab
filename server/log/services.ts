import type { Logger } from "pino";
import { messageOf } from "../../shared/base/words.ts";
import { Refusal } from "../base/errors.ts";
import type { Limits } from "../base/limits.ts";
import type { Metrics } from "../base/metrics.ts";
import type { Log } from "./log.ts";

/** What every running game and class is given. */
export interface Services {
  log: Log;
  limits: Limits;
  logger: Logger;
  metrics: Metrics;
  now(): number;
}

const QUIET_FOR_MS = 5000;
const lastWarned = new WeakMap<Logger, number>();

/** A failure of the store, as the sender is told of it. */
export function storeFailure(error: unknown, { logger }: Services): Refusal {
  if (error instanceof Refusal) return error;
  // An outage fails every game at once, and one line says as much as thousands.
  if (performance.now() - (lastWarned.get(logger) ?? -QUIET_FOR_MS) >= QUIET_FOR_MS) {
    lastWarned.set(logger, performance.now());
    // Only the message: a driver's error object can hold the command that failed, and with it a game's secrets.
    logger.warn({ cause: messageOf(error) }, "the store failed");
  }
  return new Refusal("unavailable", "The server cannot reach its store just now. Try again in a moment.");
}

export function fromStore<Result>(operation: Promise<Result>, services: Services): Promise<Result> {
  return operation.catch((error) => Promise.reject(storeFailure(error, services)));
}

/** Any exception as something that is safe to send. */
export function toRefusal(error: unknown, { logger }: Services): Refusal {
  if (error instanceof Refusal) return error;
  logger.error({ stack: error instanceof Error ? error.stack : String(error) }, "unexpected error");
  return new Refusal("unavailable", "The server could not do that. The cause is in its log.");
}
