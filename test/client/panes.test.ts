import { expect, test } from "vitest";
import { STILL } from "../../client/board/art.ts";
import { litSquare } from "../../client/board/scene.ts";
import { arrange, windowOn } from "../../client/classroom/panes/arrange.ts";
import { excerptOf } from "../../client/classroom/panes/excerpt.ts";

const need = (width, height) => ({ beside: { width, height }, stacked: { width, height } });
const BOX = { width: 1000, height: 500 };

test("tall panes stand side by side, and wide ones are stacked", () => {
  expect(arrange(BOX, need(10, 12), need(10, 12))).toEqual({ stacked: false, share: 0.5 });
  expect(arrange(BOX, need(40, 12), need(40, 8))).toEqual({ stacked: true, share: 0.6 });
});

test("a pane that is held back by the height gives its width to the other", () => {
  expect(arrange(BOX, need(20, 40), need(30, 12))).toEqual({ stacked: false, share: 0.25 });
});

test("a window holds its focus, and stays within what there is", () => {
  for (let focus = 0; focus < 30; focus++) {
    const [start, end] = windowOn(focus, 30, { whole: 20, part: 8 });
    expect([start >= 0, start <= focus, focus < end, end <= 30, end - start]).toEqual([
      true,
      true,
      true,
      true,
      8,
    ]);
  }
  expect(windowOn(19, 20, { whole: 20, part: 8 })).toEqual([0, 20]);
});

test("an excerpt counts lines and columns as the error messages do, and shows what is invisible", () => {
  const { lines, total } = excerptOf("a\r\n\r🚢\t\u00a0\u200bx\n");
  expect(total).toBe(3);
  expect(lines[2]).toEqual({ number: 3, characters: ["🚢", "→", "·", "\ufffd", "x"] });
});

test("of a large file, the part about the error is shown", () => {
  const rows = Array.from(
    { length: 200 },
    (_, row) => `${"~".repeat(150)}${row === 99 ? "8" : "~"}${"~".repeat(49)}`,
  );
  const { lines, firstColumn, cut } = excerptOf(rows.join("\n"), { line: 100, column: 151 });
  expect(lines.find(({ number }) => number === 100).characters[151 - firstColumn]).toBe("8");
  expect([lines.length, cut]).toEqual([15, true]);
});

test("the axes light the square that is named, in place of the last one shot at", () => {
  const [shot, named] = [
    { row: 1, col: 1 },
    { row: 2, col: 3 },
  ];
  const lit = (scene) => litSquare(scene, { ...STILL, shot: { symbol: "M", at: shot } });
  expect([{}, { lit: named }, { pointer: named }, { lit: null }].map(lit)).toEqual([
    shot,
    named,
    named,
    null,
  ]);
});
