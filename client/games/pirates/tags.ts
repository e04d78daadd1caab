// Words on the board, each beside its square, where it hides least.
import { findAll, type Square } from "../../../shared/base/grid.ts";
import type { Frame } from "../../board/art.ts";
import { centreOf, isVisible } from "../../board/geometry.ts";
import { INK } from "../../board/overlay.ts";
import { smallScreen } from "../../board/small-screen.ts";

export interface Tag {
  at: Square;
  text: string;
  colour: string;
  /** How many squares it keeps from the middle of its own. */
  clear: number;
}

type Box = [x: number, y: number, width: number, height: number];

/** In CSS pixels. On smaller squares a word that can be read would cover the sea. */
const SMALLEST_SQUARE = 14;
/** The share of the screen's height that a word needs. */
const BACK_ROW = 0.026;
const SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;

function overlap([x, y, width, height]: Box, [x2, y2, width2, height2]: Box): number {
  const across = Math.min(x + width, x2 + width2) - Math.max(x, x2);
  const down = Math.min(y + height, y2 + height2) - Math.max(y, y2);
  return Math.max(0, across) * Math.max(0, down);
}

/** `busy` are the squares, beside those of the pieces, that must stay in view. */
export function drawTags(
  { pen, layout }: Frame,
  board: readonly string[],
  tags: Tag[],
  busy: Square[],
): void {
  const { cell, left, top, rows, cols } = layout;
  if (tags.length === 0 || cell < SMALLEST_SQUARE * devicePixelRatio) return;
  const boxOf = (square: Square): Box => {
    const [x, y] = centreOf(layout, square);
    return [x - cell / 2, y - cell / 2, cell, cell];
  };
  const taken = [...busy, ...[..."PB$X"].flatMap((symbol) => findAll(board, symbol))].map(boxOf);
  const ice = findAll(board, "*").map(boxOf);
  const sea: Box = [left, top, cols * cell, rows * cell];
  const covered = (box: Box, others: Box[]): number =>
    others.reduce((sum, other) => sum + overlap(box, other), 0);
  const cost = (box: Box): number =>
    20 * (box[2] * box[3] - overlap(box, sea)) + 10 * covered(box, taken) + covered(box, ice);

  // As large as the back row needs. A phone has no back row.
  const size = Math.max(
    cell * 0.55,
    smallScreen.value ? 0 : Math.min(cell * 1.2, innerHeight * devicePixelRatio * BACK_ROW),
  );
  pen.font = `800 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  for (const { at, text, colour, clear } of tags.filter((tag) => isVisible(layout, tag.at))) {
    const [width, height] = [pen.measureText(text).width + size * 0.7, size * 1.35];
    const [x, y] = centreOf(layout, at);
    const box = SIDES.map(([across, down]): Box => {
      const gap = (cell * clear) / Math.hypot(across, down);
      return [
        x + across * (gap + width / 2) - width / 2,
        y + down * (gap + height / 2) - height / 2,
        width,
        height,
      ];
    }).reduce((best, each) => (cost(each) < cost(best) - 1 ? each : best));
    taken.push(box);
    pen.beginPath();
    pen.roundRect(...box, size * 0.3);
    pen.fillStyle = colour;
    pen.fill();
    pen.strokeStyle = pen.fillStyle = INK;
    pen.lineWidth = size * 0.08;
    pen.stroke();
    pen.fillText(text, box[0] + width / 2, box[1] + height * 0.53);
  }
}
