import type { HouseRules, Kind, Transition } from "../../shared/game.ts";
import type { Listing } from "../../shared/presenting.ts";
import type { GameMap } from "../map-file/read.ts";
import type { PrintedRecord } from "./program-history.ts";

/** Whose game it is, within a class. */
export interface ClassLink {
  code: string;
  round: number;
  student?: string;
  /** Whether entries are broadcast, as the host's are in a demo. */
  echo?: boolean;
}

export interface Origin {
  type: "created";
  time: number;
  kind: Kind;
  /** Null where only a class's tokens open the game. */
  tokenHash: string | null;
  class?: ClassLink;
  /** For a game made before its map: those that it gets unless the map comes with others. */
  rules?: HouseRules;
}

/** The stored format of a game: see docs/storage.md before changing it. */
export type GameRecord =
  | Origin
  | { type: "loaded"; map: GameMap | null; transitions: Transition[] }
  | { type: "listed"; listing: Listing }
  | { type: "command"; id: string; input: string; transitions: Transition[] }
  | PrintedRecord
  | { type: "bot"; pace: number | null }
  /** Null once the game that followed has been deleted. */
  | { type: "next"; game: string | null };
