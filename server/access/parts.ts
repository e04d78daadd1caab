import type { Classes } from "../classroom/live/classes.ts";
import type { MapSources } from "../library/map-sources.ts";
import type { Services } from "../log/services.ts";
import type { Bots } from "../play/bots.ts";
import type { Games } from "../play/games.ts";
import type { Workers } from "../workers/workers.ts";
import type { Access } from "./access.ts";

/** All that runs on top of the log, as HTTP and the socket see it. */
export interface AppParts {
  readonly services: Services;
  readonly workers: Workers;
  readonly bots: Bots;
  readonly maps: MapSources;
  readonly games: Games;
  readonly classes: Classes;
  readonly access: Access;
}
