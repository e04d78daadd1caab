import { findAll, type Square } from "../../../shared/grid.ts";
import { isInWall, SEA_SIZE, SEA_SYMBOLS, writePiratesMap } from "../../../shared/map-text.ts";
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
} from "../../map-file/lines.ts";
import type { GameMap, MapFormat } from "../../map-file/read.ts";
import { type Place, quoteCell, type Report } from "../../map-file/report.ts";
import { inRange } from "./rules.ts";

const PIECES: [symbol: string, name: string][] = [
  ["P", "pirate ship (5)"],
  ["B", "battleship (3)"],
  ["X", "escape position (4)"],
];

type Locate = (square: Square) => Place;

function cellsOf({ words }: Line): Cell[] {
  return words.length === 1 ? spellOut(words) : words;
}

/** The lines below any title and size line, or null if the size line is beyond the limit. */
function findRowLines(lines: Line[], report: Report): Line[] | null {
  for (const [index, line] of lines.entries()) {
    // A run-together row with one stray space is two numbers as well, but far longer ones.
    const size = line.words.every((word) => word.text.length <= 10) ? readSize(line) : null;
    if (/\p{L}\p{M}*\p{L}/u.test(line.text)) report.forgive("title", { line: line.number });
    else if (size && refuseIfTooLarge(size, report, line.number)) return null;
    else if (size?.rows === SEA_SIZE.rows && size.cols === SEA_SIZE.cols) {
      report.forgive("size_line", { line: line.number });
    } else return lines.slice(index);
  }
  return [];
}

function readSquare(cell: Cell, report: Report): string {
  if (/^[0-5]$/.test(cell.text)) return SEA_SYMBOLS.charAt(Number(cell.text));
  report.error(
    "unknown_symbol",
    `expected a number from 0 to 5, found ${quoteCell(cell.text)}`,
    placeOf(cell),
  );
  return "?";
}

function checkPieces(rows: readonly string[], locate: Locate, report: Report): void {
  for (const [symbol, name] of PIECES) {
    const found = findAll(rows, symbol);
    if (found.length === 1) continue;
    report.error("piece_count", `expected one ${name}, found ${found.length}`, found[1] && locate(found[1]));
  }
  const [ship] = findAll(rows, "P");
  const [battleship] = findAll(rows, "B");
  if (ship && battleship && inRange(ship, battleship)) {
    report.error("start_in_range", "the pirate ship starts next to the battleship, in range", locate(ship));
  }
}

function checkPerimeter(rows: readonly string[], locate: Locate, report: Report): void {
  rows.forEach((text, row) => {
    [...text].forEach((symbol, col) => {
      const inWall = isInWall(row, col);
      if (inWall && !"*X?".includes(symbol)) {
        const cause = `expected an iceberg (1) in the outer wall, found ${SEA_SYMBOLS.indexOf(symbol)}`;
        report.error("open_perimeter", cause, locate({ row, col }));
      } else if (!inWall && symbol === "X") {
        const cause = "expected the escape position (4) in the outer wall, found it inside";
        report.error("open_perimeter", cause, locate({ row, col }));
      }
    });
  });
}

function readGrid(lines: Line[], report: Report): GameMap {
  const rowLines = findRowLines(lines, report);
  if (!rowLines) return { rows: [] };
  const hasSizeLine = report.warnings.some(({ code }) => code === "size_line");
  const extent = measure(rowLines, (line) => cellsOf(line).length);
  if (!hasSizeLine && refuseIfTooLarge(extent, report)) return { rows: [] };

  const odd = rowLines.find((line) => line.words.length === 1 || usesOtherSeparators(line, " "));
  if (odd) report.forgive("separators", { line: odd.number });
  const grid = rowLines.map(cellsOf);
  const rows = grid.map((cells) => cells.map((cell) => readSquare(cell, report)).join(""));
  const locate: Locate = ({ row, col }) => {
    const cell = grid[row]?.[col];
    return cell ? placeOf(cell) : {};
  };
  // A spreadsheet's "#REF!" in the first row turns that row into a title.
  const lostRow = lines.slice(0, -rowLines.length).find(({ words }) => words.length === SEA_SIZE.cols);
  const note = lostRow && `line ${lostRow.number} contains a word, so it was read as a title`;
  if (checkShape(grid, SEA_SIZE, report, note)) checkPerimeter(rows, locate, report);
  checkPieces(rows, locate, report);
  return { rows };
}

function isRow(line: Line): boolean {
  return line.words.every((word) => /^\d+$/.test(word.text)) && cellsOf(line).length > 2;
}

export const piratesFormat: MapFormat = {
  title: "Pirates",
  readGrid,
  write: writePiratesMap,
  resembles: (lines) => lines.length > 2 && lines.filter(isRow).length * 2 >= lines.length,
};
