import { describe, expect, test } from "vitest";
import { MOST_OUTPUT } from "../../../server/programs/driver/program.ts";
import { ProgramTerminal } from "../../../server/programs/process/terminal.ts";
import { afterTest } from "../../support/server.ts";

async function start(command, options = {}) {
  const terminal = await ProgramTerminal.start(command, { timeoutMs: 60_000, ...options });
  afterTest(() => terminal.stop());
  return terminal;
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
    const terminal = await start(command);
    expect(await terminal.read()).toEqual({ text: "say: ", state: "waiting" });
    for (let count = 0; count < 50; count++) {
      expect(await terminal.send(`${count}`)).toEqual({ text: `heard ${count}\nsay: `, state: "waiting" });
    }
  });

  test("a pause in the middle of a reply is no wait for input", async () => {
    const terminal = await shell('printf "say: "; sleep 0.6; printf now; read word');
    expect((await terminal.read()).text).toBe("say: now");
  });
});

test("where the system cannot be asked, silences and prompts do", async () => {
  const terminal = await shell(ECHO, { bySilence: true });
  await terminal.read();
  for (const word of ["a", "b", "c"]) expect((await terminal.send(word)).text).toBe(`heard ${word}\nsay: `);
});

test("all that a program prints as it ends is read", async () => {
  for (let run = 0; run < 20; run++) {
    const { text, status } = await (await shell("seq 3000; exit 3")).read();
    expect([text.split("\n").length, status]).toEqual([3001, 3]);
  }
});

test("a reply has no colours or control characters, and a typed one is not obeyed", async () => {
  const terminal = await shell("printf '\\033[31mred\\033[0m\\033]0;title\\007\\010'; read word; echo done");
  expect((await terminal.read()).text).toBe("red");
  expect(await terminal.send("\x03")).toEqual({ text: "done\n", state: "ended", status: 0 });
});

test("a flood and a hang are cut off", async () => {
  const flood = await (await start(["yes"])).read();
  expect(flood.state).toBe("flooded");
  expect(flood.text.length).toBeLessThanOrEqual(MOST_OUTPUT);
  expect((await (await start(["sleep", "60"], { timeoutMs: 200 })).read()).state).toBe("hung");
});
