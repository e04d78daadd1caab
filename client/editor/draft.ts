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
  /** What the file had where it was read as `?`, by `placeKey`. */
  unknown?: Record<string, string>;
  /** The file's own first line, until it is mended. */
  sizeLine?: string;
  /** What each piece covered when it was put down, which comes back when it moves on. */
  covered?: Record<string, string>;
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
  return { ...draft, size, rows, sizeLine: undefined };
}

/** Like `resized`, but it cuts only blank squares. What else lies beyond `size` stays, as a problem to mend. */
export function withSize(draft: MapDraft, size: Size): MapDraft {
  const { blank } = editingOf(draft.kind);
  const used = draft.rows.map(
    (text, row) => [...text].findLastIndex((symbol, col) => symbol !== blank({ row, col })) + 1,
  );
  const length = Math.max(size.rows, used.findLastIndex((count) => count > 0) + 1);
  const rows = Array.from({ length }, (_, row) =>
    padRow(draft, row, size.cols).slice(0, Math.max(size.cols, used[row] ?? 0)),
  );
  return { ...draft, size, rows, sizeLine: undefined };
}

/** The size that the rows have, if the size line gives it with the columns first. */
export function swappedSize(draft: MapDraft): Size | null {
  const size = { rows: draft.size.cols, cols: draft.size.rows };
  return editingOf(draft.kind).resizable && isRagged(draft) && !isRagged({ ...draft, size }) ? size : null;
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
  if (!(symbol in pieces)) return withSymbol(draft, square, symbol);
  const under = draft.covered?.[symbol] ?? "";
  // A covered piece may have been put down elsewhere since.
  const returns = under && !(under in pieces && findAll(draft.rows, under).length > 0);
  const cleared = others.reduce((each, at) => withSymbol(each, at, returns ? under : blank(at)), draft);
  const covered = { ...draft.covered, [symbol]: draft.rows[square.row]?.[square.col] ?? "" };
  return { ...withSymbol(cleared, square, symbol), covered };
}

export function newDraft(kind: Kind, size = editingOf(kind).size): MapDraft {
  const empty = resized({ kind, size, rows: [], fileName: `${kind}.txt` }, size);
  return Object.entries(editingOf(kind).pieces ?? {}).reduce(
    (draft, [symbol, square]) => painted(draft, square, symbol),
    empty,
  );
}

export function placeKey({ row, col }: Square): string {
  return `${row} ${col}`;
}

/** The squares that hold none of the game's symbols, each with what it holds, in reading order. */
export function unknownIn({ rows, unknown }: MapDraft): (Square & { text: string })[] {
  return findAll(rows, "?").map((square) => ({ ...square, text: unknown?.[placeKey(square)] ?? "?" }));
}

/** The file, with whatever has not been mended still as it was typed. */
export function textOf(draft: MapDraft): string {
  const { kind, rows, size, sizeLine } = draft;
  const cells = unknownIn(draft).reverse();
  const text = FACTS[kind].writeMap(rows, size).replaceAll("?", () => cells.pop()?.text ?? "?");
  return sizeLine === undefined ? text : sizeLine + text.slice(text.indexOf("\n"));
}

/** The rows to draw: missing ones are there, but empty. An unknown symbol is written over water. */
export function boardOf({ kind, rows, size }: MapDraft): string[] {
  const water = editingOf(kind).brushes.charAt(0);
  const length = Math.max(rows.length, size.rows);
  return Array.from({ length }, (_, row) => rows[row]?.replaceAll("?", water) ?? "");
}

/** Where a problem of `textOf(draft)` lies, if on one square. */
export function squareOf(draft: MapDraft, { line, column }: Problem): Square | null {
  if (!line || !column) return null;
  const { locate } = editingOf(draft.kind);
  const { row } = locate(line, column);
  // An unknown cell of several characters pushes the rest of its line along.
  let pushed = 0;
  for (const { col } of findAll([draft.rows[row] ?? ""], "?")) {
    if (col >= locate(line, column - pushed).col) break;
    pushed += [...(draft.unknown?.[placeKey({ row, col })] ?? "?")].length - 1;
  }
  return locate(line, column - pushed);
}
