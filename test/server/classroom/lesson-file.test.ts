import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../../server/games/index.ts";
import { loadMap } from "../../../server/games/maps.ts";
import { SHORT_LESSON, startLesson } from "../../support/lesson.ts";
import { bundled, HEAD, mistakesIn, read, STARTED } from "../../support/lesson-file.ts";
import { runCli, serve, tempFolder } from "../../support/server.ts";

test("values are taken as typed", async () => {
  const typed = ["007", "1.0", "~", "null", "no", "0x1F", "1e3", "-1 2", "2,3", ""];
  const { steps } = await read(STARTED + typed.map((entry) => `  - enter: ${entry}\n`).join(""));
  expect(steps.slice(1).map(({ enter }) => enter)).toEqual(typed);
});

test.each(
  Object.entries({
    CRLF: (text) => text.replaceAll("\n", "\r\n"),
    CR: (text) => text.replaceAll("\n", "\r"),
    "a byte order mark": (text) => `\ufeff${text}`,
    "no last line end": (text) => text.trimEnd(),
    "no-break spaces": (text) => text.replace(/^ +/gm, (spaces) => "\u00a0".repeat(spaces.length)),
  }),
)("a file with %s is read like any other, inline maps and mistakes too", async (_, change) => {
  expect(await read(change(bundled("pirates")))).toEqual(await read(bundled("pirates")));
  expect(await mistakesIn(change(`${STARTED}  - point: 9 9\n`))).toEqual([expect.stringMatching(/^4:12 /)]);
});

test.each([
  ["", /^1:1 This is not a lesson/],
  ["8 7\n~~~", /^1:1 This is not a lesson/],
  ["```yaml\ntitle: T\n```", /^1:1 .*Markdown fence/],
  ["steps:\n  - say: x", /^1:1 title/],
  ["title: T\nsteps: []", /^2:8 steps: expected a list/],
  [`${HEAD}  - enter: 1 1`, /^3:12 .*no round is running/],
  [
    `${HEAD}  - start: { kind: chess, map: pond }\n  - enter: 1 1`,
    /^3:20 kind: expected battleship or pirates/,
  ],
  [`${HEAD}  - start: { kind: battleship, map: pnod }\n  - enter: 1 1`, /^3:37 .*no map named "pnod"/],
  [`${HEAD}  - start: { kind: battleship, map: pond, shots: five }`, /^3:50 shots: expected a whole number/],
  [`${HEAD}  - start: { kind: pirates, map: open-water, shots: 5 }`, /^3:53 .*no shot limit/],
  [
    `${HEAD}  - start: { kind: pirates, map: open-water, rules: { sharkAtIce: x } }`,
    /^3:67 sharkAtIce.*stays/,
  ],
  [`${HEAD}  - start: { kind: battleship, map: pond, shots: 1, mode: race }`, /^3:37 .*only a demo.*1 shot/],
  [`${HEAD}  - start: { kind: battleship, map: "1 1\\nb" }\n  - enter: 0 0`, /^4:12 .*Strict reading/],
  [`${HEAD}  - start: { kind: battleship, map: pond, mode: crowd }\n  - ask: 0 0`, /^4:10 .*needs a demo/],
  [`${HEAD}  - start: { kind: battleship, map: pond, mode: crowd }\n    panes: file`, /^4:12 .*only a demo/],
  [`${HEAD}  - start: again`, /^3:12 .*no start above/],
  [`${STARTED}  - entr: 1 1`, /^4:5 "entr" is not a key here: expected .*enter/],
  [`${STARTED}  - enter: 1 1\n    ask: 1 2`, /^5:5 A step cannot both enter and ask/],
  [`${STARTED}  - enter: 1 1\n    enter: 1 2`, /^5:5 enter is given twice/],
  [`${STARTED}  - enter: [1, 1]`, /^4:12 enter: expected text/],
  [`${STARTED}  - enter: ${"x".repeat(201)}`, /^4:12 .*200 characters/],
  [`${STARTED}  - enter: 0 0\n  - enter: 0 1\n  - enter: 0 2\n  - ask: 0 3`, /^7:10 .*over.*lost/],
  [`${STARTED}  - enter: 0 0\n    expect: hit`, /^5:13 .*gives miss, not hit/],
  [`${STARTED}  - enter: 0 0\n    hold: true`, /^5:11 .*no moment in the middle/],
  [`${STARTED}  - ask: 0 0\n    hold: true`, /^5:11 .*cannot be held/],
  [`${STARTED}  - point: 4 0`, /^4:12 point: rows go from 0 to 3/],
  [`${STARTED}  - panes: [board, map]`, /^4:20 panes: expected board/],
  [`${STARTED}  - panes: [board, file, array]`, /^4:12 .*one or two/],
  [`${STARTED}  - ask: { enemy: 1 1, after: e }`, /^4:10 .*only Pirates/],
  [`${STARTED}  - ask: { error: nowhere }`, /^4:10 .*no map named/],
  [`${STARTED}  - say: x\n    reveal: y`, /^5:5 .*has no ask/],
  [`${STARTED}  - say: Rule: row first`, /^4:10 .*single quotes/],
  [`${STARTED}  - say: "HIT!" is printed`, /^4:\d+ .*single quotes/],
  [`${STARTED}  - say: Shot #2 hits`, /^4:14 # begins a comment/],
  [`${STARTED}  - say: !mportant point`, /^4:\d+ .*single quotes/],
  [`${STARTED}  - &step { say: Hello }`, /^4:\d+ .*anchors/],
  [`${STARTED}  - point: &square [1, 1]`, /^4:\d+ .*anchors/],
  [`${STARTED}  - say: *Important*`, /^4:10 .*aliases/],
  [`${STARTED}  - say: ${"x".repeat(301)}`, /^4:10 .*300 characters/],
  [`${STARTED}\t- say: x`, /^4:1 .*tab/],
  [`${STARTED}  - say: caf\ufffd`, /^4:13 .*not UTF-8/],
  [`${STARTED}---\n${STARTED}`, /^4:1 .*one lesson/],
])("mistake %# is reported once, in its place", async (text, expected) => {
  expect(await mistakesIn(text)).toEqual([expect.stringMatching(expected)]);
});

describe("limits", () => {
  const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
  test.each([
    ["a large file", `${STARTED}# ${"x".repeat(256 * 1024)}`, /256 KiB/],
    ["aliases", `a0: &a0 x\n${laughs.join("\n")}\n${STARTED}`, /anchors|aliases/],
    ["brackets", `${HEAD}  - say: ${"[".repeat(100_000)}`, /nested/],
    ["brackets with keys", `${HEAD}  - say: ${"{a: ".repeat(50_000)}`, /nested/],
    ["many steps", STARTED + "  - say: x\n".repeat(2000), /2000 steps/],
    ["many rounds", STARTED + "  - start: again\n".repeat(200), /200 rounds/],
  ])("refuse %s", async (_, text, expected) => {
    expect(await mistakesIn(text)).toEqual([expect.stringMatching(expected)]);
  });
});

test("a lesson with a mistake is refused with its place, and the one being given stays", async () => {
  const lesson = await startLesson(await serve());
  await lesson.next();
  const text = SHORT_LESSON.replace("enter: 1 1", "entr: 1 1").replace("open-water", "nowhere");
  const { status, body } = await lesson.host("PUT", "/lesson", { text });
  expect([status, body.error]).toMatchObject([422, { code: "bad_lesson", line: 6, column: 5 }]);
  expect(body.mistakes.at(-1)).toMatchObject({ line: 14, column: 34 });
  expect((await lesson.view()).lesson.at).toBe(1);
});

test("rehearse takes a name or a path, and lists every mistake", async () => {
  expect(await runCli(["rehearse", "battleship"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("ok"),
  });
  const file = join(tempFolder(), "week 3.yaml");
  writeFileSync(file, `${STARTED}  - point: 9 9\n  - "\\e[2J": x\n`);
  const { code, stdout } = await runCli(["rehearse", file]);
  expect([code, stdout.match(/^.*?:\d+:\d+/gm)]).toEqual([1, [`${file}:4:12`, `${file}:5:5`]]);
  expect(stdout).not.toContain("\x1b");
  expect(await runCli(["rehearse", "nowhere"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^ERROR: /),
  });
});

test("every map in the Pirates lecture has an escape", async () => {
  const maps = (await read(bundled("pirates"))).steps.flatMap(({ start }) => start?.map.text ?? []);
  const results = [...new Set(maps)].map(
    (text) => GAMES.pirates.solve(loadMap("pirates", Buffer.from(text)).map).result,
  );
  expect(results).toEqual(["escape", "escape", "escape"]);
});
