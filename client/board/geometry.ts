import type { Size, Square } from "../../shared/base/grid.ts";

/** Where the visible squares lie on the canvas, in device pixels. */
export interface Layout extends Size {
  /** The first visible square; `rows` and `cols` count the visible ones. */
  first: Square;
  cell: number;
  left: number;
  top: number;
  /** The height of the edge numbers; 0 for none. */
  font: number;
}

export interface Box {
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  /** The smallest that the edge numbers may be. */
  leastFont?: number;
}

/** A comfortable square for a finger, in CSS pixels. */
const ZOOMED_CELL = 34;

/** Large enough to read, and small enough to see some squares ahead. */
export const FOLLOWED_CELL = 25;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Fits the whole board in the box or, given `zoom`, as much as fits around that square. */
export function layOut(
  size: Size,
  box: Box,
  labels: boolean,
  zoom: Square | null = null,
  zoomedCell = ZOOMED_CELL,
): Layout {
  const rough = zoom
    ? zoomedCell * box.ratio
    : Math.min(box.width / (size.cols + 1), box.height / (size.rows + 1));
  const least = Math.max(box.leastFont || 10 * box.ratio, Math.min(box.width / 90, box.height / 45));
  const font = labels ? Math.round(Math.max(least, Math.min(rough * 0.46, box.height / 22))) : 0;
  const gutter = {
    left: font * (0.62 * String(size.rows - 1).length + 0.7),
    top: font * 1.6,
    end: font * 0.5,
  };
  const width = box.width - gutter.left - gutter.end;
  const height = box.height - gutter.top - gutter.end;
  const fit = zoom ? rough : Math.min(width / size.cols, height / size.rows);
  // Whole pixels keep the grid sharp, but would waste too much of the box on tiny squares.
  const cell = fit >= 12 ? Math.floor(fit) : Math.max(fit, 0.1);
  const rows = zoom ? clamp(Math.floor(height / cell), 1, size.rows) : size.rows;
  const cols = zoom ? clamp(Math.floor(width / cell), 1, size.cols) : size.cols;
  return {
    first: {
      row: clamp(Math.round((zoom?.row ?? 0) - (rows - 1) / 2), 0, size.rows - rows),
      col: clamp(Math.round((zoom?.col ?? 0) - (cols - 1) / 2), 0, size.cols - cols),
    },
    rows,
    cols,
    cell,
    font,
    left: Math.round(gutter.left + (width - cols * cell) / 2),
    top: Math.round(gutter.top + (height - rows * cell) / 2),
  };
}

/** The top left corner of a square, which may be fractional while it glides. */
export function cornerOf(layout: Layout, { row, col }: Square): [x: number, y: number] {
  return [
    layout.left + (col - layout.first.col) * layout.cell,
    layout.top + (row - layout.first.row) * layout.cell,
  ];
}

export function centreOf(layout: Layout, { row, col }: Square): [x: number, y: number] {
  return cornerOf(layout, { row: row + 0.5, col: col + 0.5 });
}

export function isVisible({ first, rows, cols }: Layout, { row, col }: Square): boolean {
  return row >= first.row && row < first.row + rows && col >= first.col && col < first.col + cols;
}

export function squareAt(layout: Layout, x: number, y: number): Square | null {
  const row = Math.floor((y - layout.top) / layout.cell);
  const col = Math.floor((x - layout.left) / layout.cell);
  if (row < 0 || col < 0 || row >= layout.rows || col >= layout.cols) return null;
  return { row: row + layout.first.row, col: col + layout.first.col };
}
