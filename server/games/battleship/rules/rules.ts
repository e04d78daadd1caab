import type { Square } from "../../../../shared/base/grid.ts";
import type { BattleshipStatus } from "../../../../shared/games/battleship.ts";
import { applyChanges } from "../../../../shared/view.ts";
import type { GameMap } from "../../../map-file/read.ts";

export interface Battle extends BattleshipStatus {
  /** The hidden map, of `~` and `B`. */
  ships: string[];
  /** What the player knows, in `~`, `M` and `H`. */
  board: string[];
}

export const MESSAGES = {
  hit: "HIT!",
  miss: "MISS!",
  not_coordinates: "ERROR: Not a valid set of coordinates",
  illegal_row: "ERROR: Illegal row",
  illegal_column: "ERROR: Illegal column",
  out_of_bounds: "ERROR: Out of bounds",
  already_shot: "ERROR: Already shot in that position",
} as const;

export type ShotOutcome = keyof typeof MESSAGES;

/** An entry's count of words, and its first two as numbers: NaN where one is not a whole number. */
export interface Aim extends Square {
  words: number;
}

export function countTargets(rows: readonly string[]): number {
  return rows.reduce((count, row) => count + row.split("B").length - 1, 0);
}

export function defaultShots(rows: readonly string[]): number {
  const squares = rows.reduce((count, row) => count + row.length, 0);
  return Math.max(Math.ceil((squares * 3) / 5), countTargets(rows));
}

export function beginBattle({ rows, shots = defaultShots(rows) }: GameMap): Battle {
  const board = rows.map((row) => "~".repeat(row.length));
  return { ships: rows, board, shotsLeft: shots, hits: 0, targets: countTargets(rows) };
}

/** Takes what Java's `Integer.parseInt` takes from a student's keyboard. */
function parseJavaInt(word = ""): number {
  const value = /^[+-]?[0-9]+$/.test(word) ? Number(word) : Number.NaN;
  return value >= -(2 ** 31) && value < 2 ** 31 ? value | 0 : Number.NaN;
}

export function readAim(input: string): Aim {
  const words = input.match(/\S+/g) ?? [];
  return { words: words.length, row: parseJavaInt(words[0]), col: parseJavaInt(words[1]) };
}

/** Undefined off the map. */
export function squareAt(grid: readonly string[], { row, col }: Square): string | undefined {
  return grid[row]?.[col];
}

export function isShip({ ships }: Battle, square: Square): boolean {
  return squareAt(ships, square) === "B";
}

export function fire(battle: Battle, square: Square): Battle {
  const hit = isShip(battle, square);
  return {
    ...battle,
    board: applyChanges(battle.board, [[square.row, square.col, hit ? "H" : "M"]]),
    shotsLeft: battle.shotsLeft - 1,
    hits: battle.hits + Number(hit),
  };
}

export function revealShips({ ships, board }: Pick<Battle, "ships" | "board">): string[] {
  return board.map((text, row) => text.replace(/~/g, (_, col: number) => ships[row]?.[col] ?? "~"));
}
