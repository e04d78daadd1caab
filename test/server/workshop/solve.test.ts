import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { emptySeaDistance, icySeaDistance } from "../../../server/games/pirates/workshop/distances.ts";
import {
  battleshipOf,
  playTurn,
  readSearchMap,
  STEPS,
  shipOf,
} from "../../../server/games/pirates/workshop/position.ts";
import { solve } from "../../../server/games/pirates/workshop/solve.ts";
import { readingsOf } from "../../../shared/house-rules.ts";
import { skipIfQuick } from "../../support/quick.ts";
import { OPEN_WATER, read, rowsOf, withCell } from "../games/maps.ts";
import { enter, startGame } from "../games/play.ts";
import { randomSea, searchByPositions, searchByRules } from "./plain-search.ts";

describe.each(readingsOf("pirates"))(
  "where a shark at ice $sharkAtIce and the first mover is $firstMover",
  (rules) => {
    test.each([
      ["the game's own rules", searchByRules, 60, 400],
      ["compact positions", searchByPositions, 200, 4000],
    ])("agrees with a plain search on %s", (_name, plainSearch, maps, budget) => {
      skipIfQuick();
      const agreed = { escape: 0, impossible: 0 };
      for (let seed = 1; seed <= maps; seed++) {
        const board = randomSea(seed, { sharks: seed % 9, icePercent: 10 + (seed % 20) });
        const { result, length } = plainSearch(board, budget, rules);
        if (result === "unknown") continue;
        const solution = solve(board, undefined, { rules });
        expect([seed, solution.result, solution.moves?.length]).toEqual([seed, result, length]);
        agreed[result]++;
      }
      expect(Math.min(agreed.escape, agreed.impossible)).toBeGreaterThanOrEqual(2);
    });

    test("every escape wins on the real machine", () => {
      const boards = Array.from({ length: 400 }, (_, seed) => randomSea(seed));
      const escapes = boards
        .map((board) => ({ board, ...solve(board, undefined, { rules }) }))
        .filter(({ moves }) => moves);
      expect(escapes.length).toBeGreaterThan(15);
      for (const { board, moves } of escapes) {
        const actor = startGame("pirates", board, undefined, rules);
        for (const move of moves) enter(actor, move);
        expect(actor.view.state).toBe("won");
      }
    });

    test("a compact position follows the real machine turn by turn", () => {
      const steps = fc.array(fc.constantFrom(...STEPS), { minLength: 20, maxLength: 20 });
      const property = fc.property(fc.nat(), fc.nat(12), steps, (seed, sharks, list) => {
        const board = randomSea(seed, { sharks, icePercent: 20 });
        const actor = startGame("pirates", board, undefined, rules);
        const chart = readSearchMap(board, { rules });
        let position = chart.start;
        for (const [move, offset] of list) {
          enter(actor, move);
          if (actor.view.state === "won") return;
          position = playTurn(chart, position, shipOf(position) + offset);
          expect(position === null).toBe(actor.view.state === "lost");
          if (position === null) return;
          const now = readSearchMap(actor.view.board, actor.view);
          const crushed = [...chart.ice.keys()].filter((square) => chart.ice[square] !== now.ice[square]);
          expect(position).toBe(now.start + String.fromCharCode(...crushed));
        }
      });
      fc.assert(property, { seed: 1, numRuns: 150 });
    });

    test("neither estimate is ever more than the moves that an escape still takes", () => {
      for (let seed = 0; seed < 120; seed++) {
        const board = randomSea(seed, { sharks: seed % 3, icePercent: seed % 25 });
        const { moves = [] } = solve(board, 4000, { rules });
        const chart = readSearchMap(board, { rules });
        const estimates = moves.length > 0 ? [emptySeaDistance(chart.exit), icySeaDistance(chart)] : [];
        let position = chart.start;
        moves.forEach((move, played) => {
          for (const estimate of estimates) {
            expect(estimate(shipOf(position), battleshipOf(position))).toBeLessThanOrEqual(
              moves.length - played,
            );
          }
          position = playTurn(chart, position, shipOf(position) + new Map(STEPS).get(move));
        });
      }
    });
  },
);

test("an exit in a corner cannot be reached", () => {
  const { map } = read("pirates", withCell(withCell(OPEN_WATER, 7, 29, "1"), 0, 29, "4"));
  expect(solve(map.rows)).toEqual({ result: "impossible" });
});

test("says unknown when the budget runs out", () => {
  expect(solve(rowsOf("pirates", "icebreaker"), 10)).toEqual({ result: "unknown" });
});
