import type { BoardArt } from "../../board/art.ts";
import { centreOf, cornerOf } from "../../board/geometry.ts";
import { strokeEdged } from "../../board/overlay.ts";

const COLOUR = "#ff3df0";
/** More rings than this would hide the board. */
const MOST_RINGED = 6;

/** A game's art, with the overlay's marks made loud enough for the back row: a small square's outline is not. */
export function withDifferences(art: BoardArt): BoardArt {
  return {
    ...art,
    draw(frame, scene) {
      const { pen, layout } = frame;
      const marks = scene.overlay?.marks ?? [];
      pen.fillStyle = `${COLOUR}99`;
      for (const mark of marks) pen.fillRect(...cornerOf(layout, mark), layout.cell, layout.cell);
      art.draw(frame, scene);
      if (marks.length > MOST_RINGED || layout.cell > layout.font * 2) return;
      for (const mark of marks) {
        const radius = Math.max(layout.cell * 1.05, layout.font * 0.8);
        pen.beginPath();
        pen.arc(...centreOf(layout, mark), radius, 0, 2 * Math.PI);
        strokeEdged(pen, COLOUR, Math.max(2, radius * 0.14));
      }
    },
  };
}
