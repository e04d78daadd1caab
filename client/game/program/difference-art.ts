import type { Square } from "../../../shared/base/grid.ts";
import type { BoardArt } from "../../board/art.ts";
import { centreOf, cornerOf } from "../../board/geometry.ts";
import { type Overlay, strokeEdged } from "../../board/overlay.ts";

export interface Differences extends Overlay {
  squares: readonly Square[];
}

const COLOUR = "#ff3df0";
/** More rings than this would hide the board. */
const MOST_RINGED = 8;
/** Among more columns than this, the back row cannot find one outlined square. */
const RINGED_FROM = 17;

/** A game's art, which also marks the squares of an overlay of `Differences`. */
export function withDifferences(art: BoardArt): BoardArt {
  return {
    ...art,
    draw(frame, scene) {
      const { pen, layout } = frame;
      const { cell } = layout;
      const { squares } = scene.overlay as Differences;
      pen.fillStyle = `${COLOUR}99`;
      for (const square of squares) pen.fillRect(...cornerOf(layout, square), cell, cell);
      art.draw(frame, scene);
      const ringed = layout.cols >= RINGED_FROM && squares.length <= MOST_RINGED;
      const radius = Math.max(cell * 0.95, layout.font * 0.6);
      for (const square of squares) {
        pen.beginPath();
        if (ringed) pen.arc(...centreOf(layout, square), radius, 0, 2 * Math.PI);
        else pen.roundRect(...cornerOf(layout, square), cell, cell, cell * 0.14);
        strokeEdged(pen, COLOUR, ringed ? radius * 0.2 : cell * 0.08);
      }
    },
  };
}
