import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pressesOf } from "../../../server/classroom/core/state/script.ts";
import { HEAD, mistakesIn, read, STARTED } from "../../support/lesson-file.ts";
import { ROOT } from "../../support/server.ts";

const lines = (count, width = 1) => `|\n${`      ${"x".repeat(width)}\n`.repeat(count)}`;
const POLL = "ask: { choose: Q, options: [a, b] }";

test("code stays up through captions and highlights, and gives way to the game", async () => {
  const script = await read(`${HEAD}
  - language: C++
    code: |
      #include <fstream>
      \tint x; # kept
  - highlight: 2
  - ${POLL}
  - start: { kind: battleship, map: pond }
  - code: int y;
    panes: [code, array]
  - enter: 1 1
  - code: none
  - code: int z;
  - enter: 1 2
`);
  const first = { text: "#include <fstream>\n    int x; # kept", language: "cpp", beside: false };
  const second = { text: "int y;", language: "cpp", highlight: [], beside: true };
  expect(pressesOf(script).map(({ code }) => code)).toEqual([
    { ...first, highlight: [] },
    ...Array(3).fill({ ...first, highlight: [2] }),
    undefined,
    second,
    second,
    undefined,
    { ...second, text: "int z;", beside: false },
    undefined,
  ]);
});

test.each([
  ["B", "B"],
  ["b", "B"],
  ["no", "B"],
])("answer: %s names an option", async (typed, answer) => {
  const { steps } = await read(`${HEAD}  - ask: { choose: Q, options: [yes, no], answer: ${typed} }`);
  expect(steps).toEqual([{ ask: { ask: "choice", choose: "Q", options: ["yes", "no"], answer } }]);
});

test("the largest code allowed loads", async () => {
  expect(
    await mistakesIn(`${STARTED}  - code: ${lines(18, 76)}  - ${POLL}\n    code: ${lines(18, 42)}`),
  ).toEqual([]);
});

test.each([
  [`code: ${lines(19)}`, /19 lines, and the limit is 18/],
  [`code: ${lines(1, 77)}`, /77 characters, and the limit is 76/],
  [`${POLL}\n    code: ${lines(10, 43)}`, /beside a question.*needs 20/],
  [`${POLL}\n    panes: [code, board]\n    code: ${lines(9)}`, /a pane and a question.*8 lines/],
  ["code: x\n    highlight: 2", /only 1 line/],
  ["code: x\n    highlight: 3-2", /expected line numbers/],
  ["highlight: 1", /no code is on show/],
  ["code: x\n    language: cobol", /expected java/],
  ["ask: { choose: Q, options: [a] }", /2 to 6 options/],
  ["ask: { choose: Q, options: [a, b, c, d, e, f, g] }", /2 to 6 options/],
  ["ask: { choose: Q, options: [a, a] }", /two options are the same/],
  ["ask: { choose: Q, options: [x, y], answer: C }", /from A to B/],
  ["ask: { choose: Q, options: [B, P], answer: B }", /could mean A or B/],
  [`start: { kind: battleship, map: pond, mode: crowd }\n  - ${POLL}`, /Put end: round before/],
])("mistake %# in code or a choice is named", async (step, expected) => {
  expect(await mistakesIn(`${STARTED}  - ${step}\n`)).toEqual([expect.stringMatching(expected)]);
});

test("every example in the manual loads", async () => {
  const manual = readFileSync(join(ROOT, "docs/lessons.md"), "utf8");
  const examples = Array.from(manual.matchAll(/```yaml\r?\n(.*?)```/gs), ([, text]) => text);
  expect(examples.length).toBeGreaterThan(3);
  for (const text of examples)
    expect(await mistakesIn(text.startsWith("title") ? text : HEAD + text)).toEqual([]);
});
