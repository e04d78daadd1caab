import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { afterEach, describe, expect, it, vi } from "vitest";
import { installWithApt } from "../../scripts/install.ts";
import { tempFolder } from "../support/server.ts";

/** Starts an installation on a machine whose `sudo` only notes what it was asked. */
function install({ isTTY }) {
  const folder = tempFolder();
  const log = join(folder, "log");
  writeFileSync(log, "");
  writeFileSync(join(folder, "sudo"), `#!/bin/sh\nprintf "%s\\n" "$*" >> "${log}"\n`, { mode: 0o755 });
  writeFileSync(join(folder, "apt-get"), "#!/bin/sh\n", { mode: 0o755 });
  vi.stubEnv("PATH", folder);
  vi.spyOn(process, "getuid").mockReturnValue(1000);
  const input = Object.assign(new PassThrough(), { isTTY });
  const output = new PassThrough({ encoding: "utf8" });
  const done = installWithApt(["redis-server", "nginx-light"], { input, output });
  return { input, done, said: output.read(), sudone: () => readFileSync(log, "utf8") };
}

describe.skipIf(process.platform === "win32")("installing what the tests need", () => {
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  it.each(["y\n", " YES \n"])("on a terminal, says what it will run and waits for %j", async (answer) => {
    const { input, done, said, sudone } = install({ isTTY: true });
    expect(said).toMatch(/sudo apt-get install .*redis-server nginx-light\nGo ahead\?/);
    expect(sudone()).toBe("");
    input.write(answer);
    await done;
    expect(sudone()).toMatch(/^env .* update\n.* install .* redis-server\n.* install .* nginx-light\n$/);
  });

  it.each(["n\n", "\n", "yesterday\n", ""])("never calls sudo after the answer %j", async (answer) => {
    const { input, done, sudone } = install({ isTTY: true });
    input.end(answer);
    await done;
    expect(sudone()).toBe("");
  });

  it("without a terminal, asks for neither a yes nor a password", async () => {
    const { done, said, sudone } = install({ isTTY: false });
    await done;
    expect(said).toContain("redis-server nginx-light");
    expect(said).not.toContain("Go ahead?");
    expect(sudone()).toMatch(/^(-n .*\n)+-n .* nginx-light\n$/);
  });
});
