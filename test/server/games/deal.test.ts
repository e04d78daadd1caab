import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../server/base/random.ts";
import { canDeal, dealShips, findShips } from "../../../server/games/battleship/workshop/deal.ts";
import { rowsOf } from "./maps.ts";

const shapes = (rows) => findShips(rows).map(String).sort();

test("a ship is the squares that touch side to side", () => {
  expect(shapes(["~B~B", "BB~~", "~~B~"])).toEqual(["0,0", "0,0", "0,1,1,1,1,0"]);
});

test.each(["good1", "classic", "odd-shapes"])("dealing %s keeps its size and every shape", (name) => {
  const rows = rowsOf("battleship", name);
  const layouts = new Set();
  const property = fc.property(fc.nat(), (seed) => {
    const dealt = dealShips(rows, seededRandom(seed));
    layouts.add(dealt.join());
    expect(dealt.map((row) => row.length)).toEqual(rows.map((row) => row.length));
    expect(shapes(dealt)).toEqual(shapes(rows));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
  expect(layouts.size).toBeGreaterThan(25);
});

test("a map with one layout only, or too crowded to lay out again, cannot be dealt", () => {
  const chequered = Array.from({ length: 20 }, (_, row) => (row % 2 ? "~B" : "B~").repeat(10));
  const verdicts = [["BB"], chequered, ["B~"]].map((rows) => canDeal(rows, seededRandom(1)));
  expect(verdicts).toEqual([false, false, true]);
});
