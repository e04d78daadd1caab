import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STILL } from "../../client/board/art.ts";
import { centreOf, layOut, squareAt } from "../../client/board/geometry.ts";
import { GAMES } from "../../client/games/index.ts";

describe("the board's layout", () => {
  const between = (min, max) => fc.integer({ min, max });
  const cases = fc.record({
    rows: between(1, 200),
    cols: between(1, 200),
    width: between(300, 3800),
    height: between(128, 2000),
    ratio: fc.constantFrom(1, 1.5, 3),
    place: between(0, 39_999),
    zoomed: fc.boolean(),
  });

  test("fits its box, and a point hits the square drawn there, zoomed or not", () => {
    const holds = ({ rows, cols, width, height, ratio, place, zoomed }) => {
      const square = { row: Math.floor(place / 200) % rows, col: place % cols };
      const box = { width: width * ratio, height: height * ratio, ratio };
      const layout = layOut({ rows, cols }, box, true, zoomed ? square : null);
      expect(layout.left + layout.cols * layout.cell).toBeLessThanOrEqual(box.width);
      expect(layout.top + layout.rows * layout.cell).toBeLessThanOrEqual(box.height);
      expect(squareAt(layout, ...centreOf(layout, square))).toEqual(square);
      expect(squareAt(layout, layout.left - 1, layout.top)).toBeNull();
    };
    fc.assert(fc.property(cases, holds), { seed: 1, numRuns: 500 });
  });
});

describe("motion", () => {
  const motionBetween = (kind, before, after) => GAMES[kind].art.motion(before, after);

  test("pieces glide from a neighbouring square, and those that are gone fade", () => {
    const { glides, fades } = motionBetween("pirates", ["B* $", "   P", "$   "], [" B  ", "   P", " $  "]);
    expect(glides).toEqual([
      { symbol: "B", from: { row: 0, col: 0 }, to: { row: 0, col: 1 }, under: "*" },
      { symbol: "$", from: { row: 2, col: 0 }, to: { row: 2, col: 1 }, under: " " },
    ]);
    expect(fades).toEqual([{ symbol: "$", at: { row: 0, col: 3 } }]);
  });

  test("the last shot is told from the ships that it reveals, and a jump has no motion", () => {
    expect(motionBetween("battleship", ["~~~"], ["BMB"]).shot).toEqual({
      symbol: "M",
      at: { row: 0, col: 1 },
    });
    expect(motionBetween("battleship", ["~~~"], ["HM~"])).toBe(STILL);
  });
});
