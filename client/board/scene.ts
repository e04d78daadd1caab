import { findAll, type Square } from "../../shared/base/grid.ts";
import type { Frame, Motion, Scene } from "./art.ts";
import { centreOf, cornerOf, isVisible } from "./geometry.ts";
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

/** Goes beneath the pieces. */
function drawBeams({ pen, layout }: Frame, at: Square): void {
  const [x, y] = cornerOf(layout, at);
  const { left, top, cell } = layout;
  pen.fillStyle = "#ffffff4d";
  pen.fillRect(left, y, x - left + cell, cell);
  pen.fillRect(x, top, cell, y - top + cell);
}

function drawPointer({ pen, layout }: Frame, at: Square): void {
  const [x, y] = centreOf(layout, at);
  const reach = Math.max(layout.cell * 0.5, layout.font * 0.5);
  pen.beginPath();
  pen.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, reach * 0.2);
  strokeEdged(pen, "#ffd25e", Math.max(2.5, Math.min(reach * 0.18, layout.font * 0.25)));
}

export function litSquare({ cursor, pointer, lit }: Scene, motion: Motion): Square | null {
  return cursor ?? pointer ?? (lit === undefined ? (motion.shot?.at ?? null) : lit);
}

export function drawScene(frame: Frame, scene: Scene, theme: Theme, hover: Square | null): void {
  const { pen, layout } = frame;
  const { art, board } = scene;
  pen.lineJoin = pen.lineCap = "round";
  pen.textBaseline = "middle";
  drawSea(pen, layout, theme);
  if (layout.font) drawNumbers(pen, layout, theme, hover ?? litSquare(scene, frame.motion));
  pen.save();
  outlineSea(pen, layout);
  pen.clip();
  if (hover) {
    pen.fillStyle = "#ffffff38";
    pen.fillRect(...cornerOf(layout, hover), layout.cell, layout.cell);
  }
  if (scene.pointer) drawBeams(frame, scene.pointer);
  if (scene.overlay) drawUnderlay(pen, layout, scene.overlay);
  art.draw(frame, scene);
  const [piece] = art.piece && scene.overlay?.arrows ? findAll(board, art.piece) : [];
  if (scene.overlay) drawOverlay(pen, layout, scene.overlay, piece);
  if (scene.cursor) drawSight(frame, scene.cursor);
  pen.restore();
  if (scene.pointer && isVisible(layout, scene.pointer)) drawPointer(frame, scene.pointer);
}
