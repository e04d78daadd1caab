import { describe, expect, test } from "vitest";
import {
  fixture,
  fixturePath,
  runCli,
  serve,
  spawnCli,
  spawnServer,
  tempFolder,
} from "../../support/server.ts";
import { joined } from "../../support/socket.ts";

const good1 = fixturePath("battleship", "good1.txt");
const oneLine = (text) => expect.stringMatching(new RegExp(`^ERROR: [^\\n]*${text}[^\\n]*\\n$`));

describe("the console games", () => {
  test.each(["every-error", "out-of-ammo", "win-on-last-shot"])(
    "Battleship prints the transcript %s",
    async (name) => {
      const run = await runCli(["battleship", "5", good1], { input: fixture("battleship", `${name}.in`) });
      expect(run).toEqual({ code: 0, stdout: fixture("battleship", `${name}.out`), stderr: "" });
    },
  );

  test("Pirates asks for its file, and shows the map after each half of a turn", async () => {
    const { start, turns } = JSON.parse(fixture("pirates", "cannon-before-shark.json"));
    const run = await runCli(["pirates"], {
      input: `"${fixturePath("pirates", "cannon-before-shark.txt")}"\r\nx`,
    });
    const rows = run.stdout.split("\n").filter((line) => line.startsWith("*"));
    expect(rows).toEqual([start, ...turns[0].transitions.map(({ board }) => board)].flat());
    expect(run).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/map file\?\n[\s\S]*blown to bits.*\n$/),
    });
  });

  test("a finished game exits, though the keyboard is still open", async () => {
    const run = spawnCli(["battleship", "5", "good1"]);
    run.child.stdin.write(fixture("battleship", "out-of-ammo.in"));
    expect(await run.exited).toBe(0);
  });

  test.each([
    [["battleship", "5", "no\x1b[2Jwhere"], 1, "no file or library map"],
    [["battleship", "3", "good1"], 1, "3 shots"],
    [["battleship", "5", fixturePath("files", "battleship-bad-symbol.txt")], 1, "Line 6, column 5"],
    [["battleship", "5", fixturePath("files", "battleship-titled.txt"), "--strict"], 1, "Strict"],
    [["battleship", "5", "good1"], 1, "input ended"],
    [["battleship", "five", "good1"], 2, "whole number"],
    [["battleship", "5"], 2, "map"],
    [["batleship", "5", "good1"], 2, "Unknown command"],
    [["--prot", "1"], 2, "--prot"],
    [["serve", "--port", "99999"], 2, "65535"],
    [["--maps", "nowhere"], 2, "no such folder"],
  ])("%j exits %i with one line", async (args, code, text) => {
    const run = await runCli(args);
    expect(run).toMatchObject({ code, stderr: oneLine(text) });
    expect(run.stderr).not.toContain("\x1b");
  });

  test("with --server, browsers follow the terminal, which outlasts a restart", async () => {
    const server = await spawnServer();
    const run = spawnCli(["battleship", "5", good1, "--server", server.url]);
    const [link, id] = await run.printed(/Watch at \S+\/watch\/(\w+)\n/);
    const [first, ...rest] = fixture("battleship", "win-on-last-shot.in").split("\n");
    const spectator = await joined(server, id);
    run.child.stdin.write(`${first}\n`);
    await spectator.find({ type: "transition", seq: 3 });

    await server.kill();
    run.child.stdin.end(rest.join("\n"));
    await server.restart();
    expect(await run.exited).toBe(0);
    expect(run.stdout).toBe(link + fixture("battleship", "win-on-last-shot.out"));
  });
});

describe("serve", () => {
  test("a busy port is one line", async () => {
    const { port } = await serve();
    expect(await runCli(["--port", String(port), "--data", tempFolder()])).toMatchObject({
      code: 1,
      stderr: oneLine("already in use"),
    });
  });

  test("takes its settings from the environment, where false means off", async () => {
    const data = tempFolder();
    const run = spawnCli([], {
      env: { PORT: "0", CROWSNEST_DATA: data, CROWSNEST_LAN: "false", CROWSNEST_REDIS: "" },
    });
    await run.printed(/Data: .*\n/).finally(() => run.child.kill());
    expect(run.stdout).toMatch(/^Crowsnest is ready at http:\/\/127\.0\.0\.1:\d{5}\nOnly this machine/);
    expect(run.stdout).toContain(data);
    await run.exited;
    expect(run.stderr).toBe("");
  });
});
