import { SEA_SIZE } from "../../../../shared/games/pirates.ts";
import { isRuleLine, type Printed } from "../../../engine/program-checks.ts";

const { rows: ROWS, cols: COLS } = SEA_SIZE;

/** Open sea is a space, so a board is found by its wall, whose top tells how far apart the squares are. */
const STRIDES = [1, 2, 3, 4];
const IN_WALL = /[*XP$B]/;

function squaresAt(line: string, start: number, stride: number): string {
  let squares = "";
  for (let col = 0; col < COLS; col++) squares += line[start + col * stride] ?? " ";
  return squares.replace(/[.~·]/g, " ");
}

/** It may have the exit in it, and a piece that has gone astray. */
function isWall(squares: string): boolean {
  return squares.split("*").length - 1 >= COLS - 2;
}

/** Row numbers need not be of one width, so each row's ends are looked for. */
function readRow(line: string, stride: number, usualStart: number): string | null {
  const width = (COLS - 1) * stride;
  const fits = (start: number): boolean =>
    IN_WALL.test(line[start] ?? "") && IN_WALL.test(line[start + width] ?? "");
  const starts = [line.indexOf("*"), line.search(IN_WALL)].sort((a, b) => a - b);
  const start = starts.find(fits) ?? usualStart;
  return line[start] === "*" || line[start + width] === "*" ? squaresAt(line, start, stride) : null;
}

function boardAt(lines: readonly string[], top: number): string[] | null {
  const first = lines[top] ?? "";
  const start = first.search(/(?:[XP]\W{0,3})?\*\W{0,3}[*XP]/);
  if (start < 0 || top + ROWS > lines.length) return null;
  for (const stride of STRIDES) {
    const wall = squaresAt(first, start, stride);
    if (!isWall(wall)) continue;
    const rest = lines.slice(top + 1, top + ROWS).map((line) => readRow(line, stride, start));
    if (rest.every((row) => row !== null) && isWall(rest.at(-1) ?? "") && !rest.every(isWall))
      return [wall, ...rest];
  }
  return null;
}

export function readBoards(text: string): Printed {
  const printed: Printed = { boards: [], lines: [] };
  const lines = text.split("\n").filter((line) => !isRuleLine(line));
  for (let top = 0; top < lines.length; ) {
    const board = boardAt(lines, top);
    if (board) printed.boards.push(board);
    else printed.lines.push((lines[top] ?? "").trim());
    top += board ? ROWS : 1;
  }
  return printed;
}
