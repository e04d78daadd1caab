import { Access } from "../access/access.ts";
import type { AppParts } from "../access/parts.ts";
import { Classes } from "../classroom/classes.ts";
import { MapLibrary } from "../library/library.ts";
import { MapSources } from "../library/map-sources.ts";
import { type Services, storeFailure } from "../log/services.ts";
import { Bots } from "../play/bots.ts";
import { Games } from "../play/games.ts";
import { Workers } from "../workers/workers.ts";

const HOUR_MS = 3_600_000;

/** Wires together everything that runs on top of the log. */
export class App implements AppParts {
  readonly services: Services;
  readonly workers = new Workers();
  readonly bots: Bots;
  readonly maps: MapSources;
  readonly games: Games;
  readonly classes: Classes;
  readonly access: Access;
  readonly #retention: NodeJS.Timeout;

  constructor(services: Services, ownMaps: string | undefined) {
    this.services = services;
    this.maps = new MapSources(new MapLibrary(ownMaps), services.limits, this.workers);
    this.bots = new Bots(this.workers, services);
    this.games = new Games(
      services,
      (code) => this.classes.open(code),
      (game) => this.bots.attend(game),
    );
    this.classes = new Classes(this.games, this.maps, services);
    this.access = new Access(this.games, this.classes, services);
    this.#retention = setInterval(() => void this.removeExpired(), HOUR_MS).unref();
  }

  async removeExpired(): Promise<void> {
    const { log, limits, now } = this.services;
    if (limits.retentionDays === 0) return;
    try {
      for (const stream of await log.removeOlderThan(now() - limits.retentionDays * 24 * HOUR_MS)) {
        const [kind, id = ""] = stream.split(":");
        await (kind === "game" ? this.games : this.classes).noticeRemoval(id);
      }
    } catch (error) {
      storeFailure(error, this.services);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#retention);
    this.classes.close();
    this.bots.close();
    this.games.close();
    await this.services.log.close();
    await this.workers.close();
  }
}
