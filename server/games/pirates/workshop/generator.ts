import { DIFFICULTIES, type Difficulty, SEA_SIZE } from "../../../../shared/games/pirates.ts";
import { pick, type Random } from "../../../base/random.ts";
import type { Generated, GeneratorFlag, GeneratorOptions } from "../../../engine/capabilities.ts";
import { type Conditions, readRules } from "../rules/rules.ts";
import { emptySeaDistance, NO_ESCAPE, shortestRoute } from "./distances.ts";
import { COLS, inRange, isInsideWall, readSearchMap, SQUARES, STEPS } from "./position.ts";
import { solve } from "./solve.ts";

const USUAL: Difficulty = "normal";

export const FLAGS: GeneratorFlag[] = [
  { name: "difficulty", value: "level", usual: USUAL, choices: DIFFICULTIES },
];

interface Recipe {
  sharks: number;
  icebergs: number;
  /** The bounds on the shortest escape. */
  moves: [fewest: number, most: number];
  /** Whether every shortest route to the exit must lose. Otherwise one of them must win. */
  detour: boolean;
}

const RECIPES: Record<Difficulty, Recipe> = {
  easy: { sharks: 2, icebergs: 24, moves: [10, 14], detour: false },
  normal: { sharks: 4, icebergs: 40, moves: [15, 40], detour: false },
  hard: { sharks: 6, icebergs: 52, moves: [16, 60], detour: true },
};

/** Where sharks pass under ice a detour all but never pays, and the search for one would not end. */
const HARD_WITH_NO_COVER: Recipe = { sharks: 5, icebergs: 40, moves: [16, 60], detour: false };

/** A candidate that takes more thought than this is dropped: the next one is cheaper. */
const CANDIDATE_BUDGET = 4000;
const LARGEST_FLOE = 6;

const ALL = Array.from({ length: SQUARES }, (_, square) => square);
const INSIDE = ALL.filter(isInsideWall);
const GAPS = ALL.filter(
  (square) => !isInsideWall(square) && STEPS.some(([, offset]) => isInsideWall(square + offset)),
);

/** Ice comes in floes, which make better cover and a better picture than single bergs. */
function scatterIce(squares: string[], icebergs: number, random: Random): void {
  for (let left = icebergs; left > 0; ) {
    let square = pick(INSIDE, random);
    for (let size = 1 + random(LARGEST_FLOE); size > 0 && left > 0 && isInsideWall(square); size--) {
      if (squares[square] === " ") {
        squares[square] = "*";
        left--;
      }
      square += pick(STEPS, random)[1];
    }
  }
}

function drawCandidate(recipe: Recipe, random: Random): string[] | null {
  const [exit, ship, battleship] = [pick(GAPS, random), pick(INSIDE, random), pick(INSIDE, random)];
  if (inRange(ship, battleship)) return null;
  const atLeast = emptySeaDistance(exit)(ship, battleship);
  if (atLeast === NO_ESCAPE || atLeast > recipe.moves[1] || atLeast < recipe.moves[0] - 4) return null;

  const squares: string[] = ALL.map((square) => (isInsideWall(square) ? " " : "*"));
  Object.assign(squares, { [exit]: "X", [ship]: "P", [battleship]: "B" });
  scatterIce(squares, recipe.icebergs, random);
  for (let sharks = 0; sharks < recipe.sharks; ) {
    const square = pick(INSIDE, random);
    if (squares[square] !== " " || inRange(ship, square)) continue;
    squares[square] = "$";
    sharks++;
  }
  const text = squares.join("");
  return Array.from({ length: SEA_SIZE.rows }, (_, row) => text.slice(row * COLS, (row + 1) * COLS));
}

function meets({ moves: [fewest, most], detour }: Recipe, board: string[], conditions: Conditions): boolean {
  const route = shortestRoute(readSearchMap(board));
  if (route > most) return false;
  const solution = solve(board, CANDIDATE_BUDGET, conditions);
  if (solution.result !== "escape") return false;
  const { length } = solution.moves;
  return length >= fewest && length <= most && (detour ? length > route : length === route);
}

/** Draws maps until the solver proves one fit. */
export function generate(
  { difficulty = USUAL, rows, cols, fleet, rules }: GeneratorOptions,
  random: Random,
  onTry?: (rejected: number) => void,
): Generated {
  if (rows || cols || fleet) {
    return { refusal: "A Pirates map is always 15 by 30 and has no fleet. It takes only a difficulty." };
  }
  const noCover = difficulty === "hard" && readRules(rules).sharkAtIce === "passes";
  const recipe = noCover ? HARD_WITH_NO_COVER : RECIPES[difficulty];
  for (let rejected = 0; ; ) {
    const board = drawCandidate(recipe, random);
    if (!board) continue;
    if (meets(recipe, board, { rules })) return { rows: board };
    onTry?.(++rejected);
  }
}
