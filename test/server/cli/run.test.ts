import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { startClass } from "../../support/classroom.ts";
import { programCommand } from "../../support/programs.ts";
import { startRun } from "../../support/run.ts";
import {
  afterTest,
  apiAt,
  CLI,
  fixture,
  fixturePath,
  openWater,
  ROOT,
  runCli,
  serve,
  tempFolder,
} from "../../support/server.ts";

const WINNING = ["2 0", "a 1", "4 4", "0 0", "5 4", "6 6"];
const GOOD1 = ["battleship", "good1", "--shots", "5"];
const script = (code) => [process.execPath, "-e", code, "--"];
const SEA = String.raw`console.log("~~~~~~~\n".repeat(8) + "Where?");`;

/** Plays all the entries on a server, and gives what was printed and what was stored. */
async function played(args, command, entries) {
  const server = await serve();
  const run = await startRun([...args, "--server", server.url], command);
  run.child.stdin.end(entries.map((entry) => `${entry}\n`).join(""));
  const code = await run.exited;
  const view = (await server.api("GET", `/api/games/${run.id}`)).body;
  return { code, stdout: run.stdout, view, steps: await run.steps() };
}

const differing = (steps) => steps.filter((step) => step.difference || step.differs.length > 0);

function isAlive(pid) {
  try {
    return (
      process.kill(pid, 0) &&
      !/\) Z /.test(existsSync("/proc") ? readFileSync(`/proc/${pid}/stat`, "utf8") : "")
    );
  } catch {
    return false;
  }
}

describe.skipIf(lacks("c", "cpp", "python"))("crowsnest run", () => {
  test.each([
    ["battleship.py", "grid"],
    ["battleship.c", ""],
    ["battleship.c", "held"],
  ])("%s (%s) wins with no difference", async (file, switches) => {
    const { code, stdout, view, steps } = await played(GOOD1, programCommand(file, switches), WINNING);
    expect([code, view.state, differing(steps)]).toEqual([0, "won", []]);
    expect(stdout).toMatch(/^Watch at http:\/\/\S+\/watch\/\w{12}\n[\s\S]*There was no difference/);
    expect(steps.map(({ input }) => input)).toEqual([undefined, ...WINNING]);
    expect(steps.at(-1)).toMatchObject({ seq: view.seq, board: view.board });
    expect(steps[1].text).toContain("HIT!");
    expect(JSON.stringify(steps)).not.toContain("\\u001b");
  });

  test("a difference is named where it begins, and the game goes on", async () => {
    const { stdout, steps } = await played(GOOD1, programCommand("battleship.c", "swapped"), [
      "0 0",
      "2 0",
      "1 1",
    ]);
    expect(steps.map(({ differs }) => differs.join(" "))).toEqual(["", "", "0,2 2,0", "0,2 2,0"]);
    expect(steps.map(({ cause }) => cause)).toEqual([
      undefined,
      undefined,
      "row and column swapped",
      undefined,
    ]);
    expect(stdout.match(/First difference.*/g)).toEqual(['First difference, at entry 2, "2 0"']);
    expect(stdout).toContain("The input ended before the game did.");
  });

  test("ships that a program shows differ from the start, and the machine's stay hidden", async () => {
    const { view, steps } = await played(GOOD1, programCommand("battleship.c", "ships-shown"), []);
    expect(steps).toMatchObject([{ cause: "ships shown" }]);
    expect(steps[0].differs.join(" ")).toBe("2,0 4,4 5,4 6,6");
    expect(view.board.join()).not.toContain("B");
  });

  test("house rules are obeyed, and the program's own are named when they are not the game's", async () => {
    const command = programCommand("pirates.cpp", "dies");
    const moves = JSON.parse(fixture("winning-moves.json"))["shark-lagoon"].slice(0, 4);
    const usual = await played(["pirates", "shark-lagoon"], command, moves);
    expect(differing(usual.steps)[0].advice).toContain("--shark-at-ice dies");
    const own = await played(["pirates", "shark-lagoon", "--shark-at-ice", "dies"], command, moves);
    expect([own.view.rules.sharkAtIce, own.steps.length, differing(own.steps)]).toEqual(["dies", 5, []]);
  });

  test("the last board of a lost game is no difference", async () => {
    const { view, steps } = await played(
      ["pirates", "open-water"],
      programCommand("pirates.cpp"),
      Array(15).fill("n"),
    );
    expect([view.state, differing(steps)]).toEqual(["lost", []]);
  });

  test("a lost game's last shot in the wrong square is a difference", async () => {
    const entries = ["0 1", "0 2", "0 3", "0 4", "1 5"];
    const { steps } = await played(GOOD1, programCommand("battleship.c", "last-shot-astray"), entries);
    expect(differing(steps)).toMatchObject([
      {
        input: "1 5",
        differs: [
          [1, 5],
          [5, 1],
        ],
      },
    ]);
  });

  test("a source file is compiled, and its pauses are answered", async () => {
    const server = await serve();
    const args = [
      "run",
      ...GOOD1,
      "--server",
      server.url,
      "--before",
      "1",
      fixturePath("programs", "battleship.c"),
    ];
    const { stdout } = await runCli(args, {
      input: `${WINNING.join("\n")}\n`,
      env: { SWITCHES: "menu pause-each-shot" },
    });
    expect(stdout).toMatch(/game is won[\s\S]*no difference/);
  });

  test.each([
    ["", ["", "2 0"]],
    ["scanf", ["2 0"]],
  ])("an empty line is no difference for battleship.c (%s)", async (switches, inputs) => {
    const { steps } = await played(GOOD1, programCommand("battleship.c", switches), ["", "2 0"]);
    expect([steps.slice(1).map(({ input }) => input), differing(steps)]).toEqual([inputs, []]);
  });

  test("asking to play again is no difference, but playing on is", async () => {
    const path = join(tempFolder(), "one.txt");
    writeFileSync(path, openWater(8, 7).text);
    const lost = ["battleship", path, "--shots", "1"];
    const asking = (prompt) =>
      script(
        `${SEA} process.stdin.on("data", (line) => /n/.test(line) ? process.exit() : console.log("MISS!\\n${prompt}"))`,
      );
    expect(differing((await played(lost, asking("Again?"), ["0 0"])).steps)).toEqual([]);
    const [step] = differing((await played(lost, asking("Where?"), ["0 0"])).steps);
    expect(step.difference).toContain("asked for more input");
  });

  test("the command in a failure of test opens at that failure", async () => {
    const command = programCommand("battleship.c", "error-costs");
    const { stdout } = await runCli(["test", "battleship", "--", ...command]);
    const [, args] = /crowsnest run (.*?) -- /.exec(stdout);
    const words = args.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    const { steps } = await played(words, command, []);
    expect(differing(steps)).toMatchObject([{ input: words.at(-1), cause: "an error that costs a shot" }]);
  });

  test.each([
    ["crashes", "process.kill(process.pid, 'SIGSEGV')", /crashed \(a segmentation fault/],
    ["floods", "setInterval(() => process.stdout.write('again and '.repeat(999)))", /floods/],
    ["hangs", "for (;;);", /hangs/],
    ["leaves", "process.exit(0)", /ended, with exit status 0/],
  ])("a program that %s ends the run with a short report", async (_, deed, words) => {
    const command = script(`${SEA} process.stdin.on("data", () => { ${deed} })`);
    const { code, stdout, steps } = await played([...GOOD1, "--timeout", "3"], command, ["0 0", "1 1"]);
    expect([code, steps.length]).toEqual([0, 2]);
    expect(steps[1].difference).toMatch(words);
    expect(steps[1].text.length).toBeLessThanOrEqual(8192);
    expect(stdout).toMatch(words);
    expect(stdout.length).toBeLessThan(2000);
  });

  test("a map as people save it reaches the program tidied, and a line that is too long reaches nobody", async () => {
    const path = join(tempFolder(), "my map.txt");
    writeFileSync(
      path,
      `\ufeff${readFileSync(join(ROOT, "maps/battleship/good1.txt"), "utf8").replaceAll("\n", "\r\n")}`,
    );
    const entries = ["x".repeat(201), "2 0"];
    const { stdout, steps } = await played(["battleship", path], programCommand("battleship.py"), entries);
    expect(stdout).toMatch(/tidy\W+copy[\s\S]*not sent/);
    expect([steps.map(({ input }) => input), differing(steps)]).toEqual([[undefined, "2 0"], []]);
  });

  test.each([
    [["battleship", "good1", "--", "no-such-program"], 2, /Cannot start/],
    [["battleship", "good1"], 2, /program/],
    [["pirates", "open-water", "--shots", "3", "--", "true"], 2, /no shot limit/],
    [["battleship", "good1", "--first-mover", "sharks", "--", "true"], 2, /no house rule/],
    [["battleship", "good1", "--class", "ABCDEF", "--", "true"], 2, /needs --server/],
    [["battleship", "nowhere", "--", "true"], 1, /no file or library map/],
    [["battleship", "battleship-no-ships", "--", "true"], 1, /ship/],
  ])("%j is refused before anything is stored", async (args, code, words) => {
    const data = tempFolder();
    const answer = await runCli(["run", ...args], { env: { CROWSNEST_DATA: data } });
    expect(answer).toEqual({ code, stdout: "", stderr: expect.stringMatching(words) });
    expect(readdirSync(data)).toEqual([]);
  });

  test("its own server runs beside serve and another run, and its game can be served later", async () => {
    const { data } = await serve();
    const args = [...GOOD1, "--data", data];
    const first = await startRun(args, programCommand("battleship.c"));
    const second = await startRun(args, programCommand("battleship.c"));
    await second.enter(...WINNING);
    const [, folder] = await second.printed(/crowsnest serve --data (\S+)\n/);
    const steps = await second.steps();
    expect([(await first.steps()).length, steps.length]).toEqual([1, 7]);
    second.child.stdin.end();
    expect(await second.exited).toBe(0);
    const later = await serve({ data: folder });
    expect((await later.api("GET", `/api/games/${second.id}/program`)).body).toEqual({ steps });
  });

  test.runIf(process.platform === "linux")(
    "on a terminal, piped entries leave the link working until Ctrl-C",
    async () => {
      const command = [
        process.execPath,
        CLI,
        "run",
        ...GOOD1,
        "--data",
        tempFolder(),
        "--",
        ...programCommand("battleship.c"),
      ];
      // util-linux's `script` gives the command a terminal.
      const line = `trap : INT; echo '2 0' | ${command.map((word) => `'${word}'`).join(" ")}`;
      const terminal = spawn("script", ["-qec", line, "/dev/null"], {
        env: { ...process.env, SHELL: "/bin/sh" },
      });
      afterTest(() => void terminal.kill());
      let shown = "";
      terminal.stdout.on("data", (text) => {
        shown += text;
      });
      const link = () => /(http:\S+)\/watch\/(\w+) works until you press Ctrl-C/.exec(shown);
      await expect.poll(link).toBeTruthy();
      expect((await apiAt(link()[1])("GET", `/api/games/${link()[2]}/program`)).body.steps).toHaveLength(2);
      terminal.stdin.write("\x03");
      expect(await once(terminal, "exit")).toEqual([0, null]);
    },
  );

  test("Ctrl-C in mid-game ends the program and what it started, and keeps the game", async () => {
    const start = `require("child_process").spawn("sleep", ["60"], { detached: true, stdio: "ignore" }).pid`;
    const command = script(`console.log("pids", process.pid, ${start}); ${SEA} process.stdin.resume()`);
    const run = await startRun([...GOOD1, "--data", tempFolder()], command);
    const pids = (await run.printed(/pids (\d+) (\d+)/)).slice(1).map(Number);
    expect(pids.map(isAlive)).toEqual([true, true]);
    run.child.kill("SIGINT");
    expect(await run.exited).toBe(130);
    await expect.poll(() => pids.map(isAlive)).toEqual([false, false]);
    const later = await serve({ data: /--data (\S+)/.exec(run.stdout)[1] });
    expect((await later.api("GET", `/api/games/${run.id}/program`)).body.steps).toHaveLength(1);
  });

  test("--class puts each run on the projector, and a wrong code only says so", async () => {
    const server = await serve({ instructorKey: "open sesame" });
    const room = await startClass(server, "open sesame");
    const args = (code) => [
      ...GOOD1,
      "--server",
      server.url,
      "--instructor-key",
      "open sesame",
      "--class",
      code,
    ];
    for (const number of [1, 2]) {
      const run = await startRun(args(room.code), programCommand("battleship.c"));
      await run.enter("2 0");
      expect((await room.view()).round).toMatchObject({ number, game: run.id, program: true });
    }
    const lost = await startRun(args("ZZZZZZ"), programCommand("battleship.c"));
    await lost.enter("2 0");
    expect(lost.stderr).toMatch(/not on the projector.*no class with that code/);
  });
});
