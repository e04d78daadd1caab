import "./array.css";
import type { VNode } from "preact";
import { type Square, sizeOf } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
import { GAMES } from "../../games/index.ts";
import { type Extent, type Limit, windowOn } from "./arrange.ts";
import { useBox } from "./box.ts";

/** Of a larger array, only the part about the pointer or the last change is shown. */
const ROWS: Limit = { whole: 20, part: 14 };
const COLUMNS: Limit = { whole: 60, part: 24 };
/** The least room for a cell, in em. */
const CELL: Extent = { width: 0.7, height: 1.15 };
const LARGEST_TEXT = 0.06;
const SMALLEST_INDEX = 0.025;

interface ArrayProps {
  view: View;
  /** The moment before, whose cells the last step changed. */
  before: View | undefined;
  /** The map as it was loaded. */
  rows: readonly string[];
  pointer: Square | null;
}

/** In em. */
export function arrayExtent(board: readonly string[]): Extent {
  const { rows, cols } = sizeOf(board);
  return {
    width: windowOn(0, cols, COLUMNS)[1] * CELL.width + `${rows - 1}`.length * 0.6 + 0.9,
    height: (windowOn(0, rows, ROWS)[1] + 1) * CELL.height,
  };
}

export function cellAt({ kind, board }: View, loaded: readonly string[], { row, col }: Square): string {
  const shown = board[row]?.[col] ?? "";
  return GAMES[kind].array?.cell(shown, loaded[row]?.[col] ?? "") ?? shown;
}

function range([start, end]: [number, number]): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

/** What the assignment's program holds, with its indices. */
export function ArrayGrid({ view, before, rows: loaded, pointer }: ArrayProps): VNode {
  const [ref, box] = useBox<HTMLDivElement>();
  const { array } = GAMES[view.kind];
  const cellOf = (moment: View, row: number, col: number): string => cellAt(moment, loaded, { row, col });
  const changed = (row: number, col: number): boolean =>
    before?.board[row] !== undefined && cellOf(before, row, col) !== cellOf(view, row, col);

  const size = sizeOf(view.board);
  const firstChange = view.board
    .flatMap((text, row) => (before?.board[row] === text ? [] : [...text].map((_, col) => ({ row, col }))))
    .find(({ row, col }) => changed(row, col));
  const focus = pointer ?? firstChange;
  const rows = range(windowOn(focus?.row ?? 0, size.rows, ROWS));
  const cols = range(windowOn(focus?.col ?? 0, size.cols, COLUMNS));

  const extent = arrayExtent(view.board);
  const font = Math.min(box.width / extent.width, box.height / extent.height, innerHeight * LARGEST_TEXT);
  const height = Math.min(box.height / (rows.length + 1), font * 1.6);
  const width = Math.min(CELL.width * font + (box.width - extent.width * font) / cols.length, height * 1.2);
  const indexFont = Math.min(font, Math.max(font * 0.66, innerHeight * SMALLEST_INDEX));
  const indexWidth = indexFont * (`${cols.at(-1)}`.length * 0.6 + 0.5);
  const step = cols.length <= 10 ? 1 : ([1, 2, 5].find((each) => each * width >= indexWidth) ?? 10);
  // The pointed column's index always shows, and pushes its neighbours aside.
  const isNumbered = (col: number): boolean =>
    col === pointer?.col ||
    (col % step === 0 && !(step > 1 && pointer && Math.abs(col - pointer.col) * width < indexWidth));
  const tones = new Map(array?.key.map(([value, , tone]) => [value, tone]));

  return (
    <div ref={ref} class="array" style={{ "--shape": extent.width / extent.height }}>
      <table
        aria-label="The program's array"
        translate={false}
        style={{
          fontSize: `${font}px`,
          "--across": `${width}px`,
          "--down": `${height}px`,
          "--index": `${indexFont}px`,
        }}
      >
        <thead>
          <tr>
            <td />
            {cols.map((col) => (
              <th key={col} scope="col" data-lit={col === pointer?.col}>
                <span class={isNumbered(col) ? undefined : "visually-hidden"}>{col}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row" data-lit={row === pointer?.row}>
                {row}
              </th>
              {cols.map((col) => {
                const cell = cellOf(view, row, col);
                const [inRow, inCol] = [row === pointer?.row, col === pointer?.col];
                return (
                  <td
                    key={col}
                    data-tone={tones.get(cell)}
                    data-changed={changed(row, col) || undefined}
                    data-pointed={inRow && inCol ? "cell" : inRow || inCol ? "line" : undefined}
                  >
                    {cell}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function ArrayKey({ view }: { view: View }): VNode {
  return (
    <p class="array-key">
      {GAMES[view.kind].array?.key.map(([value, meaning, tone]) => (
        <span key={value}>
          <code data-tone={tone}>{value}</code> {meaning}
        </span>
      ))}
      <span data-changed>changed</span>
    </p>
  );
}
