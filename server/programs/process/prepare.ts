import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Program, USUAL_TIMEOUT_MS } from "../driver/program.ts";
import { ProgramTerminal } from "./terminal.ts";

/** Makes a program of what the user typed. */
export async function prepareProgram(
  words: readonly string[],
  { timeoutMs = USUAL_TIMEOUT_MS }: { timeoutMs?: number } = {},
): Promise<Program> {
  const root = mkdtempSync(join(tmpdir(), "cn"));
  const close = (): void => rmSync(root, { recursive: true, force: true });
  process.on("exit", close);
  return {
    holdsOutput: false,
    close,
    async start(setup) {
      const cwd = mkdtempSync(join(root, "w"));
      for (const [name, text] of Object.entries(setup.files)) writeFileSync(join(cwd, name), text);
      const options = { cwd, timeoutMs: setup.timeoutMs ?? timeoutMs };
      const terminal = await ProgramTerminal.start([...words, ...setup.args], options);
      return {
        first: await terminal.read(),
        send: (line) => terminal.send(line),
        stop: () => terminal.stop(),
      };
    },
  };
}
