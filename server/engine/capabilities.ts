import type { Square } from "../../shared/base/grid.ts";
import type { HouseRules, Transition, View } from "../../shared/game.ts";
import type { RandomMapOptions } from "../../shared/maps.ts";
import type { Debrief, Hint, Solution } from "../../shared/workshop.ts";
import type { Random } from "../base/random.ts";
import type { GameMap, MapFormat } from "../map-file/read.ts";
import type { ProgramChecks } from "./program-checks.ts";

/** How many positions a solver may hold before it answers `unknown`. */
export const STATE_BUDGET = 400_000;

/** What a coach is given of a game: the public view, never the map. */
export type Moment = Pick<View, "seq" | "board" | "status" | "rules" | "reason">;

export type GeneratorOptions = RandomMapOptions & { rules?: HouseRules };

/** The map's rows, or why the options cannot be met. */
export type Generated = { rows: string[]; refusal?: undefined } | { rows?: undefined; refusal: string };

/** One option of a map generator, as the command line takes it. */
export type GeneratorFlag = { name: string; value: string; usual: string | number | number[] } & (
  | { choices: readonly string[] }
  /** A whole number from 1 to `most`; with `list`, several, and the words for what was expected. */
  | { most: number; list?: string }
);

/** What the rest of the server may ask of a game. Callers test for an optional member, never for a kind. */
export interface Capabilities {
  format: MapFormat;
  /** Whether a transition counts on a leaderboard. */
  isMove(transition: Transition): boolean;
  /** What a class may predict of an entry. */
  predictions: string[];
  /** The prediction that an entry's last outcome proves right. */
  predictionFor(outcome: string): string;
  /** The one spelling of a move that a crowd may vote for, or null if it is none. */
  canonicalMove(board: readonly string[], input: string): string | null;

  /** The square of the board that an entry names, if it names one. */
  aimOf?(board: readonly string[], input: string): Square | null;
  /** Hides the same pieces in new places. */
  deal?: {
    /** Null if no layout turned up. */
    once(rows: readonly string[], random: Random): string[] | null;
    isPossible(rows: readonly string[], random: Random): boolean;
  };
  /** The board with what the map hides, for the host's own screen. */
  reveal?(map: GameMap, board: string[]): string[];
  /** Undoes `reveal`: the board with only what its player found. */
  conceal?(board: string[]): string[];
  /** For a game with pieces that move by themselves. */
  enemies?: {
    /** What the one on a square is called, or null if there is none. */
    nameAt(board: readonly string[], square: Square): string | null;
    /** Where the one that was on `from` is after an entry whose last transition is `last`; null if it was destroyed. */
    squareAfter(last: Transition, from: Square): Square | null;
  };
  /** From a valid map. */
  solve?(map: GameMap, budget?: number): Solution;
  /** Set by the one game whose maps are solved when a request or a command names no game. */
  isUsuallySolved?: true;
  /** For a moment that awaits an entry. */
  hint?(moment: Moment): Hint;
  /** `turns` are the moments at which a lost game awaited an entry, in order. */
  debrief?(turns: readonly Moment[]): Debrief;
  /** How to start, read and judge a student's own program of the game. */
  program?: ProgramChecks;
  generate?: {
    flags: GeneratorFlag[];
    /** `onTry` hears the count of the maps that it has rejected. */
    map(options: GeneratorOptions, random: Random, onTry?: (rejected: number) => void): Generated;
  };
}
