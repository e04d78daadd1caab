import { findAll, type Pair } from "../base/grid.ts";
import { type Solution, solutionSchema } from "../base/solution.ts";
import { plural } from "../base/words.ts";
import type { GameFacts, Setting } from "./facts.ts";

export interface PiratesStatus {
  turn: number;
  sharks: number;
  /** The icebergs that the board shows as sharks, if there are any. */
  sharksOnIce?: Pair[];
}

export interface PiratesRules {
  sharkAtIce: "stays" | "dies" | "passes";
  firstMover: "battleship" | "sharks";
}

export const SETTINGS: { [Name in keyof PiratesRules]: Setting<PiratesRules[Name]> } = {
  sharkAtIce: {
    label: "A shark at an iceberg",
    usual: "stays",
    choices: { stays: "ice holds sharks", dies: "ice kills sharks", passes: "sharks pass under ice" },
  },
  firstMover: {
    label: "First to move",
    usual: "battleship",
    choices: { battleship: "the battleship moves first", sharks: "sharks move first" },
  },
};

/**
 * What came of an enemy's step. A shark is `held` or `stranded` by ice, `merged` into another, `crushed` by the
 * battleship's step, or `rammed` into the battleship by its own. Only one that `moved` or was `held` is left.
 */
export const FATES = ["moved", "held", "stranded", "merged", "crushed", "rammed"] as const;
export type Fate = (typeof FATES)[number];

export const ENDINGS = ["escaped", "wrecked", "eaten", "blasted"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface EnemyReason {
  piece: "B" | "$";
  from: Pair;
  /** The signs of the differences in row and in column, from `from` to the ship. */
  step: Pair;
  /** Where it is after the enemies' move, or where it met its end. Before that move there is no `to` or `fate`. */
  to?: Pair;
  fate?: Fate;
}

export interface PiratesReason {
  /** Where the ship is, also when a wreck or a shark hides it. A game ends on this square. */
  ship: Pair;
  /** Where it was before this turn. */
  shipFrom?: Pair;
  /** The battleship, then the sharks. */
  enemies: EnemyReason[];
  /** The iceberg that the battleship has just crushed. */
  crushedIce?: Pair;
  ending?: Ending;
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

/** The battleship hits a ship that is at most this many rows and columns away. */
export const CANNON_RANGE = 1;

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

/** In moves over open water. */
function distanceToExit(board: readonly string[]): number | undefined {
  const [[ship], [exit]] = [findAll(board, "P"), findAll(board, "X")];
  // A ship that has escaped covers the exit.
  return ship && (exit ? Math.abs(ship.row - exit.row) + Math.abs(ship.col - exit.col) : 0);
}

export const pirates: GameFacts<PiratesStatus, PiratesHint, PiratesMapOptions, PiratesReason> = {
  title: "Pirates",
  awaitingState: "playing.captain",
  rejections: [],
  mapErrors: ["piece_count", "open_perimeter", "start_in_range"],
  mapIsPublic: true,
  takesShots: false,
  parts: ["Read and print the map", "Move the ship", "Move the enemies", "End the game"],
  settings: SETTINGS,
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
  distance: distanceToExit,
  score: ({ moves, distance }) =>
    distance === undefined ? plural(moves, "move") : `${distance} from the exit`,
  compare: (a, b) => (a.distance ?? 0) - (b.distance ?? 0) || a.moves - b.moves,
  writeMap: (rows) => rows.map((text) => `${[...text].map(cellOf).join(" ")}\n`).join(""),
  schemas: (z) => {
    const Difficulty = z.enum(DIFFICULTIES);
    const pair = z.tuple([z.int(), z.int()]);
    const enemy = z.object({
      piece: z.enum(["B", "$"]),
      from: pair,
      step: pair,
      to: z.optional(pair),
      fate: z.optional(z.enum(FATES)),
    });
    return {
      status: z.object({ turn: z.int(), sharks: z.int(), sharksOnIce: z.optional(z.array(pair)) }),
      reason: z.object({
        ship: pair,
        shipFrom: z.optional(pair),
        enemies: z.array(enemy),
        crushedIce: z.optional(pair),
        ending: z.optional(z.enum(ENDINGS)),
      }),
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
