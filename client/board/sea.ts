import type { Square } from "../../shared/base/grid.ts";
import { centreOf, type Layout } from "./geometry.ts";

type Pen = CanvasRenderingContext2D;

const THEMES = {
  light: { shallow: "#1c74ad", deep: "#0f4c7f", numbers: "#33495c", lit: "#b23c0b" },
  dark: { shallow: "#124a75", deep: "#0a2c4d", numbers: "#b4c8d9", lit: "#ffd25e" },
};

export type Theme = keyof typeof THEMES;

export function outlineSea(pen: Pen, { left, top, rows, cols, cell, font }: Layout): void {
  pen.beginPath();
  pen.roundRect(left, top, cols * cell, rows * cell, Math.min(cell * 0.2, font * 0.5));
}

/** Label every square if the numbers fit, else every second, fifth, tenth… */
function labelStep(needed: number, cell: number): number {
  return [1, 2, 5, 10, 20, 50].find((step) => step * cell >= needed) ?? 100;
}

export function drawSea(pen: Pen, layout: Layout, theme: Theme): void {
  const { left, top, rows, cols, cell, first } = layout;
  const [width, height] = [cols * cell, rows * cell];
  const water = pen.createLinearGradient(0, top, 0, top + height);
  water.addColorStop(0, THEMES[theme].shallow);
  water.addColorStop(1, THEMES[theme].deep);
  pen.fillStyle = water;
  outlineSea(pen, layout);
  pen.fill();
  if (!layout.font && cell < 8) return;
  const line = Math.max(1, Math.round(cell / 60));
  const shade = (index: number): string => (index % 5 === 0 ? "#ffffff40" : "#ffffff1f");
  const step = labelStep(5, cell);
  for (let row = step; row < rows; row += step) {
    pen.fillStyle = shade((first.row + row) / step);
    pen.fillRect(left, Math.round(top + row * cell), width, line);
  }
  for (let col = step; col < cols; col += step) {
    pen.fillStyle = shade((first.col + col) / step);
    pen.fillRect(Math.round(left + col * cell), top, line, height);
  }
}

/** The numbers of `lit`, the square aimed at, always show, and push their neighbours aside. */
export function drawNumbers(pen: Pen, layout: Layout, theme: Theme, lit: Square | null): void {
  const { font, cell, first } = layout;
  const widest = String(first.col + layout.cols - 1).length;
  const axes = [
    { axis: "row", count: layout.rows, room: font * 1.02 },
    { axis: "col", count: layout.cols, room: font * (0.64 * widest + (widest > 1 ? 0.7 : 0.25)) },
  ] as const;
  for (const { axis, count, room } of axes) {
    const step = labelStep(room, cell);
    pen.textAlign = axis === "row" ? "right" : "center";
    for (let index = first[axis]; index < first[axis] + count; index++) {
      const isLit = index === lit?.[axis];
      if (!isLit && (index % step !== 0 || (lit && Math.abs(index - lit[axis]) * cell < room))) continue;
      const [x, y] = centreOf(layout, { row: index, col: index });
      pen.font = `${isLit ? 800 : 600} ${font}px system-ui, sans-serif`;
      pen.fillStyle = THEMES[theme][isLit ? "lit" : "numbers"];
      if (axis === "row") pen.fillText(String(index), layout.left - font * 0.45, y);
      else pen.fillText(String(index), x, layout.top - font * 0.75);
    }
  }
}
