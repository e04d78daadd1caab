import { Access } from "../access/access.ts";
import type { AppParts } from "../access/parts.ts";
import { Classes } from "../classroom/live/classes.ts";
import { MapLibrary } from "../library/library.ts";
import { MapSources } from "../library/map-sources.ts";
import { Retention } from "../log/retention.ts";
import type { Services } from "../log/services.ts";
import { Bots } from "../play/bots.ts";
import { Games } from "../play/games.ts";
import { Workers } from "../workers/workers.ts";

/** Wires together everything that runs on top of the log. */
export class App implements AppParts {
  readonly services: Services;
  readonly workers = new Workers();
  readonly bots: Bots;
  readonly maps: MapSources;
  readonly games: Games;
  readonly classes: Classes;
  readonly access: Access;
  readonly retention: Retention;

  constructor(services: Services, ownMaps: string | undefined, wallClock: () => number) {
    this.services = services;
    const library = new MapLibrary(ownMaps, (bytes) => this.workers.run("survey", bytes, true));
    this.maps = new MapSources(library, services.limits, this.workers);
    const bundled = new MapSources(new MapLibrary(), services.limits, this.workers);
    this.bots = new Bots(this.workers, services);
    this.games = new Games(
      services,
      (code) => this.classes.find(code),
      (game) => this.bots.attend(game),
    );
    this.classes = new Classes(this.games, bundled, services);
    this.access = new Access(this.games, this.classes, { all: this.maps, bundled }, services);
    this.retention = new Retention(services, wallClock);
  }

  async close(): Promise<void> {
    this.retention.close();
    this.classes.close();
    this.bots.close();
    this.games.close();
    await this.services.log.close();
    await this.workers.close();
  }
}
