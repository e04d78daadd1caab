import { SITE } from "./log.ts";
import { type Services, storeFailure } from "./services.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** If the clock is further than this past the last sweep, it may have been set wrongly, and nothing is deleted. */
const LONGEST_BELIEVED_GAP_MS = 30 * DAY_MS;
/** After such a jump, the clock must run on normally for this long before anything is deleted. */
const DOUBT_MS = 7 * DAY_MS;

const NOTE = "clock";

interface Clock {
  believed: number;
  /** The time that the clock jumped to, while it is still in doubt. */
  doubted?: number;
}

function afterReading(clock: Clock, now: number): Clock {
  const { believed, doubted } = clock;
  if (now - believed <= LONGEST_BELIEVED_GAP_MS) return { believed: now };
  if (doubted === undefined || now < doubted) return { believed, doubted: now };
  return now - doubted < DOUBT_MS ? clock : afterReading({ believed: doubted }, now);
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/**
 * Deletes the games and classes that have not changed for `--retention-days`. It waits if the clock seems to have
 * jumped.
 */
export class Retention {
  readonly #services: Services;
  readonly #wallClock: () => number;
  readonly #timer: NodeJS.Timeout;

  constructor(services: Services, wallClock: () => number) {
    this.#services = services;
    this.#wallClock = wallClock;
    this.#timer = setInterval(() => void this.sweep(), HOUR_MS).unref();
  }

  async sweep(): Promise<void> {
    const { log, limits, logger } = this.#services;
    try {
      await log.finishRemovals();
      const now = this.#wallClock();
      const saved = await log.readNote(SITE, NOTE);
      const clock = afterReading(
        saved ? JSON.parse(saved) : { believed: (await log.lastWrite()) ?? now },
        now,
      );
      // The sweep goes ahead even if the note cannot be saved, since a full store needs it most.
      await log.saveNote(SITE, NOTE, JSON.stringify(clock)).catch(() => {});
      if (limits.retentionDays === 0) return;

      const before = clock.believed - limits.retentionDays * DAY_MS;
      const removed = await log.removeOlderThan(before);
      const classes = removed.filter((stream) => stream.startsWith("class:")).length;
      const facts = { untouchedSince: dayOf(before), games: removed.length - classes, classes };
      logger[removed.length > 0 ? "warn" : "info"](facts, "retention sweep");
      if (clock.doubted === undefined) return;
      logger.warn(
        `the clock has jumped from ${dayOf(clock.believed)} to ${dayOf(now)}, so retention is held back until ${dayOf(clock.doubted + DOUBT_MS)}`,
      );
    } catch (error) {
      storeFailure(error, this.#services);
    }
  }

  close(): void {
    clearInterval(this.#timer);
  }
}
