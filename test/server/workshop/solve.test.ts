import fc from "fast-check";
import { expect, test } from "vitest";
import { emptySeaDistance, icySeaDistance } from "../../../server/games/pirates/distances.ts";
import {
  battleshipOf,
  playTurn,
  readSearchMap,
  STEPS,
  shipOf,
} from "../../../server/games/pirates/position.ts";
import { solve } from "../../../server/games/pirates/solve.ts";
import { OPEN_WATER, read, rowsOf, withCell } from "../games/maps.ts";
import { enter, playThrough, startGame } from "../games/play.ts";
import { randomSea, searchByPositions, searchByRules } from "./plain-search.ts";

test.each([
  ["the game's own rules", searchByRules, 120, 1000],
  ["compact positions", searchByPositions, 300, 8000],
])("agrees with a plain search on %s", (_name, plainSearch, maps, budget) => {
  const agreed = { escape: 0, impossible: 0 };
  for (let seed = 1; seed <= maps; seed++) {
    const board = randomSea(seed, { sharks: seed % 9, icePercent: 10 + (seed % 20) });
    const { result, length } = plainSearch(board, budget);
    if (result === "unknown") continue;
    const solution = solve(board);
    expect([seed, solution.result, solution.moves?.length]).toEqual([seed, result, length]);
    agreed[result]++;
  }
  expect(Math.min(agreed.escape, agreed.impossible)).toBeGreaterThanOrEqual(5);
});

test("every escape wins on the real machine", () => {
  const boards = Array.from({ length: 400 }, (_, seed) => randomSea(seed));
  const escapes = boards.map((board) => ({ board, ...solve(board) })).filter(({ moves }) => moves);
  expect(escapes.length).toBeGreaterThan(30);
  for (const { board, moves } of escapes) expect(playThrough("pirates", board, moves).state).toBe("won");
});

test("a compact position follows the real machine turn by turn", () => {
  const steps = fc.array(fc.constantFrom(...STEPS), { minLength: 20, maxLength: 20 });
  const property = fc.property(fc.nat(), fc.nat(12), steps, (seed, sharks, list) => {
    const board = randomSea(seed, { sharks, icePercent: 20 });
    const actor = startGame("pirates", board);
    const chart = readSearchMap(board);
    let position = chart.start;
    for (const [move, offset] of list) {
      enter(actor, move);
      if (actor.view.state === "won") return;
      position = playTurn(chart, position, shipOf(position) + offset);
      expect(position === null).toBe(actor.view.state === "lost");
      if (position === null) return;
      const now = readSearchMap(actor.view.board);
      const crushed = [...chart.ice.keys()].filter((square) => chart.ice[square] !== now.ice[square]);
      expect(position).toBe(now.start + String.fromCharCode(...crushed));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("neither estimate is ever more than the moves that an escape still takes", () => {
  for (let seed = 0; seed < 300; seed++) {
    const board = randomSea(seed, { sharks: seed % 3, icePercent: seed % 25 });
    const { moves = [] } = solve(board, 4000);
    const chart = readSearchMap(board);
    const estimates = moves.length > 0 ? [emptySeaDistance(chart.exit), icySeaDistance(chart)] : [];
    let position = chart.start;
    moves.forEach((move, played) => {
      for (const estimate of estimates) {
        expect(estimate(shipOf(position), battleshipOf(position))).toBeLessThanOrEqual(moves.length - played);
      }
      position = playTurn(chart, position, shipOf(position) + new Map(STEPS).get(move));
    });
  }
});

test("an exit in a corner cannot be reached", () => {
  const { map } = read("pirates", withCell(withCell(OPEN_WATER, 7, 29, "1"), 0, 29, "4"));
  expect(solve(map.rows)).toEqual({ result: "impossible" });
});

test("says unknown when the budget runs out", () => {
  expect(solve(rowsOf("pirates", "icebreaker"), 10)).toEqual({ result: "unknown" });
});
