import { sizeOf } from "../../shared/base/grid.ts";
import { type Scene, STILL } from "./art.ts";
import { layOut } from "./geometry.ts";
import { drawScene } from "./scene.ts";

/** In pixels: the longer side, which is enough for a slide, and the smallest square. */
const LONGER_SIDE = 1920;
const SMALLEST_CELL = 16;
const PAPER = "#fff";

/** The whole board with its numbers as a PNG, the same whatever the screen and its theme. */
export function pictureOfBoard(scene: Scene): Promise<Blob> {
  const size = sizeOf(scene.board);
  const cell = Math.max(SMALLEST_CELL, LONGER_SIDE / (Math.max(size.rows, size.cols) + 1));
  const [width, height] = [Math.round(cell * (size.cols + 1)), Math.round(cell * (size.rows + 1))];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, width, height);
    const layout = layOut(size, { width, height, ratio: 1 }, true);
    drawScene({ pen, layout, motion: STILL, progress: 1 }, scene, "light", null);
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      pen && blob ? resolve(blob) : reject(new Error("This browser could not draw the picture.")),
    ),
  );
}
