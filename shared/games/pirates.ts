import { type Solution, solutionSchema } from "../base/solution.ts";
import { plural } from "../base/words.ts";
import type { GameFacts } from "./facts.ts";

export interface PiratesStatus {
  turn: number;
  sharks: number;
}

export interface PiratesHint {
  kind: "pirates";
  seq: number;
  input: string;
  solution: Solution;
}

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface PiratesMapOptions {
  difficulty?: Difficulty;
}

export const SEA_SIZE = { rows: 15, cols: 30 };

/** How the console shows each of a file's numbers, 0 to 5. */
export const SEA_SYMBOLS = " *$BXP";

export function isInWall(row: number, col: number): boolean {
  return row === 0 || row === SEA_SIZE.rows - 1 || col === 0 || col === SEA_SIZE.cols - 1;
}

/** A square that is none of the game's stays as it is, so that a draft's mistakes can be checked. */
function cellOf(symbol: string): string | number {
  return SEA_SYMBOLS.includes(symbol) ? SEA_SYMBOLS.indexOf(symbol) : symbol;
}

export const pirates: GameFacts<PiratesStatus, PiratesHint, PiratesMapOptions> = {
  title: "Pirates",
  awaitingState: "playing.captain",
  rejections: [],
  mapErrors: ["piece_count", "open_perimeter", "start_in_range"],
  takesShots: false,
  console: {
    opening: [
      "Steer the pirate ship (P) to the gap in the ice (X).",
      "Enter n, e, s or w to sail one square. Any other entry waits a turn.",
      "Keep off the icebergs (*) and the sharks ($), and out of the eight squares",
      "around the British battleship (B). The enemies move after you do.",
    ],
    heading: [],
    prompt: () => "Captain, which way (n, e, s or w)?",
  },
  stats: ({ turn, sharks }) => [
    ["Turn", `${turn}`],
    ["Sharks", `${sharks}`],
  ],
  score: ({ moves }) => plural(moves, "move"),
  compare: (a, b) => b.moves - a.moves,
  writeMap: (rows) => rows.map((text) => `${[...text].map(cellOf).join(" ")}\n`).join(""),
  schemas: (z) => {
    const Difficulty = z.enum(DIFFICULTIES);
    return {
      status: z.object({ turn: z.int(), sharks: z.int() }),
      hint: z.object({
        kind: z.literal("pirates"),
        seq: z.int(),
        input: z.string(),
        solution: solutionSchema(z),
      }),
      mapOptions: { difficulty: z.optional(Difficulty) },
      named: { Difficulty },
    };
  },
};
