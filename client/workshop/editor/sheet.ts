import type { Kind } from "../../../shared/game.ts";
import { findAll, type Square } from "../../../shared/grid.ts";
import {
  isInWall,
  SEA_SIZE,
  SEA_SYMBOLS,
  writeBattleshipMap,
  writePiratesMap,
} from "../../../shared/map-text.ts";
import type { Problem } from "../../../shared/workshop.ts";
import type { Size } from "../../board/geometry.ts";

/** The map being edited. The rows of a broken file need not match `size`, and may hold `?`. */
export interface Sheet {
  kind: Kind;
  size: Size;
  rows: string[];
  fileName: string;
}

interface Canvas {
  size: Size;
  /** The symbols that can be painted. Each one's index is its key. */
  brushes: string;
  /** Symbols of which a map has one, so that painting it moves it. */
  unique: string;
  /** Where a new map has them. */
  pieces: [symbol: string, row: number, col: number][];
  blank(square: Square): string;
  write(rows: string[], size: Size): string;
  /** The square at a line and column of the written file. */
  locate(line: number, column: number): Square;
}

export const CANVASES: Record<Kind, Canvas> = {
  battleship: {
    size: { rows: 10, cols: 10 },
    brushes: "~B",
    unique: "",
    pieces: [],
    blank: () => "~",
    write: writeBattleshipMap,
    locate: (line, column) => ({ row: line - 2, col: column - 1 }),
  },
  pirates: {
    size: SEA_SIZE,
    brushes: SEA_SYMBOLS,
    unique: "BXP",
    pieces: [
      ["B", 7, 3],
      ["P", 7, 15],
      ["X", 7, 29],
    ],
    blank: ({ row, col }) => (isInWall(row, col) ? "*" : " "),
    write: writePiratesMap,
    locate: (line, column) => ({ row: line - 1, col: Math.floor(column / 2) }),
  },
};

function padRow({ kind, rows }: Sheet, row: number, cols: number): string {
  let text = rows[row] ?? "";
  while (text.length < cols) text += CANVASES[kind].blank({ row, col: text.length });
  return text;
}

/** Cuts and pads the rows to `size`. */
export function resized(sheet: Sheet, size: Size): Sheet {
  const rows = Array.from({ length: size.rows }, (_, row) =>
    padRow(sheet, row, size.cols).slice(0, size.cols),
  );
  return { ...sheet, size, rows };
}

export function isRagged({ size, rows }: Sheet): boolean {
  return rows.length !== size.rows || rows.some((text) => text.length !== size.cols);
}

function withSymbol(sheet: Sheet, { row, col }: Square, symbol: string): Sheet {
  const rows = [...sheet.rows];
  while (rows.length <= row) rows.push(padRow(sheet, rows.length, sheet.size.cols));
  const text = padRow({ ...sheet, rows }, row, col + 1);
  rows[row] = text.slice(0, col) + symbol + text.slice(col + 1);
  return { ...sheet, rows };
}

/** The same sheet if nothing changes. Painting a square that a broken file lacks adds it. */
export function painted(sheet: Sheet, square: Square, symbol: string): Sheet {
  const { unique, blank } = CANVASES[sheet.kind];
  const beyond = square.row >= sheet.size.rows || square.col >= sheet.size.cols;
  if (beyond && sheet.rows[square.row]?.[square.col] === undefined) return sheet;
  const others = (unique.includes(symbol) ? findAll(sheet.rows, symbol) : []).filter(
    ({ row, col }) => row !== square.row || col !== square.col,
  );
  if (others.length === 0 && sheet.rows[square.row]?.[square.col] === symbol) return sheet;
  const cleared = others.reduce((each, other) => withSymbol(each, other, blank(other)), sheet);
  return withSymbol(cleared, square, symbol);
}

export function newSheet(kind: Kind, size = CANVASES[kind].size): Sheet {
  const empty = resized({ kind, size, rows: [], fileName: `${kind}.txt` }, size);
  return CANVASES[kind].pieces.reduce(
    (sheet, [symbol, row, col]) => painted(sheet, { row, col }, symbol),
    empty,
  );
}

export function textOf({ kind, rows, size }: Sheet): string {
  return CANVASES[kind].write(rows, size);
}

/** The rows to draw: missing ones are there, but empty. */
export function boardOf({ rows, size }: Sheet): string[] {
  return Array.from({ length: Math.max(rows.length, size.rows) }, (_, row) => rows[row] ?? "");
}

/** Where a problem of `textOf(sheet)` lies, if on one square. */
export function squareOf(kind: Kind, { line, column }: Problem): Square | null {
  return line && column ? CANVASES[kind].locate(line, column) : null;
}
