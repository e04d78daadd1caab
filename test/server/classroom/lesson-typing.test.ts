import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startLesson } from "../../support/lesson.ts";
import { HEAD, mistakesIn, read, STARTED } from "../../support/lesson-file.ts";
import { runCli, serve, tempFolder } from "../../support/server.ts";

const PIRATES = "start: { kind: pirates, map: open-water";

test.each([
  ["- ask: ‘1 1’", /^4:10 .*curly quotes/],
  ["- enter: “”", /^4:12 .*curly quotes/],
  ["- ask: { ending: „1 1“ }", /^4:20 .*curly quotes/],
  ["- start: { kind: battleship, map: ‘pond’ }\n- start: again", /^4:37 .*curly quotes/],
  ["- say: ‘Rule: row first’", /^4:10 .*curly quotes/],
  ["- say: ‘Shot #2’", /^4:10 .*curly quotes.*#/],
  ["- ask: { choose: Q, options: [‘a, b’, c] }", /^4:33 .*curly quotes/],
  ["- ask: –1 2", /^4:10 .*minus sign/],
  ["- ask: 1 1\u200b", /^4:13 .*invisible/],
  ["- say: Begin with #include <fstream>", /^4:20 # begins a comment/],
  ["- say: #define ROWS 15", /^4:10 # begins a comment/],
  ["- say: Count the # characters", /^4:19 # begins a comment/],
  ["- say: In Python, # begins a comment", /^4:20 # begins a comment/],
  ["- say: x\n  note: See #pragma once", /^5:14 # begins a comment/],
  ["- enter: #", /^4:12 # begins a comment/],
  ["- code: x = 1  # one", /^4:16 # begins a comment/],
  ["- code: |\n    int x;\n #define X 1", /^6:4 # begins a comment/],
  ["- ask: What happens at 1 1?", /^4:10 .*would be typed into the game.*choose/],
  ["- ask: 'Row or column first?'\n  expect: hit", /^4:10 .*would be typed into the game/],
  ["- ask: Predict the next shot", /^4:10 .*would be typed into the game/],
  ["- ask: square 1 2", /^4:10 .*ask: \{ square: 4 2 \}/],
  ["- ask: map[1][2]", /^4:10 .*ask: \{ square: 4 2 \}/],
  ["- say: 'Hello\n- say: b\n- say: c", /^4:10 This quote is never closed/],
  ['- say: "Hello\n  note: "b"', /^4:10 This quote is never closed/],
  ["- say: 'Hello’", /^4:10 .*never closed.*curly/],
  ["- say: 'It's a hit'", /^4:13 This apostrophe/],
  ["• say: A", /^4:3 .*plain dash/],
  ["– say: A\n  note: B", /^4:3 .*plain dash/],
  ["- ask:\n    choose: Q\n    options:\n      • a\n      • b", /^7:9 .*plain dash/],
  ["-say: A", /^4:3 .*space after the dash/],
  ["- say:A", /^4:8 .*space after the colon/],
  ["- say: A\n    note:B", /^5:11 .*space after the colon/],
  ["- ask: { square:1 2 }", /^4:12 .*space after the colon/],
  ["- enter 1 1", /^4:5 .*a key, a colon and a space/],
  ["- enter: 1 1\n    expect hit", /^5:7 .*more of the enter above/],
  ["- say: one\n  two\n- say: x", /^5:5 This line has no key/],
  ["- say: a\n note: b", /^5:1 .*not indented like/],
  ["- ask: { ending: 2,3 }", /^4:22 .*a comma ends a value/],
  ["- ask: { choose: Q, options: [f(a, b), c] }", /^4:36 .*cut the option in two/],
  ["- ask: { choose: Q, options: [1,000, 10] }", /^4:34 .*cut the option in two/],
  ["- ask: { choose: Q, options: [map[r], c] }", /^4:36 .*single quotes/],
  ['- ask: { choose: "What does \\n do?", options: [a, b] }', /^4:20 .*backslash/],
  ["- code: int x;\n    int y;", /^4:11 .*run together/],
  ["- start:\n    kind: battleship\n    map: >\n      1 1\n      B", /^6:12 .*run together/],
  [`- ${PIRATES}, rules: { sharkAtIce: die } }\n- start: again`, /^4:67 .*stays, dies, or passes/],
  [`- ${PIRATES}, sharkAtIce: die }`, /^4:46 .*belongs inside the rules/],
  ["- start:\n    kind: pirates\n    map: x\n    rules: sharkAtIce: dies", /^7:14 .*between braces/],
  ["- ask: 1 1\n  answer: hit", /^5:5 .*belongs inside ask/],
  ["- start: { knd: pirates, map: open-water }\n- enter: e", /^4:14 "knd" is not a key/],
  ["- ask: { enemy: 1 1, aftr: e }", /^4:24 "aftr" is not a key/],
  [
    `- strat${PIRATES.slice(5)} }\n- enter: e\n  hold: true\n- start: again\n- ask: e\n  expect: sails_on`,
    /^4:5 "strat"/,
  ],
  ["- entr: 1 1\n- enter: 1 1\n  expect: already_shot", /^4:5 "entr"/],
  ["- cod: int x;\n- highlight: 1", /^4:5 "cod"/],
])("%j is one mistake, in plain words", async (steps, expected) => {
  expect(await mistakesIn(`${STARTED}${steps.replace(/^/gm, "  ")}\n`)).toEqual([
    expect.stringMatching(expected),
  ]);
});

test("a misspelt title is one mistake", async () => {
  expect(await mistakesIn(STARTED.replace("title", "titel"))).toEqual([
    expect.stringMatching(/^1:1 "titel"/),
  ]);
});

test.each([
  ["- say: Row first # they forget this", { say: "Row first" }],
  ["- say: Row first.   #todo", { say: "Row first." }],
  ["#- say: Old\n#include this later\n- say: C# is not C", { say: "C# is not C" }],
  ["- say: 'Begin with #include' # quoted", { say: "Begin with #include" }],
  ["- say: “HIT!” isn’t “MISS!”", { say: "“HIT!” isn’t “MISS!”" }],
  ["- say: A long caption\n    goes on here", { say: "A long caption goes on here" }],
  [
    "- note: |\n    • say: this\n    say:that\n    #define X 1",
    { note: "• say: this\nsay:that\n#define X 1" },
  ],
  ["- enter: 1 1 #first shot", { enter: "1 1" }],
  ["- enter: '‘1 1’'", { enter: "‘1 1’" }],
  ["- enter: What is this?", { enter: "What is this?" }],
  ["- ask: one two three", { ask: { input: "one two three" } }],
  ["- ask: Fire at will\n  expect: not_coordinates", { ask: { input: "Fire at will" } }],
  ["- ask: { outcome: square 1 2 }", { ask: { input: "square 1 2" } }],
  ["- ask: { choose: Q, options: [1,2,f(x)] }", { ask: { options: ["1", "2", "f(x)"] } }],
])("%j is read as it was meant", async (steps, expected) => {
  expect((await read(`${STARTED}${steps.replace(/^/gm, "  ")}\n`)).steps.at(-1)).toMatchObject(expected);
});

test("a lesson saved as UTF-16 opens from the host page, the library and the command line", async () => {
  const littleEndian = Buffer.from(`\ufeff${HEAD}  - say: Café ⚓\n`.replaceAll("\n", "\r\n"), "utf16le");
  const maps = tempFolder();
  mkdirSync(join(maps, "lessons"));
  const file = join(maps, "lessons", "wide.yaml");
  writeFileSync(file, Buffer.from(littleEndian).swap16());
  const server = await serve({ maps });
  for (const body of [{ base64: littleEndian.toString("base64") }, { name: "wide" }])
    expect((await (await startLesson(server, body)).next()).lesson.say).toBe("Café ⚓");
  expect(await runCli(["rehearse", file])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 step"),
  });
});

test("an instructor's own good1 is played by their lessons, and leaves the bundled lecture alone", async () => {
  const maps = tempFolder();
  writeFileSync(join(maps, "good1.txt"), "1 2\nB~\n");
  const own = join(tempFolder(), "own.yaml");
  writeFileSync(own, `${HEAD}  - start: { kind: battleship, map: good1 }\n  - enter: 0 0\n    expect: won\n`);
  expect((await runCli(["rehearse", own, "--maps", maps])).code).toBe(0);
  const lecture = await startLesson(await serve({ maps }), { name: "battleship" });
  await lecture.jump(6);
  expect((await lecture.game()).board).toHaveLength(8);
});
