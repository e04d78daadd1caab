import { describe, expect, test } from "vitest";
import { MOST_OUTPUT } from "../../../server/programs/driver/program.ts";
import { prepareProgram } from "../../../server/programs/process/prepare.ts";
import { endingOf } from "../../../server/programs/process/system/children.ts";
import { skipIfQuick } from "../../support/quick.ts";
import { afterTest } from "../../support/server.ts";

const SCRIPT = { opening: [], entries: [], wayOut: [], showsBoard: () => false };

async function start(command, options = {}) {
  const program = await prepareProgram(command, { timeoutMs: 60_000, ...options });
  afterTest(() => program.close());
  return program.start({ files: {}, args: [], script: SCRIPT });
}
const shell = (script, options) => start(["sh", "-c", script], options);

const ECHO = 'while printf "say: "; read word; do echo "heard $word"; done';

describe.runIf(process.platform === "linux")("knowing when a program waits", () => {
  const NODE = `const lines = require("readline").createInterface({ input: process.stdin, terminal: false });
    process.stdout.write("say: ");
    lines.on("line", (word) => process.stdout.write("heard " + word + "\\nsay: "));`;

  test.each([
    ["a read", ["sh", "-c", ECHO]],
    ["a read in a child", ["sh", "-c", `sh -c '${ECHO}'; true`]],
    ["a pipeline", ["sh", "-c", `cat | sh -c '${ECHO}' | cat`]],
    ["an event loop", [process.execPath, "-e", NODE]],
  ])("each reply answers its own line: %s", async (_, command) => {
    const run = await start(command);
    expect(run.first).toEqual({ text: "say: ", state: "waiting" });
    for (let count = 0; count < 50; count++) {
      expect(await run.send(`${count}`)).toEqual({ text: `heard ${count}\nsay: `, state: "waiting" });
    }
  });

  test("a pause in the middle of a reply is no wait for input", async () => {
    const run = await shell('printf "say: "; sleep 0.6; printf now; read word');
    expect(run.first.text).toBe("say: now");
  });
});

test("where the system cannot be asked, silences and prompts do", async () => {
  skipIfQuick();
  const run = await shell(ECHO, { blind: true });
  for (const word of ["a", "b", "c"]) expect((await run.send(word)).text).toBe(`heard ${word}\nsay: `);
});

test("all that a program prints as it ends is read", async () => {
  for (let count = 0; count < 20; count++) {
    const { text, status } = (await shell("seq 3000; exit 3")).first;
    expect([text.split("\n").length, status]).toEqual([3001, 3]);
  }
});

test("a reply has no colours or control characters, and a typed one is not obeyed", async () => {
  const run = await shell("printf '\\033[31mred\\033[0m\\033]0;title\\007\\010'; read word; echo done");
  expect(run.first.text).toBe("red");
  expect(await run.send("\x03")).toEqual({ text: "done\n", state: "ended", status: 0 });
});

test("a flood and a hang are cut off", async () => {
  const flood = (await start(["yes"])).first;
  expect(flood.state).toBe("flooded");
  expect(flood.text.length).toBeLessThanOrEqual(MOST_OUTPUT);
  expect((await start(["sleep", "60"], { timeoutMs: 200 })).first.state).toBe("hung");
});

test("where the system cannot be asked, a slow start is waited for", async () => {
  skipIfQuick();
  expect((await shell(`sleep 2.5; ${ECHO}`, { blind: true })).first).toEqual({
    text: "say: ",
    state: "waiting",
  });
});

test("Windows' exit codes are read as the same endings as elsewhere", () => {
  expect([0xc0000005, 0xffffffff, 1].map((code) => endingOf(code, null))).toEqual([
    { signal: "SIGSEGV" },
    { status: 255 },
    { status: 1 },
  ]);
});
