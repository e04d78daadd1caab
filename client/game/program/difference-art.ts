import type { Square } from "../../../shared/base/grid.ts";
import type { BoardArt, Frame } from "../../board/art.ts";
import { cornerOf } from "../../board/geometry.ts";
import { type Overlay, strokeEdged } from "../../board/overlay.ts";

export interface Differences extends Overlay {
  squares: readonly Square[];
}

const COLOUR = "#ff3df0";
/** Around more squares than this, a bold outline would hide the board. */
const MOST_BOLD = 8;

/** Outlines the squares from outside, so that none is covered, and those that touch share one outline. */
function drawOutline({ pen, layout }: Frame, squares: readonly Square[]): void {
  const { cell, font } = layout;
  const trace = (): void => {
    for (const square of squares) pen.rect(...cornerOf(layout, square), cell, cell);
  };
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, pen.canvas.width, pen.canvas.height);
  trace();
  pen.clip("evenodd");
  pen.beginPath();
  trace();
  strokeEdged(pen, COLOUR, squares.length > MOST_BOLD ? cell * 0.16 : Math.max(cell * 0.2, font * 0.55));
  pen.restore();
}

/** A game's art, which also marks the squares of an overlay of `Differences`. */
export function withDifferences(art: BoardArt): BoardArt {
  return {
    ...art,
    draw(frame, scene) {
      const { pen, layout } = frame;
      const { cell } = layout;
      const { squares } = scene.overlay as Differences;
      pen.fillStyle = `${COLOUR}73`;
      for (const square of squares) pen.fillRect(...cornerOf(layout, square), cell, cell);
      art.draw(frame, scene);
      if (squares.length > 0) drawOutline(frame, squares);
    },
  };
}
