import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../server/base/random.ts";
import { findShips } from "../../../server/games/battleship/workshop/deal.ts";
import { GAMES } from "../../../server/games/index.ts";
import { routeLengths } from "../../../server/games/pirates/workshop/distances.ts";
import { playTurn, readSearchMap, STEPS, shipOf } from "../../../server/games/pirates/workshop/position.ts";
import { solve } from "../../../server/games/pirates/workshop/solve.ts";
import { generateMap } from "../../../server/games/workshop.ts";
import { read } from "../games/maps.ts";
import { playThrough } from "../games/play.ts";

const SEEDS = [0, 1, 2, 3, 4, 5];
const generate = (kind, options, seed = 1) => generateMap(kind, options, seededRandom(seed));

/** Plays every shortest route around the ice, and says whether any escapes. */
function aShortestRouteWins(board) {
  const chart = readSearchMap(board);
  const lengths = routeLengths(chart);
  const positions = new Set([chart.start]);
  for (const position of positions) {
    for (const ship of STEPS.map(([, offset]) => shipOf(position) + offset)) {
      if (ship === chart.exit) return true;
      const next = lengths[ship] < lengths[shipOf(position)] && playTurn(chart, position, ship);
      if (next) positions.add(next);
    }
  }
  return false;
}

test.each(["battleship", "pirates"])("a %s map is strictly valid, and depends on its seed alone", (kind) => {
  const maps = SEEDS.map((seed) => generate(kind, {}, seed).rows);
  for (const rows of maps)
    expect(read(kind, GAMES[kind].format.write(rows), { strict: true }).map.rows).toEqual(rows);
  expect(SEEDS.map((seed) => generate(kind, {}, seed).rows)).toEqual(maps);
  expect(new Set(maps.map(String)).size).toBe(SEEDS.length);
});

test.each(["easy", "normal", "hard"])("a Pirates map on %s takes at least 10 moves to win", (difficulty) => {
  for (const seed of SEEDS) {
    const { rows } = generate("pirates", { difficulty }, seed);
    const { moves } = solve(rows);
    expect(moves.length).toBeGreaterThanOrEqual(10);
    expect(playThrough("pirates", rows, moves).state).toBe("won");
    if (difficulty !== "normal") expect(aShortestRouteWins(rows)).toBe(difficulty === "easy");
  }
});

describe("a Battleship map", () => {
  test.each([
    { rows: 10, cols: 10, fleet: [2, 3, 3, 4, 5] },
    { rows: 1, cols: 9, fleet: [4, 4] },
    { rows: 7, cols: 2, fleet: [7] },
    { rows: 200, cols: 200, fleet: Array(1000).fill(3) },
  ])("of $rows by $cols holds its fleet", (options) => {
    const { rows } = generate("battleship", options);
    expect([rows.length, rows[0].length]).toEqual([options.rows, options.cols]);
    expect(
      findShips(rows)
        .map((ship) => ship.length)
        .sort(),
    ).toEqual(options.fleet);
  });
});

test.each([
  ["battleship", { fleet: [11] }, "length 11 does not fit"],
  ["battleship", { rows: 3, cols: 5 }, "17 squares does not fit"],
  ["battleship", { rows: 5, cols: 5 }, "no way to keep 5 ships apart"],
  ["battleship", { rows: 200, cols: 200, fleet: Array(199).fill(200) }, "no way to keep"],
  ["battleship", { difficulty: "hard" }, "Battleship has no difficulty"],
  ["pirates", { rows: 10 }, "always 15 by 30"],
])("%s options that cannot be met are refused (%#)", (kind, options, reason) => {
  expect(generate(kind, options).refusal).toContain(reason);
});
