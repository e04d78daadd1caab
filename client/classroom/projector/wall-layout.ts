import type { Size } from "../../../shared/base/grid.ts";

/** Lengths are in rem. */
export interface Extent {
  width: number;
  height: number;
}

export interface WallLayout {
  pages: number;
  perPage: number;
  columns: number;
  tile: Extent;
}

export const WALL_GAP = 0.5;
/** The smallest sizes at which a name and a square can still be read, and the widest that a tile may be. */
const SMALLEST = { tile: 7, square: 0.32, progress: 11 };
const WIDEST = { board: 34, progress: 20 };
/** The name above a board, as a share of the tile's width: see wall.css. In a small tile it takes two lines. */
const CAPTION = { share: 0.34, most: 2.8 };
const PROGRESS_SHAPE = 2.5;

type BoardSize = Size | null;

function heightOf(width: number, board: BoardSize): number {
  if (!board) return width / PROGRESS_SHAPE;
  // A very tall board is narrowed within its tile.
  return width * Math.min(board.rows / board.cols, 1.5) + Math.min(width * CAPTION.share, CAPTION.most);
}

function fitting(length: number, each: number): number {
  return Math.floor((length + WALL_GAP) / (each + WALL_GAP));
}

function capacity(box: Extent, width: number, board: BoardSize): number {
  return fitting(box.width, width) * fitting(box.height, heightOf(width, board));
}

/** The fewest pages on which tiles are still readable, filled evenly with the largest tiles that fit. */
export function layOutWall(count: number, box: Extent, board: BoardSize): WallLayout {
  const least = board ? Math.max(SMALLEST.tile, board.cols * SMALLEST.square) : SMALLEST.progress;
  const pages = Math.max(1, Math.ceil(count / Math.max(1, capacity(box, least, board))));
  const perPage = Math.max(1, Math.ceil(count / pages));
  let width = Math.max(least, board ? WIDEST.board : WIDEST.progress);
  while (width > 1 && capacity(box, width, board) < perPage) width -= 0.05;
  if (capacity(box, least, board) >= perPage) width = Math.max(width, least);
  const rows = Math.ceil(perPage / Math.max(1, fitting(box.width, width)));
  return {
    pages,
    perPage,
    columns: Math.ceil(perPage / rows),
    tile: { width, height: heightOf(width, board) },
  };
}
