import type { Kind } from "../../shared/game.ts";
import { findAll, type Square, STEPS } from "../../shared/grid.ts";
import { drawNumbers, drawRange, drawSea, outlineSea, type Theme } from "./chart.ts";
import { centreOf, cornerOf, type Layout } from "./geometry.ts";
import type { Motion } from "./motion.ts";
import { drawOverlay, drawUnderlay, type Overlay, strokeEdged } from "./overlay.ts";
import { type SpriteName, sprite } from "./sprites.ts";

export interface Scene {
  kind: Kind;
  /** Rows in the console's characters. Any other character shows as `?`, and a short row's gap is hatched. */
  board: readonly string[];
  overlay?: Overlay;
  /** Draws a sight on this square. */
  cursor?: Square | null;
  /** Battleship: the game is over, so hits are drawn on their hulls. */
  revealed?: boolean;
  /** Pirates: the game is lost, so the ship burns, or leaves its ghost where it was last. */
  sunk?: boolean;
  /** No numbers and no motion, for walls of boards. */
  thumbnail?: boolean;
}

export interface Frame {
  pen: CanvasRenderingContext2D;
  layout: Layout;
  theme: Theme;
  motion: Motion;
  /** How far the motion has come, from 0 to 1. */
  progress: number;
  hover: Square | null;
}

/** Moving pieces overflow their squares a little, to stand out from the ice. */
const PIECE_SCALE = 1.18;
const SMALLEST_SPRITE = 5;
const RUN_COLOURS: Record<string, string> = { M: "#e8f6ff", H: "#ff7a33", B: "#b4c2cd" };
const PIRATE_SPRITES: Record<string, SpriteName> = { P: "pirate", B: "warship", $: "shark", X: "exit" };

function stamp({ pen, layout }: Frame, name: SpriteName, at: Square, mirrored = false, scale = 1): void {
  const [x, y] = cornerOf(layout, at);
  const side = Math.ceil(layout.cell);
  // Enlarged pieces get a sprite of their own, since stretching one would blur it.
  const image = sprite(name, scale === PIECE_SCALE ? Math.round(side * scale) : side, mirrored);
  const size = Math.round(side * scale);
  const inset = (side - size) / 2;
  pen.drawImage(image, Math.round(x + inset), Math.round(y + inset), size, size);
}

function eachSquare(
  frame: Frame,
  board: readonly string[],
  draw: (symbol: string, at: Square) => void,
): void {
  const { first, rows, cols } = frame.layout;
  for (let row = first.row; row < first.row + rows; row++) {
    for (let col = first.col; col < first.col + cols; col++) {
      const symbol = board[row]?.[col];
      if (symbol === undefined) stamp(frame, "missing", { row, col });
      else draw(symbol, { row, col });
    }
  }
}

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

function drawBattleship(frame: Frame, { board, revealed }: Scene): void {
  const { pen, layout, motion, progress } = frame;
  const isShip = (row: number, col: number): boolean => /[BH]/.test(board[row]?.[col] ?? "");
  const hullAt = ({ row, col }: Square): SpriteName => {
    const sides = Object.entries(STEPS).filter(([, step]) => isShip(row + step.row, col + step.col));
    return `hull:${sides.map(([side]) => side).join("")}`;
  };
  const drawSquare = (symbol: string, at: Square): void => {
    const fresh = motion.shot?.at.row === at.row && motion.shot.at.col === at.col;
    const scale = fresh
      ? 1 + 0.5 * Math.sin(progress * Math.PI) * (1 - progress) - 0.6 * (1 - progress) ** 4
      : 1;
    if (symbol === "~") {
      if (layout.cell >= 20 && (at.row + at.col) % 2 === 0) stamp(frame, "wave", at);
    } else if (symbol === "M") stamp(frame, "miss", at, false, scale);
    else if (symbol === "H" && !revealed) stamp(frame, "hit", at, false, scale);
    else if (symbol === "H" || symbol === "B") {
      stamp(frame, hullAt(at), at);
      stamp(frame, symbol === "H" ? "burst" : "turret", at, false, symbol === "H" ? scale * 0.9 : 1);
    } else stamp(frame, "unknown", at);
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

function drawPirates(frame: Frame, { board, sunk }: Scene): void {
  const { pen, layout, motion, progress } = frame;
  const eased = 1 - (1 - progress) ** 3;
  const glides = progress < 1 ? motion.glides : [];
  const glideTo = (at: Square): Motion["glides"][number] | undefined =>
    glides.find(({ to }) => to.row === at.row && to.col === at.col);
  const placeOf = (at: Square): Square => {
    const from = glideTo(at)?.from ?? at;
    return { row: from.row + (at.row - from.row) * eased, col: from.col + (at.col - from.col) * eased };
  };
  const [ship] = findAll(board, "P");
  const [exit] = findAll(board, "X");
  const drawPiece = (symbol: string, at: Square, place = at): void => {
    if (symbol === " ") return;
    const name =
      symbol === "*"
        ? (`ice${(at.row * 5 + at.col * at.col + at.col * 3) % 3}` as SpriteName)
        : PIRATE_SPRITES[symbol];
    // Enemies face the ship, and the ship faces the way out.
    const faces = symbol === "P" ? exit : "B$".includes(symbol) ? ship : undefined;
    const scale = layout.font && "PB$".includes(symbol) ? PIECE_SCALE : 1;
    stamp(frame, name ?? "unknown", place, faces !== undefined && faces.col < at.col, scale);
  };
  for (const warship of findAll(board, "B")) drawRange(pen, layout, placeOf(warship));
  const pieces: [string, Square][] = [];
  eachSquare(frame, board, (symbol, at) => {
    if ("PB$".includes(symbol)) pieces.push([symbol, at]);
    else drawPiece(symbol, at);
  });
  if (progress < 1) {
    pen.globalAlpha = 1 - progress;
    for (const { under, to } of glides) drawPiece(under, to);
    for (const { symbol, at } of motion.fades) drawPiece(symbol, at);
    pen.globalAlpha = 1;
  }
  const ghost = sunk && motion.fades.find(({ symbol }) => symbol === "P");
  if (ghost) {
    pen.globalAlpha = 0.55;
    drawPiece("P", ghost.at);
    pen.globalAlpha = 1;
  }
  for (const [symbol, at] of pieces) drawPiece(symbol, at, placeOf(at));
  if (sunk && ship) stamp(frame, "burst", { row: ship.row + 0.2, col: ship.col + 0.25 }, false, eased);
}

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

export function drawScene(frame: Frame, scene: Scene): void {
  const { pen, layout, theme, hover } = frame;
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
  (scene.kind === "battleship" ? drawBattleship : drawPirates)(frame, scene);
  if (scene.overlay) drawOverlay(pen, layout, scene.board, scene.overlay);
  if (scene.cursor) drawSight(frame, scene.cursor);
  pen.restore();
}
