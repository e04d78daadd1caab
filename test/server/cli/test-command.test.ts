import { spawnSync } from "node:child_process";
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
  [["test", "pirates"], /missing required argument 'command'/],
  [["test", "pirates", "--", "no-such-program"], /Cannot start "no-such-program": there is no such command/],
  [["test", "pirates", "--", "./package.json"], /it is not a program/],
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
    expect([code, stdout.split("\n").at(-2)]).toEqual([0, "24 passed. Nothing failed."]);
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
    expect(new Set(checks.map(({ result }) => result))).toEqual(new Set(["passed", "warning", "failed"]));
    expect(checks.filter(({ result }) => result === "failed")).toEqual([
      {
        name: "In range, from the south-east",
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
    const [, path] =
      /printf '%s\\n' '1 2' \| crowsnest run battleship (\S+) --shots 9 -- env 'SWITCHES=swapped spaced'/.exec(
        stdout,
      );
    expect(readFileSync(path, "utf8")).toMatch(/^5 7\n/);
  });

  test("the command for a bad file shows the exit status", async () => {
    const { stdout } = await check(["battleship"], programCommand("battleship.c", "exit-0"));
    const [, command] = /To see it again\n +(.*)/.exec(stdout);
    expect(`${spawnSync("sh", ["-c", command]).stdout}`).toBe("0\n");
  });

  test("a hang is one failure", async () => {
    const { code, stdout } = await check(
      ["battleship", "--timeout", "2"],
      programCommand("battleship.c", "hang"),
    );
    expect(code).toBe(1);
    expect(stdout).toMatch(/Typed +"1 3", with[\s\S]*The program hangs[\s\S]*\n1 failed/);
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
