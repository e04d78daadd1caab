// The reason on the board: where each piece came from, and what became of it.

import type { Pair, Square } from "../../../shared/base/grid.ts";
import type { Ending, EnemyReason, Fate, PiratesReason } from "../../../shared/games/pirates.ts";
import type { Frame } from "../../board/art.ts";
import { centreOf } from "../../board/geometry.ts";
import { INK, strokeEdged } from "../../board/overlay.ts";
import { BURST, sprite, stamp } from "../../board/sprites.ts";
import { PIRATE, SHARK } from "./sprites.ts";
import { drawTags, type Tag } from "./tags.ts";

const WAKES = { P: "#ffd25e", B: "#ff8f80", $: "#ffffff" };
const AMBER = "#ffb02e";
const VIOLET = "#dcb4ff";
const RED = "#ff8f80";
const GREEN = "#5df2a6";

const FATE_TAGS: Record<Exclude<Fate, "moved">, [text: string, colour: string]> = {
  crushed: ["shark crushed", RED],
  rammed: ["shark destroyed", RED],
  merged: ["merged", VIOLET],
  stranded: ["killed by ice", RED],
  held: ["held by ice", AMBER],
};

const ENDING_TAGS: Record<Ending, string> = {
  escaped: "Escaped",
  wrecked: "Wrecked",
  eaten: "Eaten",
  blasted: "In range",
};

const SHARDS = sprite([
  ["M2 24L24 2l5 24zM74 2l24 20-25 6zM2 74l25-2-4 26zM98 76L76 98l-4-25z", "#e2f3fc", INK, 2.5],
]);
const CROSS = sprite([
  ["M24 24l52 52M76 24L24 76", null, INK, 20],
  ["M24 24l52 52M76 24L24 76", null, "#ff5d73", 11],
]);

export const squareOf = ([row, col]: Pair): Square => ({ row, col });
const between = ([row, col]: Pair, [down, across]: Pair, share: number): Square => ({
  row: row + down * share,
  col: col + across * share,
});

/** An arrow along `step`, from `start` to `end` of the way to the next square. */
function drawArrow(
  { pen, layout }: Frame,
  from: Pair,
  step: Pair,
  colour: string,
  start: number,
  end: number,
): void {
  const length = Math.hypot(...step);
  if (length === 0) return;
  const [tail, tip] = [start * length, end * length];
  const neck = tip - 0.44;
  pen.save();
  pen.translate(...centreOf(layout, squareOf(from)));
  pen.rotate(Math.atan2(step[0], step[1]));
  pen.scale(layout.cell, layout.cell);
  const outline = new Path2D(
    `M${Math.min(tail, neck)} -.11H${neck}V-.32L${tip} 0L${neck} .32V.11H${Math.min(tail, neck)}z`,
  );
  pen.lineWidth = 0.12;
  pen.strokeStyle = INK;
  pen.stroke(outline);
  pen.fillStyle = colour;
  pen.fill(outline);
  pen.restore();
}

function drawRing({ pen, layout }: Frame, at: Square, colour: string, radius: number): void {
  pen.beginPath();
  pen.arc(...centreOf(layout, at), layout.cell * radius, 0, 2 * Math.PI);
  strokeEdged(pen, colour, layout.cell * 0.12);
}

/** The bar that a shark's step ran into. */
function drawBar({ pen, layout }: Frame, { from, step }: EnemyReason): void {
  const [x, y] = centreOf(layout, between(from, step, 0.62));
  const reach = (layout.cell * 0.42) / Math.hypot(...step);
  pen.beginPath();
  pen.moveTo(x - step[0] * reach, y + step[1] * reach);
  pen.lineTo(x + step[0] * reach, y - step[1] * reach);
  strokeEdged(pen, AMBER, layout.cell * 0.17);
}

const hasLeft = ({ from, to = from }: EnemyReason): boolean => from[0] !== to[0] || from[1] !== to[1];

/** Beneath the pieces: an arrow on each square that a piece has just left. */
export function drawWakes(frame: Frame, { ship, shipFrom, enemies, ending }: PiratesReason): void {
  if (shipFrom && ending !== "wrecked" && ending !== "eaten")
    drawArrow(frame, shipFrom, [ship[0] - shipFrom[0], ship[1] - shipFrom[1]], WAKES.P, -0.35, 0.45);
  for (const enemy of enemies.filter(hasLeft))
    drawArrow(frame, enemy.from, enemy.step, WAKES[enemy.piece], -0.35, 0.52);
}

/** In squares. It goes round the battleship that fired, too. */
const ringOf = (ending: Ending): number => (ending === "blasted" ? 2.1 : 1.5);

function drawEnding(
  frame: Frame,
  ending: Ending,
  { ship, shipFrom = ship, enemies: [battleship] }: PiratesReason,
): void {
  const { pen, layout } = frame;
  const at = squareOf(ship);
  if (ending === "blasted" && battleship) {
    pen.beginPath();
    pen.moveTo(...centreOf(layout, squareOf(battleship.to ?? battleship.from)));
    pen.lineTo(...centreOf(layout, at));
    strokeEdged(pen, "#ffc533", layout.cell * 0.1);
    stamp(frame, BURST, between(ship, [1, 1], 0.3), { size: 0.85 });
  } else if (ending !== "escaped") {
    // The board shows what sank the ship, so the ship lies beside it, on the side that it came from.
    const back: Pair = [shipFrom[0] - ship[0], shipFrom[1] - ship[1]];
    const side: Pair = back[0] || back[1] ? back : [1, 0];
    stamp(frame, PIRATE, between(ship, side, 0.85), { size: 0.9 });
    stamp(frame, BURST, between(ship, side, 0.45), { size: 0.75 });
  }
  drawRing(frame, at, ending === "escaped" ? GREEN : "#ff5d73", ringOf(ending));
}

/** Above the pieces: a mark for each thing that happened, and a word for the first of each sort. */
export function drawEvents(frame: Frame, board: readonly string[], reason: PiratesReason): void {
  const { ship, enemies, crushedIce, ending } = reason;
  const tags: Tag[] = [];
  const tag = (at: Pair, text: string, colour: string, clear = 0.75): void => {
    if (tags.every((each) => each.text !== text)) tags.push({ at: squareOf(at), text, colour, clear });
  };
  if (ending) tag(ship, ENDING_TAGS[ending], ending === "escaped" ? GREEN : RED, ringOf(ending) + 0.15);
  if (crushedIce) {
    stamp(frame, SHARDS, squareOf(crushedIce), { size: 1.7 });
    tag(crushedIce, "ice crushed", "#e2f3fc", 0.95);
  }
  for (const enemy of enemies) {
    const { fate = "moved", from, to = from } = enemy;
    // Another enemy has taken its square and covers its arrow, so the head is drawn again.
    const covered = hasLeft(enemy) && /[B$]/.test(board[from[0]]?.[from[1]] ?? "");
    if (covered) drawArrow(frame, from, enemy.step, WAKES[enemy.piece], 0.4, 0.72);
    if (fate === "moved") continue;
    tag(to, ...FATE_TAGS[fate]);
    if (fate === "held") drawBar(frame, enemy);
    else if (fate === "merged") drawRing(frame, squareOf(to), VIOLET, 0.72);
    else {
      // Something else is on its square, so it lies at the corner.
      const corner = between(to, [1, 1], fate === "stranded" ? 0 : 0.42);
      stamp(frame, SHARK, corner, { size: 0.85 });
      stamp(frame, CROSS, corner, { size: 0.75 });
    }
  }
  if (ending) drawEnding(frame, ending, reason);
  const wakes = enemies.map(({ from }) => squareOf(from));
  drawTags(frame, board, ending ? tags.slice(0, 1) : tags, [...wakes, squareOf(reason.shipFrom ?? ship)]);
}
