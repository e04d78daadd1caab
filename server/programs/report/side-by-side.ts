import { sizeOf } from "../../../shared/base/grid.ts";
import { diffBoards } from "../../../shared/view.ts";
import type { Failure } from "../judge/results.ts";

/** Boards up to this wide have room for brackets round a square. */
const MOST_SPACED = 8;
/** Two boards of this width fit 80 columns. */
const MOST_SHOWN = 30;
const MOST_LISTED = 4;

const nameOf = (symbol = " "): string => (symbol === " " ? "nothing" : symbol);

/** The boards next to each other, with the squares that differ marked, with colour or without. */
export function sideBySide(
  { expected, actual, hidden }: NonNullable<Failure["boards"]>,
  highlight: (text: string) => string,
): string[] {
  const differences = diffBoards(expected, actual);
  const differs = (row: number | null, col: number | null): boolean =>
    differences.some(([r, c]) => r === (row ?? r) && c === (col ?? c));
  const { cols } = sizeOf(expected);
  const spaced = cols <= MOST_SPACED;
  const from = Math.max(0, Math.min(cols - MOST_SHOWN, (differences[0]?.[1] ?? 0) - MOST_SHOWN / 2));
  const shown = Array.from({ length: Math.min(cols, MOST_SHOWN) }, (_, index) => from + index);
  const width = Math.max(12, spaced ? 2 * cols + 1 : shown.length);

  const across = (square: (col: number) => string): string =>
    (spaced ? ` ${shown.map(square).join(" ")}` : shown.map(square).join("")).padEnd(width);
  const rowOf = (board: string[], row: number, marks: boolean): string => {
    const marked = (col: number): boolean => marks && differs(row, col);
    const gap = (col: number): string => (marked(col) === marked(col - 1) ? " " : marked(col) ? "[" : "]");
    const squares = shown.map(
      (col) => (spaced ? gap(col) : "") + (marked(col) ? highlight : String)(board[row]?.[col] ?? " "),
    );
    return (
      squares.join("") +
      (spaced ? gap(cols) : "") +
      " ".repeat(width - (spaced ? 2 * cols + 1 : shown.length))
    );
  };

  const titled = Object.entries({
    Expected: expected,
    "Your program": actual,
    ...(spaced && hidden && { "The map file": hidden }),
  });
  const line = (label: string, part: (board: string[], title: string) => string): string =>
    titled
      .map(([title, board]) => `${label.padStart(2)} ${part(board, title)}`)
      .join("   ")
      .trimEnd();
  return [
    line("", (_, title) => `${spaced ? " " : ""}${title}`.padEnd(width)),
    ...(cols > 10 ? [line("", () => across((col) => (col % 10 === 0 ? `${col / 10}` : " ")))] : []),
    line("", () => across((col) => `${col % 10}`)),
    ...expected.flatMap((_, row) => [
      line(`${row}`, (board) => rowOf(board, row, board !== hidden)),
      ...(!spaced && differs(row, null)
        ? [line("", () => across((col) => (differs(row, col) ? "^" : " ")))]
        : []),
    ]),
    "",
    ...differences
      .slice(0, MOST_LISTED)
      .map(
        ([row, col, symbol]) =>
          `Row ${row}, column ${col}: expected ${nameOf(expected[row]?.[col])}, found ${nameOf(symbol)}.`,
      ),
    ...(differences.length > MOST_LISTED ? [`${differences.length} squares differ in all.`] : []),
  ];
}
