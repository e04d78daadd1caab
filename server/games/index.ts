import type { Kind } from "../../shared/game.ts";
import type { Game } from "../engine/definition.ts";
import type { LoadedMap } from "../engine/lifecycle.ts";
import { type MapReading, type ReadOptions, readMapFile } from "../map-file/read.ts";
import { battleship } from "./battleship/index.ts";
import { pirates } from "./pirates/index.ts";

export const GAMES: Record<Kind, Game> = { battleship, pirates };

/** Everything that there is to say about a map file. */
export function readMap(kind: Kind, bytes: Buffer, options: ReadOptions = {}): MapReading {
  const { format } = GAMES[kind];
  const others = Object.values(GAMES).flatMap((game) => (game.format === format ? [] : [game.format]));
  return readMapFile(format, others, bytes, options);
}

/** The map, or the one error that a game reports. */
export function loadMap(kind: Kind, bytes: Buffer, options: ReadOptions = {}): LoadedMap {
  const { draft, map, errors } = readMap(kind, bytes, options);
  return errors[0] ? { error: errors[0] } : { map: map ?? { rows: draft } };
}
