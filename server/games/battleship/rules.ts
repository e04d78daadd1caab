import type { BattleshipStatus } from "../../../shared/game.ts";
import { applyChanges } from "../../../shared/view.ts";
import type { Step } from "../../engine/definition.ts";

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
type EntryError = Exclude<ShotOutcome, "hit" | "miss">;

export function countTargets(rows: readonly string[]): number {
  return rows.reduce((count, row) => count + row.split("B").length - 1, 0);
}

export function defaultShots(rows: readonly string[]): number {
  const squares = rows.reduce((count, row) => count + row.length, 0);
  return Math.max(Math.ceil((squares * 3) / 5), countTargets(rows));
}

/** Takes what Java's `Integer.parseInt` takes from a student's keyboard. */
function parseJavaInt(word: string): number | null {
  const value = /^[+-]?[0-9]+$/.test(word) ? Number(word) : Number.NaN;
  return value >= -(2 ** 31) && value < 2 ** 31 ? value | 0 : null;
}

/** The square that an entry names, or the first check that it fails. Needs only the public board. */
export function aim(board: readonly string[], input: string): { row: number; col: number } | EntryError {
  const words = input.match(/\S+/g) ?? [];
  if (words.length !== 2) return "not_coordinates";
  const [row = null, col = null] = words.map(parseJavaInt);
  if (row === null) return "illegal_row";
  if (col === null) return "illegal_column";
  const square = board[row]?.[col];
  if (square === undefined) return "out_of_bounds";
  return square === "~" ? { row, col } : "already_shot";
}

export function fire(battle: Battle, input: string): Step<Battle, ShotOutcome> {
  const target = aim(battle.board, input);
  if (typeof target === "string") return { world: battle, outcome: target };
  const hit = battle.ships[target.row]?.[target.col] === "B";
  const world = {
    ...battle,
    board: applyChanges(battle.board, [[target.row, target.col, hit ? "H" : "M"]]),
    shotsLeft: battle.shotsLeft - 1,
    hits: battle.hits + Number(hit),
  };
  return { world, outcome: hit ? "hit" : "miss" };
}

export function revealShips({ ships, board }: Pick<Battle, "ships" | "board">): string[] {
  return board.map((text, row) => text.replace(/~/g, (_, col: number) => ships[row]?.[col] ?? "~"));
}
