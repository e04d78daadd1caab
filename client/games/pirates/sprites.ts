// Side views face right.

import { INK } from "../../board/overlay.ts";
import { BLOCK, circle, FOAM, type Sprite, sprite, TILE } from "../../board/sprites.ts";

function iceberg(outline: string, shade: string): Sprite {
  return sprite([
    ["M3 80q47-12 94 0l-11 13H16z", "#8fd3f466"],
    [outline, "#e2f3fc", "#e2f3fc", 3],
    [shade, "#93c8e6"],
  ]);
}

export const ICEBERGS = [
  iceberg("M7 81l11-33 13 5 17-41 18 29 11-6 16 46z", "M48 12l18 29 11-6 17 47H57l5-23-13-15z"),
  iceberg("M7 81l8-26 17-36 17 22 17-14 16 22 11 32z", "M66 27l16 22 12 33H60l9-28zM32 19l17 22-7 24-9-22z"),
  iceberg("M7 81l13-42 17 4 22-26 19 15 6 25 9 24z", "M59 17l19 15 6 25 10 25H52l13-27z"),
];

export const PIRATE = sprite(
  [
    [circle(48), "#ffd25e", INK, 2],
    ["M49 10v60", null, INK, 4],
    ["M26 21h46q9 20 0 40H26q7-20 0-40z", "#15181f"],
    ["M49 7L31 13l18 6z", "#d62f2f"],
    [`${circle(10, 52, 37)}M46 43h12v9H46z`, "#fff"],
    [circle(3, 48, 37) + circle(3, 56, 37), "#15181f"],
    ["M10 57h15l3 9h46l19-7-15 26q-27 8-56 0z", "#7a3f17", INK, 3],
    ["M22 75h56", null, "#ffd25e", 3],
  ],
  [[circle(50), "#ffd25e"]],
);

export const WARSHIP = sprite(
  [
    ["M40 32V5", null, FOAM, 3],
    ["M40 4H12v19h28z", "#fff", INK, 1.5],
    ["M26 4v19M12 13.5h28", null, "#d62f2f", 5],
    ["M68 51l27-12", null, INK, 10],
    ["M68 51l27-12", null, "#f1f5f8", 5],
    ["M14 62V47h14V31h22v16h6v15zM58 62V50q9-9 19 0v12z", "#e3eaef", INK, 3],
    ["M33 39h12", null, INK, 4],
    ["M3 61h95L83 89H12z", "#e23b3b", FOAM, 3],
    [circle(3.5, 28, 74) + circle(3.5, 48, 74) + circle(3.5, 68, 74), "#fff"],
  ],
  [[BLOCK, "#ff4b4b"]],
);

export const SHARK = sprite(
  [
    [
      "M3 29q13 5 19 20 9-7 19-10-1-15-7-26 20 7 28 25 24 3 36 18-10 18-38 19L43 89l2-16q-14-3-23-11-6 12-18 16 8-24-1-49z",
      "#2c3a48",
      FOAM,
      5.5,
    ],
    ["M30 63q30 3 65-5-10 15-35 15-19 0-30-10z", "#fff"],
    ["M70 63l5 6 3-7 5 5 2-7 5 2", null, "#d62f2f", 3],
    ["M57 47l-2 9M64 48l-2 9", null, "#8fa6b8", 2.5],
    [circle(3.5, 78, 52), "#fff"],
  ],
  [["M0 95Q20 20 90 0 70 50 100 95z", "#05090d", "#fff", 10]],
);

export const EXIT = sprite([
  [TILE, "#12a564", "#c9ffe3", 5],
  ["M29 29l42 42M71 29L29 71", null, "#fff", 14],
]);
