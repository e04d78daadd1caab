import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fixturePath, runCli, serve, tempFolder } from "../../support/server.ts";
import { GOOD1, OPEN_WATER, read, rowsOf, withCell } from "../games/maps.ts";
import { playThrough } from "../games/play.ts";

const WALLED_IN = withCell(withCell(OPEN_WATER, 7, 29, "1"), 0, 29, "4");

function saved(text) {
  const path = join(tempFolder(), "map.txt");
  writeFileSync(path, text);
  return path;
}

async function runForJson(...args) {
  const { code, stdout } = await runCli([...args, "--json"]);
  return { code, json: JSON.parse(stdout) };
}

describe("check", () => {
  test("shows each problem's line and marks its place", async () => {
    const file = saved("2 3\n~\tX\t~\nB~\n");
    expect(await runCli(["check", "battleship", file, "good1"])).toMatchObject({
      code: 1,
      stdout: [
        `${file}:2:3: error: expected ~ or B, found "X". [unknown_symbol]`,
        "    2 | ~ X ~",
        "      |   ^",
        `${file}:3:3: error: expected 3 cells in this row, found 2. [row_length]`,
        "    3 | B~",
        "      |   ^",
        `${file}:2:1: warning: cells are not set apart as the assignment's format has them. [separators]`,
        "    2 | ~ X ~",
        "good1: ok\n",
      ].join("\n"),
    });
  });

  test("marks a place far along a line, and passes nothing on that a terminal would obey", async () => {
    const { stdout } = await runCli([
      "check",
      "battleship",
      saved(`1 200\n${"B".repeat(150)}\x9b${"~".repeat(49)}`),
    ]);
    const [, quoted, marker] = stdout.split("\n");
    expect(quoted[marker.indexOf("^")]).toBe("\ufffd");
    expect(stdout).not.toContain("\x9b");
  });

  test("lists the problems of every file as JSON", async () => {
    const file = fixturePath("files", "battleship-bad-symbol.txt");
    const { code, json } = await runForJson("check", "battleship", "nowhere", file, "good1", "--shots", "3");
    expect(code).toBe(1);
    expect(json).toMatchObject([
      { file: "nowhere", severity: "error", code: "not_found" },
      { file, severity: "error", code: "unknown_symbol", line: 6, column: 5 },
      { file: "good1", severity: "error", code: "too_few_shots" },
    ]);
  });

  test("warns of a leniency, which --strict refuses", async () => {
    const file = saved(GOOD1.toLowerCase());
    expect(await runForJson("check", "battleship", file)).toMatchObject({
      code: 0,
      json: [{ severity: "warning", code: "lower_case" }],
    });
    expect(await runForJson("check", "battleship", file, "--strict")).toMatchObject({
      code: 1,
      json: [{ severity: "error", code: "not_strict" }],
    });
  });

  test("warns of a Pirates map that cannot be won", async () => {
    expect(await runForJson("check", "pirates", saved(WALLED_IN), "--strict")).toMatchObject({
      code: 0,
      json: [{ severity: "warning", code: "unwinnable" }],
    });
  });

  test("names the other game, once", async () => {
    const { json } = await runForJson("check", "battleship", "open-water");
    expect(json).toMatchObject([{ message: expect.stringContaining("looks like a Pirates map") }]);
  });
});

describe("solve", () => {
  test("exits 0 with each of its three answers", async () => {
    const { code, json } = await runForJson("solve", "icebreaker");
    expect([code, playThrough("pirates", rowsOf("pirates", "icebreaker"), json.moves).state]).toEqual([
      0,
      "won",
    ]);
    expect(await runForJson("solve", saved(WALLED_IN))).toEqual({ code: 0, json: { result: "impossible" } });
    expect(await runForJson("solve", "icebreaker", "--budget", "5")).toEqual({
      code: 0,
      json: { result: "unknown" },
    });
  });

  test("reports a bad map in one line", async () => {
    const { code, stderr } = await runCli(["solve", "broken/pirates-open-perimeter"]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^ERROR: Line 1, column 25: .*\n$/)]);
  });
});

describe("generate", () => {
  test.each([
    ["pirates", "--difficulty", "hard"],
    ["battleship", "--rows", "4", "--cols", "9", "--fleet", "3,2"],
  ])("prints the same %s map, in the exact format, for the same options", async (kind, ...flags) => {
    const [first, second] = await Promise.all(
      [1, 2].map(() => runCli(["generate", kind, "--seed", "7", ...flags])),
    );
    expect(first).toMatchObject({ code: 0, stdout: second.stdout });
    expect(read(kind, first.stdout, { strict: true }).errors).toEqual([]);
  });

  test.each([
    ["battleship --seed 1 --rows 2 --cols 2", "does not fit"],
    ["battleship --seed 1 --fleet ,", "lengths of 1 to 1000 ships"],
    ["pirates", "--seed"],
    ["chess --seed 1", "battleship, pirates"],
  ])("refuses %s", async (args, reason) => {
    const run = await runCli(["generate", ...args.split(" ")]);
    expect(run).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(reason) });
  });
});

describe("bot", () => {
  test("wins Battleship on the console", async () => {
    const { code, stdout } = await runCli(["bot", "battleship", "classic", "--shots", "100"]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/You win!\n$/)]);
  });

  test("wins Pirates on a server, where it can be watched", async () => {
    const server = await serve();
    const { stdout } = await runCli([
      "bot",
      "pirates",
      "shark-lagoon",
      "--server",
      server.url,
      "--pace",
      "0",
    ]);
    const [, id] = /\/watch\/(\w+)/.exec(stdout);
    expect((await server.api("GET", `/api/games/${id}`)).body.state).toBe("won");
  });
});
