import fc from "fast-check";
import { expect, test } from "vitest";
import { layOutWall, WALL_GAP } from "../../client/classroom/projector/wall-layout.ts";
import { leadersOf as leadersIn } from "../../client/classroom/standings.ts";

const leadersOf = (rows) => leadersIn("pirates", rows);

/** The wall's share of a 16:9 projector, in rem. */
const WALL = { width: 63, height: 46 };

test("the wall's pages hold everyone, and each fits its box", () => {
  const side = fc.integer({ min: 1, max: 200 });
  const length = fc.integer({ min: 12, max: 200 });
  const cases = [
    fc.integer({ min: 1, max: 2000 }),
    length,
    length,
    fc.option(fc.record({ rows: side, cols: side })),
  ];
  fc.assert(
    fc.property(...cases, (count, width, height, board) => {
      const { pages, perPage, columns, tile } = layOutWall(count, { width, height }, board);
      const span = (tiles, each) => tiles * (each + WALL_GAP) - WALL_GAP - 1e-6;
      expect(pages * perPage).toBeGreaterThanOrEqual(count);
      expect((pages - 1) * perPage).toBeLessThan(count);
      expect(span(columns, tile.width)).toBeLessThan(width);
      expect(span(Math.ceil(perPage / columns), tile.height)).toBeLessThan(height);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  { rows: 8, cols: 7 },
  { rows: 10, cols: 10 },
  { rows: 15, cols: 30 },
])("a lab of 30 fits one page of $rows by $cols boards, and a hall of 300 does not", (board) => {
  expect(layOutWall(30, WALL, board).pages).toBe(1);
  expect(layOutWall(300, WALL, board).pages).toBeGreaterThan(1);
});

test("equals share a place, and whoever never moved has none", () => {
  const row = (name, state, moves) => ({ name, progress: { state, moves, status: null, milliseconds: 0 } });
  const rows = [
    row("idle", "playing.captain", 0),
    row("sunk", "lost", 5),
    row("home", "won", 13),
    row("also home", "won", 13),
  ];
  expect(leadersOf(rows).map(({ racer, place }) => [racer.name, place])).toEqual([
    ["home", 1],
    ["also home", 1],
    ["sunk", 3],
  ]);
});
