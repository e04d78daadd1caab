import { findAll, type Square, sameSquare } from "../../../shared/base/grid.ts";
import { CANNON_RANGE, type PiratesReason, type PiratesStatus } from "../../../shared/games/pirates.ts";
import type { BoardArt, Frame, Motion, Scene } from "../../board/art.ts";
import { cornerOf } from "../../board/geometry.ts";
import { BURST, eachSquare, type Sprite, stamp, UNKNOWN } from "../../board/sprites.ts";
import { motion } from "./motion.ts";
import { drawOutOfSight } from "./out-of-sight.ts";
import { drawEvents, drawWakes, squareOf } from "./reason-art.ts";
import { EXIT, ICEBERGS, PIRATE, SHARK, WARSHIP } from "./sprites.ts";

/** Moving pieces overflow their squares a little, to stand out from the ice. */
const PIECE_SCALE = 1.18;
const SPRITES: Record<string, Sprite> = { P: PIRATE, B: WARSHIP, $: SHARK, X: EXIT };

/** The cannon's reach is hatched as well as red. */
function drawRange({ pen, layout }: Frame, ship: Square): void {
  const [x, y] = cornerOf(layout, { row: ship.row - CANNON_RANGE, col: ship.col - CANNON_RANGE });
  const side = layout.cell * (2 * CANNON_RANGE + 1);
  pen.save();
  pen.beginPath();
  pen.roundRect(x, y, side, side, layout.cell * 0.2);
  pen.fillStyle = "#e8232380";
  pen.fill();
  pen.strokeStyle = "#ff9a8a";
  pen.lineWidth = Math.max(1, layout.cell * 0.05);
  pen.stroke();
  pen.clip();
  pen.beginPath();
  for (let offset = 0; offset < 2 * side; offset += layout.cell / 3) {
    pen.moveTo(x + offset, y);
    pen.lineTo(x + offset - side, y + side);
  }
  pen.strokeStyle = "#ff9a8a4d";
  pen.stroke();
  pen.restore();
}

/** Also where a wreck or a shark hides it, if the rules say. */
function shipOf({ board, reason }: Scene): Square | undefined {
  return reason ? squareOf((reason as PiratesReason).ship) : findAll(board, "P")[0];
}

function draw(frame: Frame, scene: Scene): void {
  const { board, lost } = scene;
  const reason = scene.reason as PiratesReason | undefined;
  const { pen, layout, motion, progress } = frame;
  const eased = 1 - (1 - progress) ** 3;
  const glides = progress < 1 ? motion.glides : [];
  const glideTo = (at: Square): Motion["glides"][number] | undefined =>
    glides.find(({ to }) => sameSquare(to, at));
  const placeOf = (at: Square): Square => {
    const from = glideTo(at)?.from ?? at;
    return { row: from.row + (at.row - from.row) * eased, col: from.col + (at.col - from.col) * eased };
  };
  const ship = shipOf(scene);
  const [exit] = findAll(board, "X");
  const drawPiece = (symbol: string, at: Square, place = at): void => {
    if (symbol === " ") return;
    const drawn =
      symbol === "*" ? ICEBERGS[(at.row * 5 + at.col * at.col + at.col * 3) % 3] : SPRITES[symbol];
    // Enemies face the ship, and the ship faces the way out.
    const faces = symbol === "P" ? exit : "B$".includes(symbol) ? ship : undefined;
    const size = layout.font && "PB$".includes(symbol) ? PIECE_SCALE : 1;
    stamp(frame, drawn ?? UNKNOWN, place, { mirrored: faces !== undefined && faces.col < at.col, size });
  };
  for (const warship of findAll(board, "B")) drawRange(frame, placeOf(warship));
  const pieces: [string, Square][] = [];
  eachSquare(frame, board, (symbol, at) => {
    if ("PB$".includes(symbol)) pieces.push([symbol, at]);
    else drawPiece(symbol, at);
  });
  for (const hidden of (scene.status as PiratesStatus | undefined)?.sharksOnIce ?? []) {
    const at = squareOf(hidden);
    drawPiece("*", at, { ...at, row: at.row - 0.22 });
  }
  if (reason) drawWakes(frame, reason);
  if (progress < 1) {
    pen.globalAlpha = 1 - progress;
    for (const { under, to } of glides) drawPiece(under, to);
    for (const { symbol, at } of motion.fades) drawPiece(symbol, at);
    pen.globalAlpha = 1;
  }
  // With no reason to draw, the ship of a lost game burns, or leaves its ghost where it was last.
  const ghost = lost && !reason && motion.fades.find(({ symbol }) => symbol === "P");
  if (ghost) {
    pen.globalAlpha = 0.55;
    drawPiece("P", ghost.at);
    pen.globalAlpha = 1;
  }
  for (const [symbol, at] of pieces) drawPiece(symbol, at, placeOf(at));
  if (reason) drawEvents(frame, board, reason);
  else if (lost && ship)
    stamp(frame, BURST, { row: ship.row + 0.2, col: ship.col + 0.25 }, { stretch: eased });
  drawOutOfSight(frame, board);
}

export const art: BoardArt = {
  draw,
  motion,
  piece: "P",
  follow: { label: "Follow the ship", square: shipOf },
};
