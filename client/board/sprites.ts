/** An SVG path on a 100 by 100 square, with its fill (or none) and its outline. */
type Layer = [path: string, fill: string | null, stroke?: string, width?: number];

export const INK = "#0a1c2e";
const FOAM = "#e8f6ff";
const STEEL = "#b4c2cd";

function circle(radius: number, x = 50, y = 50): string {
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

const TILE = "M14 4h72q10 0 10 10v72q0 10-10 10H14Q4 96 4 86V14Q4 4 14 4z";
const BURST: Layer[] = [
  [star(10, 47, 25), "#ff5a2b", "#5c1206", 2.5],
  [star(8, 30, 16), "#ffc533"],
  [circle(9), "#fffbe6"],
];

function iceberg(outline: string, shade: string): Layer[] {
  return [
    ["M3 80q47-12 94 0l-11 13H16z", "#8fd3f466"],
    [outline, "#e2f3fc", "#e2f3fc", 3],
    [shade, "#93c8e6"],
  ];
}

/** Side views face right. */
const SPRITES = {
  ice0: iceberg("M7 81l11-33 13 5 17-41 18 29 11-6 16 46z", "M48 12l18 29 11-6 17 47H57l5-23-13-15z"),
  ice1: iceberg(
    "M7 81l8-26 17-36 17 22 17-14 16 22 11 32z",
    "M66 27l16 22 12 33H60l9-28zM32 19l17 22-7 24-9-22z",
  ),
  ice2: iceberg("M7 81l13-42 17 4 22-26 19 15 6 25 9 24z", "M59 17l19 15 6 25 10 25H52l13-27z"),
  pirate: [
    [circle(48), "#ffd25e", INK, 2],
    ["M49 10v60", null, INK, 4],
    ["M26 21h46q9 20 0 40H26q7-20 0-40z", "#15181f"],
    ["M49 7L31 13l18 6z", "#d62f2f"],
    [`${circle(10, 52, 37)}M46 43h12v9H46z`, "#fff"],
    [circle(3, 48, 37) + circle(3, 56, 37), "#15181f"],
    ["M10 57h15l3 9h46l19-7-15 26q-27 8-56 0z", "#7a3f17", INK, 3],
    ["M22 75h56", null, "#ffd25e", 3],
  ],
  warship: [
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
  shark: [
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
  exit: [
    [TILE, "#12a564", "#c9ffe3", 5],
    ["M29 29l42 42M71 29L29 71", null, "#fff", 14],
  ],
  miss: [
    ["M10 70a40 16 0 1 0 80 0a40 16 0 1 0-80 0", "#bfe6ff33", "#bfe6ffb3", 3.5],
    ["M32 71Q30 52 17 43q17 1 24 14 0-19 9-33 9 14 9 33 7-13 24-14-13 9-15 28-18 9-36 0z", FOAM],
    ["M43 75q1-14 7-25 6 11 7 25z", "#8fd0f5"],
    [circle(4.5, 50, 13) + circle(4, 27, 28) + circle(4, 73, 28), FOAM],
  ],
  hit: [[TILE, "#4a1410"], ...BURST],
  burst: BURST,
  turret: [
    ["M50 50l19-13", null, "#2b3a47", 7],
    [circle(13), "#6b7e8e", "#2b3a47", 3],
  ],
  wave: [["M28 54q7-9 15 0t15 0 15 0", null, "#ffffff24", 3.5]],
  unknown: [
    [TILE, "#b3237a", "#fff", 4],
    ["M35 37q1-15 16-15t15 14q0 8-8 13t-8 13M50 78v1", null, "#fff", 10],
  ],
  missing: [
    ["M0 0h100v100H0z", "#0a1c2ecc"],
    ["M0 50L50 0M0 100L100 0M50 100l50-50", null, "#ff8fb7", 4],
  ],
} satisfies Record<string, Layer[]>;

/** A hull's name lists the sides on which the ship goes on, as in `hull:ns`. */
export type SpriteName = keyof typeof SPRITES | `hull:${string}`;

const BOWS: Record<string, string> = {
  "": "M14 24h42q27 0 40 26-13 26-40 26H14q-8 0-8-8V32q0-8 8-8z",
  e: "M110 18H56Q22 18 4 50q18 32 52 32h54z",
  w: "M-10 18h54q34 0 52 32-18 32-52 32h-54z",
  s: "M18 110V56q0-34 32-52 32 18 32 52v54z",
  n: "M18-10v54q0 34 32 52 32-18 32-52v-54z",
};

function hull(sides: string): Layer[] {
  const [n, e, s, w] = [..."nesw"].map((side) => (sides.includes(side) ? 28 : 0));
  const plated = `M18 18v-${n}h64v${n}h${e}v64h-${e}v${s}H18v-${s}h-${w}V18z`;
  return [[BOWS[sides] ?? plated, STEEL, "#22313d", 4]];
}

/** Below this many device pixels detail turns to mud, and a plain shape in a strong colour says more. */
const DETAIL_FROM = 11;
const BLOCK = "M0 0h100v100H0z";
const PLAIN: Partial<Record<string, Layer[]>> = {
  hit: [[BLOCK, "#ff7a33"]],
  burst: [[BLOCK, "#ff7a33"]],
  miss: [[circle(30), FOAM]],
  hull: [[BLOCK, STEEL]],
  turret: [],
  shark: [["M0 95Q20 20 90 0 70 50 100 95z", "#05090d", "#fff", 10]],
  pirate: [[circle(50), "#ffd25e"]],
  warship: [[BLOCK, "#ff4b4b"]],
};

function layersOf(name: SpriteName, size: number): Layer[] {
  const [family = "", sides = ""] = name.split(":");
  const plain = size < DETAIL_FROM ? PLAIN[family] : undefined;
  return plain ?? (family === "hull" ? hull(sides) : SPRITES[name as keyof typeof SPRITES]);
}

const MAX_CACHED = 300;
const cache = new Map<string, HTMLCanvasElement>();

/** A sprite drawn once at one size, and shared by every board on the page. */
export function sprite(name: SpriteName, size: number, mirrored = false): HTMLCanvasElement {
  const key = `${name} ${size} ${mirrored}`;
  const cached = cache.get(key);
  if (cached) return cached;
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform((mirrored ? -size : size) / 100, 0, 0, size / 100, mirrored ? size : 0, 0);
  pen.lineJoin = pen.lineCap = "round";
  for (const [outline, fill, stroke, width = 1] of layersOf(name, size)) {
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
