// Beginners' habits and faults, from source, through both `crowsnest test` and check.mjs.
import { copyFileSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { fixture, fixturePath, ROOT, runCli, tempFolder } from "../../support/server.ts";

const CHECKER = join(ROOT, "dist/check/check.mjs");

/** A student's folder, with check.mjs in it and nothing of the project. The Java is in a package, as an IDE has it. */
function homeWith(file) {
  const home = join(tempFolder(), "Zoë's work", "hw3");
  mkdirSync(home, { recursive: true });
  writeFileSync(
    join(home, file),
    (file.endsWith(".java") ? "package hw3;\n" : "") + fixture("programs", file),
  );
  copyFileSync(CHECKER, join(home, "check.mjs"));
  return home;
}

async function verdictOf(file, switches, flags) {
  const [cwd, TMPDIR] = [homeWith(file), join(tempFolder(), "a long temporary folder, as macOS has")];
  mkdirSync(TMPDIR);
  const args = [file.toLowerCase().split(".")[0], "--json", "--timeout", "60", ...flags, file];
  const options = { cwd, env: { SWITCHES: switches, TMPDIR } };
  const [own, single] = await Promise.all([
    runCli(["test", ...args], options),
    runCli(args, { ...options, cli: join(cwd, "check.mjs") }),
  ]);
  expect(single).toEqual(own);
  expect([readdirSync(cwd).sort(), readdirSync(TMPDIR)]).toEqual([["check.mjs", file].sort(), []]);
  const result = JSON.parse(own.stdout);
  expect(own.code).toBe(result.passed ? 0 : 1);
  const those = (wanted) => result.checks.filter((check) => check.result === wanted && !check.skipped);
  return { ...result, failed: those("failed"), warned: those("warning") };
}

const passes = ({ passed, score }) => expect([passed, score.points]).toEqual([true, score.of]);
const keeps =
  (least) =>
  ({ passed, score }) =>
    expect([passed, score.points >= least]).toEqual([false, true]);
const fails =
  (...names) =>
  ({ failed }) =>
    expect(failed.map(({ name }) => name)).toEqual(names);
const says =
  (words) =>
  ({ failed }) =>
    expect(failed.filter(({ sameAs }) => !sameAs).map(({ message }) => message)).toEqual([
      expect.stringMatching(words),
    ]);
const partsAre =
  (...points) =>
  ({ parts }) =>
    expect(parts.map((part) => part.points)).toEqual(points);
const warns =
  (count, words) =>
  ({ warned }) =>
    expect(warned.filter(({ message }) => words.test(message))).toHaveLength(count);

const CASES = [
  ["battleship.c", "pause", [], passes],
  ["battleship.c", "pause-each-shot", [], passes],
  ["battleship.c", "dot-slash", [], passes],
  ["battleship.c", "short-name", [], passes],
  ["battleship.c", "menu", [], fails("The opening map"), says(/--before/)],
  ["battleship.c", "menu", ["--before", "1"], passes],
  ["battleship.c", "part-1", ["--part", "1"], passes, partsAre(34)],
  ["battleship.c", "part-1", [], partsAre(34, 0)],
  ["battleship.c", "wrong-count", [], keeps(75)],
  ["battleship.c", "ships-shown", [], keeps(75)],
  ["battleship.c", "no-validation", [], partsAre(14, 66)],
  ["battleship.c", "silent", [], fails("Words for a bad file")],
  ["battleship.c", "four-ships", [], says(/a fixed number of ships/)],
  [
    "battleship.c",
    "no-messages",
    [],
    fails("Words for a hit and a miss", "Words for the endings", "Words for the errors"),
  ],
  ["battleship.c", "one-error", [], fails("Words for the errors")],
  ["battleship.c", "short-loop", [], keeps(50)],
  ["battleship.c", "fixed-file", [], fails("The opening map"), says(/opens map\.txt whatever it is given/)],
  ["battleship.c", "loud", ["--exact"], fails("The assignment's wording")],
  ["pirates.cpp", "pause", [], passes],
  ["pirates.cpp", "pause-mid-turn", [], passes],
  ["pirates.cpp", "adds-txt", [], passes],
  ["pirates.cpp", "short-name", [], passes],
  ["pirates.cpp", "offers-help", [], passes],
  ["pirates.cpp", "no-ending", [], fails("Words for the endings")],
  ["pirates.cpp", "one-ending", [], fails("Words for the endings")],
  ["pirates.cpp", "swapped-endings", [], says(/The game is won, but the program said "You lose!"/)],
  ["pirates.py", "", [], passes],
  ["BattleShip.java", "one-space", [], passes, warns(1, /splitting at each space/)],
  ["BattleShip.java", "uncaught", ["--part", "1"], passes, warns(6, /exception that nothing catches/)],
  ["BattleShip.java", "closes-scanner", [], says(/a Scanner that is closed/)],
];

describe.skipIf(lacks("c", "cpp", "java", "python"))("from source", () => {
  test.for(CASES)("%s (%s) %j", async ([file, switches, flags, ...expectations]) => {
    const verdict = await verdictOf(file, switches, flags);
    for (const holds of expectations) holds(verdict);
  });

  test.each([
    ["BattleShip.java", "public class BattleShip {\n  int x = ;\n}\n", /BattleShip\.java:2/],
    ["BattleShip.java", "public class BattleShip {}\n", /no main class/],
    ["game.c", "int main(void) {\n  return x;\n}\n", /game\.c:2/],
    ["game.py", "print(1\n", /game\.py/],
  ])("%s that does not compile fails in the compiler's words", async (file, text, words) => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, file), text);
    const { code, stdout } = await runCli(
      ["test", "battleship", "--json", "--gradescope", "out/results.json", file],
      { cwd },
    );
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      { passed: false, score: { points: 0, of: 100 }, error: expect.stringMatching(words) },
    ]);
    expect(statSync(join(cwd, "out/results.json")).size).toBeGreaterThan(0);
    expect((await runCli(["test", "battleship", file], { cwd })).stdout).toMatch(words);
  });

  test("a class that is started by the wrong name is one failure that says so", async () => {
    const { stdout } = await runCli(["test", "battleship", "--", "java", "Nowhere"], { cwd: tempFolder() });
    expect(stdout.match(/^FAILED.*|^Mend first: .*?\./gm)).toEqual([
      "FAILED: The opening map",
      'Mend first: "The opening map", a main class not found.',
    ]);
  });
});

test.each([
  ["BattleShip.java", /javac.*Install a JDK/],
  ["battleship.c", /gcc.*[Ii]nstall/],
  ["battleship.py", /Python 3.*Install/],
])("with no compiler for %s, the one to install is named", async (file, words) => {
  const env = { PATH: tempFolder(), JAVA_HOME: "" };
  expect(await runCli(["test", "battleship", fixturePath("programs", file)], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(words),
  });
});

test("check.mjs is one small file, which needs only Node's own modules", async () => {
  expect(statSync(CHECKER).size).toBeLessThan(500_000);
  const cli = join(homeWith("pirates.py"), "check.mjs");
  expect((await runCli([], { cli })).stdout).toMatch(/^Usage: node check\.mjs <kind>/);
});
