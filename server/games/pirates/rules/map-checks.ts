import { findAll, type Square } from "../../../../shared/base/grid.ts";
import { isInWall, SEA_SIZE, SEA_SYMBOLS } from "../../../../shared/games/pirates.ts";
import { gridCheck } from "../../../map-file/checks.ts";
import type { NamedCheck, ReadMap } from "../../../map-file/read.ts";
import { faultAt, type Place } from "../../../map-file/report.ts";
import { inRange } from "./rules.ts";

const PIECES: [symbol: string, name: string][] = [
  ["P", "pirate ship (5)"],
  ["B", "battleship (3)"],
  ["X", "escape position (4)"],
];

function locate({ places }: ReadMap, square: Square | undefined): Place | undefined {
  return square && places?.[square.row]?.[square.col];
}

function wallFault(symbol: string, { row, col }: Square): string | null {
  if (!isInWall(row, col)) {
    return symbol === "X" ? "expected the escape position (4) in the outer wall, found it inside" : null;
  }
  return "*X?".includes(symbol)
    ? null
    : `expected an iceberg (1) in the outer wall, found ${SEA_SYMBOLS.indexOf(symbol)}`;
}

export const MAP_CHECKS: NamedCheck[] = [
  gridCheck("piece_count", "wrong piece count", ({ rows }, file) =>
    PIECES.flatMap(([symbol, name]) => {
      const found = findAll(rows, symbol);
      return found.length === 1
        ? []
        : [faultAt(`expected one ${name}, found ${found.length}`, locate(file, found[1]))];
    }),
  ),
  gridCheck("open_perimeter", "open wall", ({ rows }, file) => {
    // The wall is checked only in a grid of the right size.
    if (rows.length !== SEA_SIZE.rows || rows.some((text) => text.length !== SEA_SIZE.cols)) return [];
    return rows.flatMap((text, row) =>
      [...text].flatMap((symbol, col) => {
        const cause = wallFault(symbol, { row, col });
        return cause ? [faultAt(cause, locate(file, { row, col }))] : [];
      }),
    );
  }),
  gridCheck("start_in_range", "starts in range", ({ rows }, file) => {
    const [ship] = findAll(rows, "P");
    const [battleship] = findAll(rows, "B");
    if (!ship || !battleship || !inRange(ship, battleship)) return [];
    return [faultAt("the pirate ship starts next to the battleship, in range", locate(file, ship))];
  }),
];
