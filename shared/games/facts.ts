import type * as z from "zod/mini";
import type { Size } from "../base/grid.ts";
import type { Zod } from "../base/zod.ts";

/** A point that the assignment leaves open, which an instructor may read another way. */
export interface Setting<Value extends string = string> {
  label: string;
  usual: Value;
  /** What each value means, in a few words. The usual one is first. */
  choices: Record<Value, string>;
}

export interface GameSchemas<Status, Hint, MapOptions, Reason> {
  status: z.ZodMiniType<Status>;
  /** Why a step went as it did, if its rules say. */
  reason?: z.ZodMiniType<Reason>;
  /** What its coach says, if it has one. */
  hint?: z.ZodMiniType<Hint>;
  /** Further parts that the published schema names. */
  named?: Record<string, z.ZodMiniType>;
  /** The options of its map generator, if it has one. */
  mapOptions?: { [Name in keyof MapOptions]-?: z.ZodMiniType<MapOptions[Name]> };
}

/** How far one game has got. */
export interface Effort<Status> {
  status: Status;
  moves: number;
  /** What `distance` last measured. */
  distance?: number;
}

/** What the server and the pages both know of one game. It holds no rules. */
export interface GameFacts<Status, Hint = never, MapOptions = object, Reason = never> {
  title: string;
  /** The state that the machine tags as awaiting an entry. */
  awaitingState: string;
  /** The outcomes of an entry that is turned down, and so changes nothing. */
  rejections: readonly string[];
  /** The codes of its own checks of a map, in order of precedence. */
  mapErrors: readonly string[];
  /** Set if the board shows all that the map holds. Otherwise the map's file and array are kept from the room unless the host shows them. */
  mapIsPublic?: true;
  /** Whether a game is given a shot limit beside its map. */
  takesShots: boolean;
  /** The titles of its assignment's parts, from part 1 on, if students' programs of it can be checked. */
  parts?: readonly string[];
  /** Its house rules, by their names in `rules`. */
  settings?: Record<string, Setting>;
  console: {
    /** What the assignment's program prints before it opens a map. */
    opening: string[];
    /** What it prints above each board. */
    heading: string[];
    prompt(status: Status): string;
  };
  /** The figures shown beside the board. */
  stats(status: Status): [label: string, value: string][];
  /** How far the player is from the goal, if the board shows both. */
  distance?(board: readonly string[]): number | undefined;
  /** How a game that is not won stands, in a few words. */
  score(effort: Effort<Status>): string;
  /** Negative if `a` has got further than `b`, where neither has won. */
  compare(a: Effort<Status>, b: Effort<Status>): number;
  /** The file in the assignment's exact format, from rows in the console's characters. */
  writeMap(rows: readonly string[], size?: Size): string;
  schemas(zod: Zod): GameSchemas<Status, Hint, MapOptions, Reason>;
}
