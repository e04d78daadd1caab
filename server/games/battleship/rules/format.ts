import type { Size } from "../../../../shared/base/grid.ts";
import { MAX_MAP_SIDE } from "../../../../shared/base/map-text.ts";
import { battleship } from "../../../../shared/games/battleship.ts";
import { NOT_UTF8, UNREADABLE } from "../../../base/text.ts";
import { gridCheck, readersCheck } from "../../../map-file/checks.ts";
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
import type { GameMap, MapFormat, ReadOptions } from "../../../map-file/read.ts";
import { faultAt, type Place, type Report } from "../../../map-file/report.ts";
import { countTargets, defaultShots } from "./rules.ts";

const LOOK_ALIKE_TILDES = "\u02dc\u223c\uff5e";
const WATER = new RegExp(`[~${LOOK_ALIKE_TILDES}]`);
const ROW = new RegExp(`^[~Bb${LOOK_ALIKE_TILDES}]+$`);

interface Layout {
  size: Size;
  rowLines: Line[];
}

function isRow(line: Line | undefined): boolean {
  return line?.words.every((word) => ROW.test(word.text)) ?? false;
}

function countCells(line: Line): number {
  return line.words.reduce((count, word) => count + [...word.text].length, 0);
}

function commonest(values: readonly number[]): number {
  const count = (value: number): number => values.filter((each) => each === value).length;
  return values.reduce((best, value) => (count(value) > count(best) ? value : best));
}

/** A title may itself be two numbers, so the size line is the first of those that best fit the line below them. */
function findSizeLine(lines: readonly Line[]): number {
  let best = { index: -1, fit: -1 };
  lines.forEach((line, index) => {
    const size = readSize(line);
    if (!size) return;
    const below = lines[index + 1];
    const fit =
      below && !readSize(below) ? 1 + 2 * Number(isRow(below)) + Number(countCells(below) === size.cols) : 0;
    if (fit > best.fit) best = { index, fit };
  });
  return best.index;
}

function readLayout(lines: Line[], report: Report): Layout | null {
  const first = { line: lines[0]?.number ?? 1 };
  const sizeIndex = findSizeLine(lines);
  const sizeLine = lines[sizeIndex];
  const size = sizeLine && readSize(sizeLine);
  if (size) {
    if (sizeIndex > 0) report.forgive("title", first);
    if (!sizeLine.text.includes(`${size.rows} ${size.cols}`))
      report.forgive("size_line", { line: sizeLine.number });
    return refuseIfTooLarge(size, report, sizeLine.number)
      ? null
      : { size, rowLines: lines.slice(sizeIndex + 1) };
  }
  if (!isRow(lines[0])) {
    refuseIfTooLarge(measure(lines.filter(isRow), countCells), report);
    const cause =
      'expected a size line of two positive whole numbers, such as "8 7", or a row of ~ and B; found neither';
    // A line with a word in it is a title, where any byte may stand.
    const garbled = lines.find(({ text }) => text.includes(UNREADABLE) && !/[ac-z]{2}/i.test(text));
    report.error("bad_header", garbled ? NOT_UTF8 : cause, garbled ? { line: garbled.number } : first);
    return null;
  }
  report.forgive("no_size_line", first);
  if (refuseIfTooLarge(measure(lines, countCells), report)) return null;
  return { size: { rows: lines.length, cols: commonest(lines.map(countCells)) }, rowLines: lines };
}

function readSquare(cell: Cell, report: Report): string {
  if (cell.text === "~" || cell.text === "B") return cell.text;
  if (cell.text === "b") {
    report.forgive("lower_case", placeOf(cell));
    return "B";
  }
  if (LOOK_ALIKE_TILDES.includes(cell.text)) {
    report.forgive("look_alike", placeOf(cell));
    return "~";
  }
  return report.unknownSymbol("~ or B", cell);
}

function readGrid(lines: Line[], report: Report, options: ReadOptions): { map: GameMap; places?: Place[][] } {
  const layout = readLayout(lines, report);
  if (!layout) return { map: { rows: salvageRows(lines, report) } };

  const separated = layout.rowLines.find((line) => usesOtherSeparators(line, ""));
  if (separated) report.forgive("separators", { line: separated.number });
  const grid = layout.rowLines.map((line) => spellOut(line.words));
  const rows = grid.map((cells) => cells.map((cell) => readSquare(cell, report)).join(""));
  checkShape(grid, layout.size, report);
  const places = options.listing ? grid.map((cells) => cells.map(placeOf)) : undefined;
  return { map: { rows, shots: options.shots ?? defaultShots(rows) }, places };
}

/** With no size to go by, the rows begin at the first line that could be one, so that none is dropped. */
function salvageRows(lines: Line[], report: Report): string[] {
  const first = lines.findIndex((line) => isRow(line) || WATER.test(line.text));
  if (first < 0) return [];
  const rowLines = lines.slice(first);
  const { rows, cols } = measure(rowLines, countCells);
  if (Math.max(rows, cols) > MAX_MAP_SIDE) return rowLines.map(draftRow);
  report.asTyped.sizeLine = lines[first - 1]?.text;
  return rowLines.map(({ words }) =>
    spellOut(words)
      .map((cell) => readSquare(cell, report))
      .join(""),
  );
}

function draftRow({ words }: Line): string {
  return words.map((word) => word.text.toUpperCase().replace(/[^B]/g, "~")).join("");
}

export const battleshipFormat: MapFormat = {
  title: battleship.title,
  readGrid,
  write: battleship.writeMap,
  checks: [
    readersCheck("bad_header", "bad size line"),
    gridCheck("no_ships", "no ships", ({ rows }) =>
      countTargets(rows) === 0
        ? [faultAt("expected at least one B, found none, so there is nothing to sink")]
        : [],
    ),
    gridCheck("too_few_shots", "too few shots", ({ rows, shots = defaultShots(rows) }) => {
      const targets = countTargets(rows);
      return shots < targets
        ? [faultAt(`the map has ${targets} ship squares, so it cannot be won with ${shots} shots`)]
        : [];
    }),
    readersCheck("too_crowded", "too crowded to deal"),
  ],
  resembles: (lines) => lines.length > 0 && lines.filter(isRow).length * 2 >= lines.length,
};
