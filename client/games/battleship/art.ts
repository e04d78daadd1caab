import { type Square, STEPS, sameSquare } from "../../../shared/base/grid.ts";
import { diffBoards } from "../../../shared/view.ts";
import { type BoardArt, type Frame, type Motion, type Scene, STILL } from "../../board/art.ts";
import { centreOf, cornerOf } from "../../board/geometry.ts";
import { BURST, eachSquare, type Sprite, stamp, UNKNOWN } from "../../board/sprites.ts";
import { HIT, hull, MISS, TURRET, WAVE } from "./sprites.ts";

const SMALLEST_SPRITE = 5;
const RUN_COLOURS: Record<string, string> = { M: "#e8f6ff", H: "#ff7a33", B: "#b4c2cd" };

/** Squares too small for a sprite come in tens of thousands, so each run of them is one bar. A miss is a thin one. */
function drawRuns({ pen, layout }: Frame, board: readonly string[]): void {
  board.forEach((text, row) => {
    for (const { 0: run, index: col } of text.matchAll(/([^~])\1*/g)) {
      const [x, y] = cornerOf(layout, { row, col });
      const inset = run[0] === "M" ? layout.cell * 0.2 : 0;
      pen.fillStyle = RUN_COLOURS[run.charAt(0)] ?? "#ff4fb0";
      pen.fillRect(x + inset, y + inset, run.length * layout.cell - 2 * inset, layout.cell - 2 * inset);
    }
  });
}

/** Once the ships are revealed, hits are drawn on their hulls. */
function draw(frame: Frame, { board, revealed }: Scene): void {
  const { pen, layout, motion, progress } = frame;
  const isShip = (row: number, col: number): boolean => /[BH]/.test(board[row]?.[col] ?? "");
  const hullAt = ({ row, col }: Square): Sprite => {
    const sides = Object.entries(STEPS).filter(([, step]) => isShip(row + step.row, col + step.col));
    return hull(sides.map(([side]) => side).join(""));
  };
  const drawSquare = (symbol: string, at: Square): void => {
    const fresh = motion.shot && sameSquare(motion.shot.at, at);
    const stretch = fresh
      ? 1 + 0.5 * Math.sin(progress * Math.PI) * (1 - progress) - 0.6 * (1 - progress) ** 4
      : 1;
    if (symbol === "~") {
      if (layout.cell >= 20 && (at.row + at.col) % 2 === 0) stamp(frame, WAVE, at);
    } else if (symbol === "M") stamp(frame, MISS, at, { stretch });
    else if (symbol === "H" && !revealed) stamp(frame, HIT, at, { stretch });
    else if (symbol === "H" || symbol === "B") {
      stamp(frame, hullAt(at), at);
      if (symbol === "H") stamp(frame, BURST, at, { stretch: stretch * 0.9 });
      else stamp(frame, TURRET, at);
    } else stamp(frame, UNKNOWN, at);
  };
  if (layout.cell < SMALLEST_SPRITE) drawRuns(frame, board);
  else eachSquare(frame, board, drawSquare);
  if (!motion.shot) return;
  // The newest shot keeps a ring, which is how the eye finds it on a large map.
  const [x, y] = centreOf(layout, motion.shot.at);
  const radius = Math.max(layout.cell * 0.5, layout.font * 0.7);
  pen.strokeStyle = motion.shot.symbol === "H" ? "#ffb347" : "#e8f6ff";
  for (const spread of progress < 1 ? [1, 2] : layout.cell < layout.font ? [0] : []) {
    pen.globalAlpha = spread ? 1 - progress : 1;
    pen.lineWidth = radius * 0.16;
    pen.beginPath();
    pen.arc(x, y, radius * (1 + spread * progress), 0, 2 * Math.PI);
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

/** The last shot also reveals the ships, which are no part of the motion. */
function motion(before: readonly string[], after: readonly string[]): Motion {
  const [shot, another] = diffBoards(before, after).filter(
    ([, , symbol]) => symbol === "H" || symbol === "M",
  );
  return shot && !another
    ? { ...STILL, shot: { symbol: shot[2], at: { row: shot[0], col: shot[1] } } }
    : STILL;
}

export const art: BoardArt = { draw, motion };
