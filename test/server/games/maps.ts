import { readFileSync } from "node:fs";
import { readMap } from "../../../server/games/maps.ts";

export const GOOD1 = readFileSync("maps/battleship/good1.txt", "utf8");
export const OPEN_WATER = readFileSync("maps/pirates/open-water.txt", "utf8");
export const CLEAN = { battleship: GOOD1, pirates: OPEN_WATER };

export const read = (kind, file, options = {}) => readMap(kind, Buffer.from(file), options);
export const rowsOf = (kind, name) => read(kind, readFileSync(`maps/${kind}/${name}.txt`)).map.rows;

/** Rewrites one line, counted from 1. */
export function editLine(text, line, edit) {
  const lines = text.split("\n");
  return lines.with(line - 1, edit(lines[line - 1])).join("\n");
}

/** A Pirates file with one cell rewritten; rows and columns count from 0. */
export function withCell(text, row, col, cell) {
  return editLine(text, row + 1, (line) => line.split(" ").with(col, cell).join(" "));
}
