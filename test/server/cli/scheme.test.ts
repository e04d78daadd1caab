import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { examOptionsOf } from "../../../server/cli/test/options.ts";
import { programCommand } from "../../support/programs.ts";
import { runCli, tempFolder } from "../../support/server.ts";

function schemeOf(text) {
  const folder = tempFolder();
  writeFileSync(join(folder, "bay.txt"), "The bay\r\n3 5\r\nBBBBB\r\n~~~~~\r\n~~B~~\r\n");
  writeFileSync(join(folder, "dry.txt"), "1 2\n~~\n");
  writeFileSync(join(folder, "scheme.yaml"), text);
  return join(folder, "scheme.yaml");
}

function read(kind, text) {
  const { plans, rules } = examOptionsOf(kind, { scheme: schemeOf(text) });
  return { rules, points: Object.fromEntries(plans.map(({ name, points }) => [name, points])) };
}

const PIRATES = "points:\n  Sharks' steps: 2.5 # a comment\nrules: { sharkAtIce: dies }\n";

test.each([
  ["as it is", PIRATES],
  ["from Notepad", `\ufeff${PIRATES.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${PIRATES}`, "utf16le")],
  ["from a word processor", PIRATES.replace("'", "’").replace("  Sharks", "\u00a0\u00a0sharks")],
  ["with a Windows-1252 accent in a comment", Buffer.from(PIRATES.replace("comment", "café"), "latin1")],
])("a scheme is read %s", (_, text) => {
  expect(read("pirates", text)).toMatchObject({
    rules: { sharkAtIce: "dies" },
    points: { "Sharks' steps": 2.5, Sailing: 10 },
  });
});

test.each([
  [
    "points:\n  Winning: 3\n  Wining with the last shot: 20\n",
    /:3: there is no check named .* Did you mean "Winning with the last shot"/,
  ],
  ["points:\n  Winning: lots\n", /:2: expected a number of points/],
  ["points:\n  Winning: -1\n", /:2: expected a number of points/],
  ["points:\n  Winning: 2,5\n", /:2: expected a number of points/],
  ["points:\n  Winning: 1\n  winning: 2\n", /:3: "Winning" is given twice/],
  ["points:\n  Winning:3\n", /:2: expected .* a space after each colon/],
  ["\n", /:1: the file is empty/],
  ["```yaml\npoints:\n  Winning: 3\n```\n", /:1: this line is a Markdown fence/],
  ["points:\n\tWinning: 3\n", /:2: Tabs/],
  ["# ours\npoint:\n  Winning: 3\n", /:2: there is no key named "point"/],
  ["maps:\n  - bay.txt\n  - lost.txt\n", /:3: lost.txt: there is no such file/],
  ["\nmaps: [dry.txt]\n", /:2: dry.txt: .*nothing to sink/],
  ["rules: { sharkAtIce: dies }\n", /:1: Battleship has no house rules/],
  [Buffer.from("maps: [café.txt]\n", "latin1"), /:1: .*Save the file as UTF-8/],
])("%j is a mistake at its line", (text, words) => {
  expect(() => read("battleship", text)).toThrow(words);
});

describe.skipIf(lacks("c"))("crowsnest test --scheme", () => {
  async function marked(text, switches) {
    const results = join(tempFolder(), "results.json");
    const args = ["test", "battleship", "--json", "--scheme", schemeOf(text), "--gradescope", results];
    const { code, stdout } = await runCli([...args, "--", ...programCommand("battleship.c", switches)]);
    return { code, ...JSON.parse(stdout), gradescope: JSON.parse(readFileSync(results, "utf8")) };
  }

  test("gives its points, plays its maps, and writes what Gradescope reads", async () => {
    const { code, score, checks, gradescope } = await marked(
      "points:\n  Winning with the last shot: 20\nmaps: [bay.txt]\n",
      "ammo-first",
    );
    expect([code, score]).toEqual([1, { points: 102, of: 122 }]);
    expect(checks.find(({ name }) => name === "The map bay.txt")).toMatchObject({
      result: "passed",
      part: 2,
      points: 5,
    });
    expect(gradescope).toMatchObject({ score: 102, output: expect.stringContaining("102 of 122") });
    expect(gradescope.tests.filter(({ status }) => status !== "passed")).toMatchObject([
      {
        name: "Winning with the last shot",
        score: 0,
        max_score: 20,
        status: "failed",
        output: expect.stringContaining("ammunition"),
      },
    ]);
  });

  test("a waived check cannot fail the program, through the random games either", async () => {
    expect(await marked("points: { Negative numbers: 0 }", "wraps")).toMatchObject({
      code: 0,
      passed: true,
      score: { points: 98, of: 98 },
    });
  });

  test("Gradescope gets a result even when the program cannot start", async () => {
    const results = join(tempFolder(), "results.json");
    expect((await runCli(["test", "pirates", "--gradescope", results, "--", "no-such-program"])).code).toBe(
      2,
    );
    expect(JSON.parse(readFileSync(results, "utf8"))).toMatchObject({
      score: 0,
      output: expect.stringContaining("Cannot start"),
    });
  });
});
