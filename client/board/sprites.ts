import type { Square } from "../../shared/base/grid.ts";
import type { Frame } from "./art.ts";
import { cornerOf } from "./geometry.ts";

/** An SVG path on a 100 by 100 square, with its fill (or none) and its outline. */
export type Layer = [path: string, fill: string | null, stroke?: string, width?: number];

export interface Sprite {
  id: number;
  layers: Layer[];
  /** For squares too small for detail. */
  plain: Layer[];
}

let spritesMade = 0;

/** Make each one once: its pictures are cached by its id. */
export function sprite(layers: Layer[], plain = layers): Sprite {
  return { id: spritesMade++, layers, plain };
}

export const FOAM = "#e8f6ff";
export const BLOCK = "M0 0h100v100H0z";
export const TILE = "M14 4h72q10 0 10 10v72q0 10-10 10H14Q4 96 4 86V14Q4 4 14 4z";

export function circle(radius: number, x = 50, y = 50): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 ? inner : outer * (index % 4 ? 0.84 : 1);
    const angle = (index * Math.PI) / points + 0.2;
    return `${50 + radius * Math.sin(angle)} ${50 - radius * Math.cos(angle)}`;
  });
  return `M${corners.join("L")}z`;
}

export const BURST = sprite(
  [
    [star(10, 47, 25), "#ff5a2b", "#5c1206", 2.5],
    [star(8, 30, 16), "#ffc533"],
    [circle(9), "#fffbe6"],
  ],
  [[BLOCK, "#ff7a33"]],
);

export const UNKNOWN = sprite([
  [TILE, "#b3237a", "#fff", 4],
  ["M35 37q1-15 16-15t15 14q0 8-8 13t-8 13M50 78v1", null, "#fff", 10],
]);

const MISSING = sprite([
  [BLOCK, "#0a1c2ecc"],
  ["M0 50L50 0M0 100L100 0M50 100l50-50", null, "#ff8fb7", 4],
]);

/** Below this many device pixels detail turns to mud, and a plain shape in a strong colour says more. */
const DETAIL_FROM = 11;
const MAX_CACHED = 300;
const cache = new Map<string, HTMLCanvasElement>();

/** A sprite drawn once at one size, and shared by every board on the page. */
function pictureOf({ id, layers, plain }: Sprite, size: number, mirrored: boolean): HTMLCanvasElement {
  const key = `${id} ${size} ${mirrored}`;
  const cached = cache.get(key);
  if (cached) return cached;
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform((mirrored ? -size : size) / 100, 0, 0, size / 100, mirrored ? size : 0, 0);
  pen.lineJoin = pen.lineCap = "round";
  for (const [outline, fill, stroke, width = 1] of size < DETAIL_FROM ? plain : layers) {
    const path = new Path2D(outline);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.stroke(path);
    }
  }
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(key, canvas);
  return canvas;
}

interface Pose {
  mirrored?: boolean;
  /** Scales the sprite for good. It is drawn afresh at that size, since stretching a picture would blur it. */
  size?: number;
  /** Scales it for a moment, as in an animation, by stretching its picture. */
  stretch?: number;
}

export function stamp({ pen, layout }: Frame, drawn: Sprite, at: Square, pose: Pose = {}): void {
  const { mirrored = false, size = 1, stretch = 1 } = pose;
  const [x, y] = cornerOf(layout, at);
  const side = Math.ceil(layout.cell);
  const picture = pictureOf(drawn, Math.round(side * size), mirrored);
  const width = Math.round(side * size * stretch);
  const inset = (side - width) / 2;
  pen.drawImage(picture, Math.round(x + inset), Math.round(y + inset), width, width);
}

/** Calls `draw` for each visible square, and hatches those that a short row lacks. */
export function eachSquare(
  frame: Frame,
  board: readonly string[],
  draw: (symbol: string, at: Square) => void,
): void {
  const { first, rows, cols } = frame.layout;
  for (let row = first.row; row < first.row + rows; row++) {
    for (let col = first.col; col < first.col + cols; col++) {
      const symbol = board[row]?.[col];
      if (symbol === undefined) stamp(frame, MISSING, { row, col });
      else draw(symbol, { row, col });
    }
  }
}
