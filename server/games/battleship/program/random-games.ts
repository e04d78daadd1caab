import { findAll, type Size, sizeOf } from "../../../../shared/base/grid.ts";
import { pick, type Random } from "../../../base/random.ts";
import type { Game, Materials } from "../../../engine/program-checks.ts";

const GAMES = 4;
/** A game on a larger map is left unfinished. */
const MOST_ENTRIES = 300;

/** The wrong entries that each check is about. The `examples` are for a map of 5 rows and 7 columns. */
export const ERROR_CHECKS: { name: string; examples: string[]; on(size: Size): string[] }[] = [
  { name: "Far off the map", examples: ["9 2"], on: ({ rows, cols }) => [`${rows + 9} 0`, `0 ${cols + 9}`] },
  { name: "Just off the map", examples: ["2 7"], on: ({ rows, cols }) => [`${rows} 0`, `0 ${cols}`] },
  { name: "Negative numbers", examples: ["-1 2"], on: () => ["-1 0", "0 -1"] },
  { name: "One word", examples: ["2"], on: () => ["2", "2,3"] },
  { name: "Three words", examples: ["1 2 3"], on: () => ["1 2 3"] },
  { name: "Words that are no numbers", examples: ["a 1", "1 a"], on: () => ["a 1", "1 a"] },
];

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

/** It has only those errors whose own checks have passed, so that it looks for faults that are still unknown. */
function wholeGame(rows: string[], wins: boolean, { random, passed }: Materials): Game {
  const squares = (symbol: string): string[] =>
    shuffled(findAll(rows, symbol), random).map(({ row, col }) => `${row} ${col}`);
  const [[lastShip = "", ...ships], water] = [squares("B"), squares("~")];
  const misses = water.slice(0, 2 + random(5));
  const shots = shuffled([...ships, ...misses], random);
  const errors = ERROR_CHECKS.flatMap(({ name, on }) => (passed.has(name) ? on(sizeOf(rows)) : []));
  const inputs = shots.flatMap((shot, index) => {
    const repeats =
      passed.has("A square shot before") && index > 0 ? [pick(shots.slice(0, index), random)] : [];
    const wrong = !passed.has("No error costs a shot") ? [] : random(2) === 0 ? repeats : errors;
    return wrong.length > 0 && random(2) === 0 ? [pick(wrong, random), shot] : [shot];
  });
  // A map that is nearly all ships has too little water to lose on.
  if (wins || misses.length < 2)
    return {
      rows,
      shots: shots.length + 2 + random(9),
      inputs: [...inputs, lastShip].slice(0, MOST_ENTRIES),
    };
  return { rows, shots: shots.length, inputs: inputs.slice(0, MOST_ENTRIES) };
}

/** One game that is won, and one that is lost. */
export function gamesOn(rows: string[], materials: Materials): Game[] {
  return [true, false].map((wins) => wholeGame(rows, wins, materials));
}

function randomMap(random: Random, ships: number): string[] {
  const [rows, cols] = [4 + random(9), 4 + random(11)];
  const cells = shuffled([..."B".repeat(ships).padEnd(rows * cols, "~")], random).join("");
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

export function randomGames(materials: Materials): Game[] {
  const { random } = materials;
  return Array.from({ length: GAMES }, (_, index) =>
    wholeGame(randomMap(random, index === 0 ? 1 : 3 * index + random(4)), index % 2 === 0, materials),
  );
}
