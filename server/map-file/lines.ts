import type { Size } from "../../shared/base/grid.ts";
import { MAX_MAP_SIDE } from "../../shared/base/map-text.ts";
import type { Report } from "./report.ts";

export interface Cell {
  text: string;
  line: number;
  /** Counts characters, from 1. */
  column: number;
}

/** A line that holds something, split at its separators. */
export interface Line {
  number: number;
  text: string;
  words: Cell[];
}

const SEPARATOR = /[\s,;]/;

export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** Pairs of quotes at the edges of cells are a spreadsheet's; any other quote is a wrong symbol. */
function blankOutQuotes(text: string): string {
  if (!text.includes('"')) return text;
  return text.replace(/(?<=^|[\s,;])"([^"]*)"(?=$|[\s,;])/g, " $1 ");
}

function splitWords(text: string, line: number): Cell[] {
  const words: Cell[] = [];
  let word: Cell | null = null;
  let column = 0;
  for (const character of text) {
    column++;
    if (SEPARATOR.test(character)) word = null;
    else if (word) word.text += character;
    else {
      word = { text: character, line, column };
      words.push(word);
    }
  }
  return words;
}

function forgiveLayout(text: string, unquoted: string, line: number, report: Report): void {
  const content = unquoted.trim();
  if (unquoted !== text) report.forgive("quotes", { line });
  if (/^\s/.test(text)) report.forgive("indentation", { line, column: 1 });
  if (text.trimEnd() !== text) report.forgive("trailing_space", { line });
  if (/^[,;]|[,;]$/.test(content)) report.forgive("empty_cells", { line });
  if (/[\u00a0\u2007\u202f]/.test(text)) report.forgive("no_break_space", { line });
}

export function readLines(fileText: string, report: Report): Line[] {
  const lines: Line[] = [];
  splitLines(fileText).forEach((text, index) => {
    const line = index + 1;
    const unquoted = blankOutQuotes(text);
    const words = splitWords(unquoted, line);
    if (words.length === 0) report.forgive("blank_line", { line });
    else if (lines.length === 0 && words.length === 1 && words[0]?.text.toLowerCase() === "sep=") {
      report.forgive("sep_line", { line });
    } else {
      forgiveLayout(text, unquoted, line, report);
      lines.push({ number: line, text, words });
    }
  });
  return lines;
}

/** One cell for each character. */
export function spellOut(words: readonly Cell[]): Cell[] {
  return words.flatMap(({ text, line, column }) =>
    [...text].map((character, offset) => ({ text: character, line, column: column + offset })),
  );
}

/** Whether the line's words are joined by anything but `separator`. */
export function usesOtherSeparators({ text, words }: Line, separator: string): boolean {
  return !text.startsWith(words.map((word) => word.text).join(separator), (words[0]?.column ?? 1) - 1);
}

/** Reads `8 7`, `8,7` or `8 x 7`. */
export function readSize({ words }: Line): Size | null {
  if (words.length > 3) return null;
  const match = /^\+?(\d+)(?: | ?[x×] ?)\+?(\d+)$/i.exec(words.map((word) => word.text).join(" "));
  const size = { rows: Number(match?.[1]), cols: Number(match?.[2]) };
  return size.rows > 0 && size.cols > 0 ? size : null;
}

export function measure(lines: readonly Line[], countCells: (line: Line) => number): Size {
  return { rows: lines.length, cols: lines.reduce((most, line) => Math.max(most, countCells(line)), 0) };
}

export function refuseIfTooLarge({ rows, cols }: Size, report: Report, line?: number): boolean {
  if (rows <= MAX_MAP_SIDE && cols <= MAX_MAP_SIDE) return false;
  const cause = `expected at most ${MAX_MAP_SIDE} rows and ${MAX_MAP_SIDE} columns, found ${rows} by ${cols}`;
  report.error("too_large", cause, line === undefined ? {} : { line });
  return true;
}

/** Reports each row of the wrong length and a wrong number of rows. */
export function checkShape(
  grid: readonly Cell[][],
  { rows, cols }: Size,
  report: Report,
  countNote?: string,
): void {
  report.size = { rows, cols };
  const misfits = grid.filter((cells) => cells.length !== cols);
  for (const cells of misfits) {
    const last = cells.at(-1);
    if (!last) continue;
    const column = cells[cols]?.column ?? last.column + [...last.text].length;
    const cause = `expected ${cols} cells in this row, found ${cells.length}`;
    report.error("row_length", cause, { line: last.line, column });
  }
  if (grid.length !== rows) {
    const line = (grid[rows] ?? grid.at(-1))?.[0]?.line;
    const cause = `expected ${rows} rows, found ${grid.length}${countNote ? `; ${countNote}` : ""}`;
    report.error("row_count", cause, line ? { line } : {});
  }
}

export function placeOf({ line, column }: Cell): { line: number; column: number } {
  return { line, column };
}
