import { findAll, type Square } from "../../../shared/base/grid.ts";
import type { Frame } from "../../board/art.ts";
import { centreOf, clamp, isVisible } from "../../board/geometry.ts";
import { INK } from "../../board/overlay.ts";
import { type Sprite, stamp } from "../../board/sprites.ts";
import { EXIT, PIRATE, SHARK, WARSHIP } from "./sprites.ts";

/** The last is drawn on top. */
const MARKED: [symbol: string, sprite: Sprite, colour: string][] = [
  ["$", SHARK, "#b4c8d9"],
  ["X", EXIT, "#c9ffe3"],
  ["P", PIRATE, "#ffd25e"],
  ["B", WARSHIP, "#ff8f80"],
  ["P", PIRATE, "#ffd25e"],
];

/** Where only part of the sea shows, a pin at its edge points to each piece beyond it, and to the exit. */
export function drawOutOfSight(frame: Frame, board: readonly string[]): void {
  const { pen, layout } = frame;
  const { first, rows, cols, cell } = layout;
  for (const [symbol, sprite, colour] of MARKED) {
    for (const square of findAll(board, symbol).filter((each) => !isVisible(layout, each))) {
      const edge: Square = {
        row: clamp(square.row, first.row + 0.2, first.row + rows - 1.2),
        col: clamp(square.col, first.col + 0.2, first.col + cols - 1.2),
      };
      const bearing = Math.atan2(square.row - edge.row, square.col - edge.col);
      const [x, y] = centreOf(layout, edge);
      pen.beginPath();
      pen.arc(x, y, cell * 0.4, bearing + 0.9, bearing - 0.9);
      pen.lineTo(x + Math.cos(bearing) * cell * 0.7, y + Math.sin(bearing) * cell * 0.7);
      pen.closePath();
      pen.fillStyle = colour;
      pen.fill();
      pen.strokeStyle = INK;
      pen.lineWidth = cell * 0.06;
      pen.stroke();
      stamp(frame, sprite, edge, { size: 0.58 });
    }
  }
}
