import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { programCommand } from "../../support/programs.ts";
import { CLI, runCli, spawnCli, tempFolder } from "../../support/server.ts";

const check = (args, command, TMPDIR = tempFolder()) =>
  runCli(["test", ...args, "--", ...command], { env: { TMPDIR } });

test.each([
  [["test", "chess", "--", "true"], /Allowed choices/],
  [["test", "pirates"], /missing required argument 'program'/],
  [["test", "pirates", "--", "no-such-program"], /Cannot start "no-such-program": there is no such command/],
  [["test", "pirates", "--", "./package.json"], /neither a program nor/],
  [["test", "battleship", "--part", "3", "--", "true"], /no part 3. Its parts are 1 \(read/],
  [["test", "battleship", "Nowhere.java"], /There is no file "Nowhere.java"/],
  [["test", "battleship", "--first-mover", "sharks", "--", "true"], /has no house rule --first-mover/],
])("%j exits 2", async (args, message) => {
  expect(await runCli(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

describe.skipIf(lacks("c", "cpp"))("crowsnest test", () => {
  test("Crowsnest's own console game passes, word for word", async () => {
    const { code, stdout } = await check(
      ["battleship", "--exact", "--timeout", "60"],
      [process.execPath, CLI, "battleship"],
    );
    expect([code, stdout.split("\n").at(-2)]).toEqual([0, "Nothing failed."]);
  });

  test("--json gives the reading, and a failure's map and inputs, and leaves no file", async () => {
    const folder = tempFolder();
    const { code, stdout } = await check(
      ["pirates", "--json"],
      programCommand("pirates.cpp", "dies plus-range"),
      folder,
    );
    const { passed, rules, checks } = JSON.parse(stdout);
    expect([code, passed, rules]).toEqual([1, false, { sharkAtIce: "dies", firstMover: "battleship" }]);
    expect(new Set(checks.map(({ result }) => result))).toEqual(new Set(["passed", "failed"]));
    expect(checks.filter(({ result, sameAs }) => result === "failed" && !sameAs)).toEqual([
      {
        name: "In range, from the south-east",
        part: 4,
        points: 0,
        of: 2,
        result: "failed",
        message: expect.stringContaining("Likely cause: range without diagonals."),
        mistake: "range without diagonals",
        map: expect.stringMatching(/^(?:(?:\d ){29}\d\n){15}$/),
        inputs: ["e"],
      },
    ]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("the report marks the squares, and its command has the map and the entries", async () => {
    const { code, stdout } = await check(["battleship"], programCommand("battleship.c", "swapped spaced"));
    expect(code).toBe(1);
    expect(stdout).toContain("1  ~ ~[M]~ ~ ~ ~     1  ~ ~[~]~ ~ ~ ~");
    expect(stdout).toContain("Row and column swapped.");
    expect(stdout).toContain(
      'crowsnest run battleship check-1 --shots 9 --type "1 2" -- env "SWITCHES=swapped spaced"',
    );
    expect(stdout).toMatch(
      /Part 1: .* 34 of 34\nPart 2: .*\nScore .* of 100\n\nMend first: "Hits and misses", row and column swapped[^\n]*\n[^\n]*\n$/,
    );
  });

  test("--transcript has the file, and all that was typed and printed", async () => {
    const { stdout } = await check(["battleship", "--transcript"], programCommand("battleship.c", "repeats"));
    expect(stdout).toMatch(/The map file:\n +\| 5 7\n[\s\S]*> 1 2\n +\| MISS!\n[\s\S]*> 1 2\n +\| MISS!/);
  });

  test("a command's own flags survive the loss of --, which PowerShell can drop", async () => {
    const [env, switches, program] = programCommand("battleship.c");
    expect((await runCli(["test", "battleship", "--part", "1", env, "-i", switches, program])).code).toBe(0);
  });

  test("a hang is one failure", async () => {
    const { code, stdout } = await check(
      ["battleship", "--timeout", "2"],
      programCommand("battleship.c", "hang"),
    );
    expect([code, stdout.match(/^FAILED/gm).length]).toEqual([1, 1]);
    expect(stdout).toMatch(/Typed +"1 3", with[\s\S]*The program hangs/);
  });
});

describe.runIf(process.platform === "linux")("nothing that the program started is left", () => {
  const isAlive = (pid) =>
    existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  const pidsIn = (file) => (existsSync(file) ? readFileSync(file, "utf8").trim().split(/\s+/) : []);
  /** Leaves a child that ignores a hang-up, and an orphan in a session of its own. */
  const untidy = (file, then) => [
    "sh",
    "-c",
    `trap '' HUP INT TERM; sleep 120 & echo $$ $! >> ${file}; (setsid sleep 120 & echo $! >> ${file}); ${then}`,
  ];

  test("when the test ends", async () => {
    const file = join(tempFolder(), "pids");
    expect((await check(["pirates"], untidy(file, "exit"))).code).toBe(1);
    expect(pidsIn(file).length).toBeGreaterThan(2);
    await expect.poll(() => pidsIn(file).filter(isAlive)).toEqual([]);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("after %s", async (signal, code) => {
    const [file, TMPDIR] = [join(tempFolder(), "pids"), tempFolder()];
    const run = spawnCli(["test", "pirates", "--timeout", "100", "--", ...untidy(file, "wait")], {
      env: { TMPDIR },
    });
    await expect.poll(() => pidsIn(file).length).toBe(3);
    expect(pidsIn(file).every(isAlive)).toBe(true);
    run.child.kill(signal);
    expect(await run.exited).toBe(code);
    await expect.poll(() => pidsIn(file).filter(isAlive)).toEqual([]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });
});
