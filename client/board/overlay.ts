import { type Direction, type Square, STEPS } from "../../shared/base/grid.ts";
import { centreOf, cornerOf, type Layout } from "./geometry.ts";

/** Weights are relative: the largest of a list is drawn strongest. */
export interface Overlay {
  heat?: readonly (Square & { weight: number; label?: string })[];
  /** Around the player's piece; `wait` is a ring on it. */
  arrows?: readonly { direction: Direction | "wait"; weight: number; label?: string }[];
  /** Squares in the order visited, the start first. A square repeated is a wait. */
  route?: readonly Square[];
  marks?: readonly (Square & { tone?: keyof typeof TONES; label?: string })[];
}

type Pen = CanvasRenderingContext2D;

export const INK = "#0a1c2e";
const GOLD = "#ffd25e";
const TONES = { chosen: GOLD, own: "#fff", good: "#5df2a6", bad: "#ff5d73" };

/** Strokes the current path in a colour, edged so that it shows on any background. */
export function strokeEdged(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = INK;
  pen.lineWidth = width * 1.7;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function write(pen: Pen, text: string | undefined, x: number, y: number, cell: number): void {
  if (!text || cell < 12) return;
  const size = cell * Math.min(0.52, 1.35 / text.length);
  pen.font = `800 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.strokeStyle = INK;
  pen.lineWidth = size * 0.26;
  pen.strokeText(text, x, y);
  pen.fillStyle = "#fff";
  pen.fillText(text, x, y);
}

function heaviest(items: readonly { weight: number }[]): number {
  return items.reduce((most, { weight }) => Math.max(most, weight), 0);
}

/** Heat shows in size as well as in colour. */
function drawHeat(pen: Pen, layout: Layout, heat: NonNullable<Overlay["heat"]>): void {
  const most = heaviest(heat);
  for (const square of heat) {
    if (square.weight <= 0) continue;
    const share = square.weight / most;
    const [x, y] = centreOf(layout, square);
    // A label would hide a small patch.
    const side = layout.cell * (square.label ? 0.68 + 0.26 * share : 0.24 + 0.7 * share);
    pen.fillStyle = `hsl(${52 - 34 * share} 100% ${68 - 12 * share}% / ${0.8 + 0.2 * share})`;
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, side * 0.18);
    pen.fill();
  }
}

function drawArrows(pen: Pen, layout: Layout, piece: Square, arrows: NonNullable<Overlay["arrows"]>): void {
  const most = heaviest(arrows);
  const { cell } = layout;
  const [x, y] = centreOf(layout, piece);
  for (const { direction, weight, label } of arrows) {
    if (weight <= 0) continue;
    const share = weight / most;
    const colour = share === 1 ? GOLD : "#fff";
    pen.beginPath();
    if (direction === "wait") {
      pen.arc(x, y, cell * 0.6, 0, 2 * Math.PI);
      strokeEdged(pen, colour, cell * (0.05 + 0.12 * share));
      write(pen, label, x + cell * 0.85, y - cell * 0.85, cell * 1.2);
      continue;
    }
    const { row, col } = STEPS[direction];
    const at = (along: number, across: number): [number, number] => [
      x + cell * (col * along - row * across),
      y + cell * (row * along + col * across),
    ];
    const [tip, half] = [1.4 + 0.7 * share, 0.1 + 0.17 * share];
    const side = [
      [0.62, half],
      [tip - 0.55, half],
      [tip - 0.55, half + 0.22],
    ] as const;
    for (const [along, across] of side) pen.lineTo(...at(along, across));
    pen.lineTo(...at(tip, 0));
    for (const [along, across] of [...side].reverse()) pen.lineTo(...at(along, -across));
    pen.closePath();
    strokeEdged(pen, colour, cell * 0.06);
    pen.fillStyle = colour;
    pen.fill();
    write(pen, label, ...at((0.62 + tip) / 2 - 0.1, 0), cell * 1.2);
  }
}

function drawRoute(pen: Pen, layout: Layout, route: readonly Square[]): void {
  pen.beginPath();
  for (const square of route) pen.lineTo(...centreOf(layout, square));
  strokeEdged(pen, GOLD, layout.cell * 0.11);
  route.forEach((square, index) => {
    const previous = route[index - 1];
    if (!previous) return;
    const waits = previous.row === square.row && previous.col === square.col;
    pen.beginPath();
    pen.arc(...centreOf(layout, square), layout.cell * (waits ? 0.28 : 0.06), 0, 2 * Math.PI);
    strokeEdged(pen, GOLD, layout.cell * (waits ? 0.07 : 0.12));
  });
}

/** Goes beneath the pieces, which must stay readable. */
export function drawUnderlay(pen: Pen, layout: Layout, { heat, route }: Overlay): void {
  if (heat) drawHeat(pen, layout, heat);
  if (route) drawRoute(pen, layout, route);
}

export function drawOverlay(pen: Pen, layout: Layout, overlay: Overlay, piece: Square | undefined): void {
  if (piece && overlay.arrows) drawArrows(pen, layout, piece, overlay.arrows);
  // Above the pieces, or a count would be lost under one.
  for (const square of overlay.heat ?? [])
    if (square.weight > 0) write(pen, square.label, ...centreOf(layout, square), layout.cell);
  for (const mark of overlay.marks ?? []) {
    const { cell } = layout;
    pen.beginPath();
    pen.roundRect(...cornerOf(layout, mark), cell, cell, cell * 0.14);
    strokeEdged(pen, TONES[mark.tone ?? "chosen"], Math.max(2, cell * 0.07));
    write(pen, mark.label, ...centreOf(layout, mark), cell);
  }
}
