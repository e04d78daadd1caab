import { findAll, type Size, type Square, sameSquare } from "../../shared/base/grid.ts";
import type { Kind } from "../../shared/game.ts";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import type { Problem } from "../../shared/workshop.ts";
import type { Editing } from "../game-module/module.ts";
import { GAMES } from "../games/index.ts";

/** The map being edited. The rows of a broken file need not match `size`, and may hold `?`. */
export interface MapDraft {
  kind: Kind;
  size: Size;
  rows: string[];
  fileName: string;
}

export const EDITABLE = KINDS.filter((kind) => GAMES[kind].editing);

export function editingOf(kind: Kind): Editing {
  const { editing } = GAMES[kind];
  if (!editing) throw new Error(`${FACTS[kind].title} maps cannot be edited here.`);
  return editing;
}

function padRow({ kind, rows }: MapDraft, row: number, cols: number): string {
  let text = rows[row] ?? "";
  while (text.length < cols) text += editingOf(kind).blank({ row, col: text.length });
  return text;
}

/** Cuts and pads the rows to `size`. */
export function resized(draft: MapDraft, size: Size): MapDraft {
  const rows = Array.from({ length: size.rows }, (_, row) =>
    padRow(draft, row, size.cols).slice(0, size.cols),
  );
  return { ...draft, size, rows };
}

export function isRagged({ size, rows }: MapDraft): boolean {
  return rows.length !== size.rows || rows.some((text) => text.length !== size.cols);
}

function withSymbol(draft: MapDraft, { row, col }: Square, symbol: string): MapDraft {
  const rows = [...draft.rows];
  while (rows.length <= row) rows.push(padRow(draft, rows.length, draft.size.cols));
  const text = padRow({ ...draft, rows }, row, col + 1);
  rows[row] = text.slice(0, col) + symbol + text.slice(col + 1);
  return { ...draft, rows };
}

/** The same draft if nothing changes. Painting a square that a broken file lacks adds it. */
export function painted(draft: MapDraft, square: Square, symbol: string): MapDraft {
  const { pieces = {}, blank } = editingOf(draft.kind);
  const beyond = square.row >= draft.size.rows || square.col >= draft.size.cols;
  if (beyond && draft.rows[square.row]?.[square.col] === undefined) return draft;
  const others = (symbol in pieces ? findAll(draft.rows, symbol) : []).filter(
    (other) => !sameSquare(other, square),
  );
  if (others.length === 0 && draft.rows[square.row]?.[square.col] === symbol) return draft;
  const cleared = others.reduce((each, other) => withSymbol(each, other, blank(other)), draft);
  return withSymbol(cleared, square, symbol);
}

export function newDraft(kind: Kind, size = editingOf(kind).size): MapDraft {
  const empty = resized({ kind, size, rows: [], fileName: `${kind}.txt` }, size);
  return Object.entries(editingOf(kind).pieces ?? {}).reduce(
    (draft, [symbol, square]) => painted(draft, square, symbol),
    empty,
  );
}

export function textOf({ kind, rows, size }: MapDraft): string {
  return FACTS[kind].writeMap(rows, size);
}

/** The rows to draw: missing ones are there, but empty. */
export function boardOf({ rows, size }: MapDraft): string[] {
  return Array.from({ length: Math.max(rows.length, size.rows) }, (_, row) => rows[row] ?? "");
}

/** Where a problem of `textOf(draft)` lies, if on one square. */
export function squareOf(kind: Kind, { line, column }: Problem): Square | null {
  return line && column ? editingOf(kind).locate(line, column) : null;
}
