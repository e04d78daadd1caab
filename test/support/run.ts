import { expect } from "vitest";
import { afterTest, apiAt, spawnCli } from "./server.ts";

/** A `crowsnest run` that has printed its link. `enter` resolves once the server has the entries. */
export async function startRun(args, command) {
  const run = spawnCli(["run", ...args, "--", ...command]);
  afterTest(async () => {
    run.child.kill();
    await run.exited;
  });
  const [link, url, id] = await run.printed(/(http:\S+)\/watch\/(\w{12})/);
  const steps = async () => (await apiAt(url)("GET", `/api/games/${id}/program`)).body.steps;
  let count = 1;
  async function enter(...entries) {
    run.child.stdin.write(`${entries.join("\n")}\n`);
    count += entries.length;
    await expect.poll(steps, { timeout: 20_000 }).toHaveLength(count);
  }
  return Object.assign(run, { link, id, steps, enter });
}
