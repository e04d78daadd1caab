import { findAll, type Square } from "../../shared/base/grid.ts";
import type { Frame, Scene } from "./art.ts";
import { centreOf, cornerOf } from "./geometry.ts";
import { drawOverlay, drawUnderlay, strokeEdged } from "./overlay.ts";
import { drawNumbers, drawSea, outlineSea, type Theme } from "./sea.ts";

function drawSight({ pen, layout }: Frame, at: Square): void {
  const [x, y] = centreOf(layout, at);
  const reach = Math.max(layout.cell * 0.44, layout.font * 0.6);
  pen.beginPath();
  for (const across of [-reach, reach]) {
    for (const down of [-reach, reach]) {
      pen.moveTo(x + across * 0.45, y + down);
      pen.lineTo(x + across, y + down);
      pen.lineTo(x + across, y + down * 0.45);
    }
  }
  strokeEdged(pen, "#ffd25e", Math.max(2, reach * 0.15));
}

export function drawScene(frame: Frame, scene: Scene, theme: Theme, hover: Square | null): void {
  const { pen, layout } = frame;
  const { art, board } = scene;
  pen.lineJoin = pen.lineCap = "round";
  pen.textBaseline = "middle";
  drawSea(pen, layout, theme);
  if (layout.font) drawNumbers(pen, layout, theme, hover ?? scene.cursor ?? frame.motion.shot?.at ?? null);
  pen.save();
  outlineSea(pen, layout);
  pen.clip();
  if (hover) {
    pen.fillStyle = "#ffffff38";
    pen.fillRect(...cornerOf(layout, hover), layout.cell, layout.cell);
  }
  if (scene.overlay) drawUnderlay(pen, layout, scene.overlay);
  art.draw(frame, scene);
  const [piece] = art.piece && scene.overlay?.arrows ? findAll(board, art.piece) : [];
  if (scene.overlay) drawOverlay(pen, layout, scene.overlay, piece);
  if (scene.cursor) drawSight(frame, scene.cursor);
  pen.restore();
}
