import { sizeOf } from "../base/grid.ts";
import { MAX_MAP_SIDE } from "../base/map-text.ts";
import type { GameFacts } from "./facts.ts";

export interface BattleshipStatus {
  shotsLeft: number;
  hits: number;
  targets: number;
}

export interface BattleshipHint {
  kind: "battleship";
  seq: number;
  input: string;
  /** For each square, the estimated chance of a ship in percent; 0 where a shot has landed. */
  heat: number[][];
  /** Whether so few shots are left that the best play seems more likely to lose than to win. */
  luck: boolean;
}

export interface BattleshipMapOptions {
  rows?: number;
  cols?: number;
  fleet?: number[];
}

export const CLASSIC = { rows: 10, cols: 10, fleet: [5, 4, 3, 3, 2] };
export const MOST_SHIPS = 1000;

export const battleship: GameFacts<BattleshipStatus, BattleshipHint, BattleshipMapOptions> = {
  title: "Battleship",
  awaitingState: "playing",
  rejections: ["not_coordinates", "illegal_row", "illegal_column", "out_of_bounds", "already_shot"],
  mapErrors: ["no_ships", "too_few_shots"],
  takesShots: true,
  parts: ["Read the file and print the map", "Play the game"],
  console: {
    opening: [],
    heading: ["Map:"],
    prompt: ({ shotsLeft }) => `Captain, please enter coordinates (${shotsLeft} shots remaining):`,
  },
  stats: ({ shotsLeft, hits, targets }) => [
    ["Shots left", `${shotsLeft}`],
    ["Hits", `${hits}/${targets}`],
  ],
  score: ({ status }) => `${status.hits}/${status.targets} hits`,
  compare: (a, b) => b.status.hits - a.status.hits || a.moves - b.moves,
  writeMap: (rows, size = sizeOf(rows)) => `${size.rows} ${size.cols}\n${rows.join("\n")}\n`,
  schemas: (z) => {
    const side = z.int().check(z.gte(1), z.lte(MAX_MAP_SIDE));
    return {
      status: z.object({ shotsLeft: z.int(), hits: z.int(), targets: z.int() }),
      hint: z.object({
        kind: z.literal("battleship"),
        seq: z.int(),
        input: z.string(),
        heat: z.array(z.array(z.int())),
        luck: z.boolean(),
      }),
      mapOptions: {
        rows: z.optional(side),
        cols: z.optional(side),
        fleet: z.optional(z.array(side).check(z.minLength(1), z.maxLength(MOST_SHIPS))),
      },
    };
  },
};
