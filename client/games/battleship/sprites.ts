import { BLOCK, BURST, circle, FOAM, type Sprite, sprite, TILE } from "../../board/sprites.ts";

const STEEL = "#b4c2cd";

export const MISS = sprite(
  [
    ["M10 70a40 16 0 1 0 80 0a40 16 0 1 0-80 0", "#bfe6ff33", "#bfe6ffb3", 3.5],
    ["M32 71Q30 52 17 43q17 1 24 14 0-19 9-33 9 14 9 33 7-13 24-14-13 9-15 28-18 9-36 0z", FOAM],
    ["M43 75q1-14 7-25 6 11 7 25z", "#8fd0f5"],
    [circle(4.5, 50, 13) + circle(4, 27, 28) + circle(4, 73, 28), FOAM],
  ],
  [[circle(30), FOAM]],
);

export const HIT = sprite([[TILE, "#4a1410"], ...BURST.layers], BURST.plain);

export const TURRET = sprite(
  [
    ["M50 50l19-13", null, "#2b3a47", 7],
    [circle(13), "#6b7e8e", "#2b3a47", 3],
  ],
  [],
);

export const WAVE = sprite([["M28 54q7-9 15 0t15 0 15 0", null, "#ffffff24", 3.5]]);

const BOWS: Record<string, string> = {
  "": "M14 24h42q27 0 40 26-13 26-40 26H14q-8 0-8-8V32q0-8 8-8z",
  e: "M110 18H56Q22 18 4 50q18 32 52 32h54z",
  w: "M-10 18h54q34 0 52 32-18 32-52 32h-54z",
  s: "M18 110V56q0-34 32-52 32 18 32 52v54z",
  n: "M18-10v54q0 34 32 52 32-18 32-52v-54z",
};

const hulls = new Map<string, Sprite>();

/** `sides` lists those on which the ship goes on, as in `ns`. */
export function hull(sides: string): Sprite {
  const known = hulls.get(sides);
  if (known) return known;
  const [n, e, s, w] = [..."nesw"].map((side) => (sides.includes(side) ? 28 : 0));
  const plated = `M18 18v-${n}h64v${n}h${e}v64h-${e}v${s}H18v-${s}h-${w}V18z`;
  const made = sprite([[BOWS[sides] ?? plated, STEEL, "#22313d", 4]], [[BLOCK, STEEL]]);
  hulls.set(sides, made);
  return made;
}
