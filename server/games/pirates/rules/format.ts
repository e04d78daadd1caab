import { pirates, SEA_SIZE, SEA_SYMBOLS } from "../../../../shared/games/pirates.ts";
import { UNREADABLE } from "../../../base/text.ts";
import {
  type Cell,
  checkShape,
  type Line,
  measure,
  placeOf,
  readSize,
  refuseIfTooLarge,
  spellOut,
  usesOtherSeparators,
} from "../../../map-file/lines.ts";
import type { GameMap, MapFormat } from "../../../map-file/read.ts";
import type { Place, Report } from "../../../map-file/report.ts";
import { MAP_CHECKS } from "./map-checks.ts";

function cellsOf({ words }: Line): Cell[] {
  return words.length === 1 ? spellOut(words) : words;
}

/** A byte that is not UTF-8 counts as a letter, unless the line has a row's worth of digits. */
function isTitle({ text }: Line): boolean {
  const mayBeRow = text.replace(/\D/g, "").length >= SEA_SIZE.cols;
  return /\p{L}\p{M}*\p{L}/u.test(mayBeRow ? text : text.replaceAll(UNREADABLE, "x"));
}

/** The lines below any title and size line, or null if the size line is beyond the limit. */
function findRowLines(lines: Line[], report: Report): Line[] | null {
  for (const [index, line] of lines.entries()) {
    // A run-together row with one stray space is two numbers as well, but far longer ones.
    const size = line.words.every((word) => word.text.length <= 10) ? readSize(line) : null;
    if (isTitle(line)) report.forgive("title", { line: line.number });
    else if (size && refuseIfTooLarge(size, report, line.number)) return null;
    else if (size?.rows === SEA_SIZE.rows && size.cols === SEA_SIZE.cols) {
      report.forgive("size_line", { line: line.number });
    } else return lines.slice(index);
  }
  return [];
}

function readSquare(cell: Cell, report: Report): string {
  if (/^[0-5]$/.test(cell.text)) return SEA_SYMBOLS.charAt(Number(cell.text));
  return report.unknownSymbol("a number from 0 to 5", cell);
}

function readGrid(lines: Line[], report: Report): { map: GameMap; places?: Place[][] } {
  const rowLines = findRowLines(lines, report);
  if (!rowLines) return { map: { rows: [] } };
  const hasSizeLine = report.warnings.some(({ code }) => code === "size_line");
  const extent = measure(rowLines, (line) => cellsOf(line).length);
  if (!hasSizeLine && refuseIfTooLarge(extent, report)) return { map: { rows: [] } };

  const odd = rowLines.find((line) => line.words.length === 1 || usesOtherSeparators(line, " "));
  if (odd) report.forgive("separators", { line: odd.number });
  const grid = rowLines.map(cellsOf);
  const rows = grid.map((cells) => cells.map((cell) => readSquare(cell, report)).join(""));
  // A spreadsheet's "#REF!" in the first row turns that row into a title.
  const lostRow = lines.slice(0, -rowLines.length).find(({ words }) => words.length === SEA_SIZE.cols);
  const note = lostRow && `line ${lostRow.number} contains a word, so it was read as a title`;
  checkShape(grid, SEA_SIZE, report, note);
  return { map: { rows }, places: grid.map((cells) => cells.map(placeOf)) };
}

function isRow(line: Line): boolean {
  return line.words.every((word) => /^\d+$/.test(word.text)) && cellsOf(line).length > 2;
}

export const piratesFormat: MapFormat = {
  title: pirates.title,
  readGrid,
  write: pirates.writeMap,
  checks: MAP_CHECKS,
  resembles: (lines) => lines.length > 2 && lines.filter(isRow).length * 2 >= lines.length,
};
