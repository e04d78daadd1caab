import type { MapError } from "../../shared/errors.ts";
import type { Kind } from "../../shared/game.ts";
import { initialView } from "../../shared/view.ts";
import { present } from "../base/present.ts";
import { checksOf, leadingError } from "../map-file/checks.ts";
import {
  type GameMap,
  type MapReading,
  type ReadMap,
  type ReadOptions,
  readMapFile,
} from "../map-file/read.ts";
import { GAMES } from "./index.ts";

/** What a game makes of a map. */
export type Verdict = { map: GameMap; error?: undefined } | { map?: undefined; error: MapError };

export interface MapFindings extends Omit<MapReading, "file"> {
  /** Null if there is an error. */
  map: GameMap | null;
  errors: MapError[];
  /** The title of the game that the file seems to be for, if it is not this one. */
  otherGame: string | null;
}

function read(kind: Kind, bytes: Buffer, options: ReadOptions): MapReading {
  const { format } = GAMES[kind];
  const others = Object.values(GAMES).flatMap((game) => (game.format === format ? [] : [game.format]));
  return readMapFile(format, others, bytes, options);
}

/** The heavy part of opening a map. Its game's machine then checks it. */
export function readForPlay(kind: Kind, bytes: Buffer, options: ReadOptions = {}): ReadMap {
  const { file } = read(kind, bytes, options);
  const { faults: [first] = [], mistakenFor, listing } = file;
  // A broken file's grid can be large, and is no use: no check of it comes before the reader's own.
  return first && first.code !== "not_strict" ? { faults: [first], mistakenFor, listing } : file;
}

/** Asks the machine, for a caller that must know before there is a game. */
export function judgeMap(kind: Kind, file: ReadMap): Verdict {
  const actor = GAMES[kind].actor(initialView("", kind, 0), null);
  actor.send({ type: "LOAD", file }, 0);
  return actor.view.error ? { error: actor.view.error } : { map: present(file.map) };
}

export function loadMap(kind: Kind, bytes: Buffer, options: ReadOptions = {}): Verdict {
  return judgeMap(kind, readForPlay(kind, bytes, options));
}

/** Everything that there is to say about a map file: it runs every check, where a game stops at the first to fail. */
export function readMap(kind: Kind, bytes: Buffer, options: ReadOptions = {}): MapFindings {
  const { file, ...reading } = read(kind, bytes, options);
  const errors = checksOf(GAMES[kind].format).flatMap((check) => check.find(file));
  const [first] = errors;
  if (first && first.code !== "not_strict" && file.mistakenFor) {
    // Every cell would be a problem of its own.
    const otherGame = file.mistakenFor.other;
    return { ...reading, map: null, errors: [leadingError(first, file)], warnings: [], otherGame };
  }
  return { ...reading, map: first ? null : present(file.map), errors, otherGame: null };
}
