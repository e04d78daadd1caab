import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline";

export const run = (command, ...args) => spawnSync(command, args, { stdio: "inherit" }).status === 0;
const works = (command, ...args) => spawnSync(command, args, { stdio: "ignore" }).status === 0;

const OWN_TERMINAL = { input: process.stdin, output: process.stderr };

/** Says what is about to happen. On a terminal, it may happen only after a yes. */
export async function agreed(plan, { input, output } = OWN_TERMINAL) {
  output.write(`${plan}\n`);
  if (!input.isTTY) return true;
  output.write("Go ahead? [y/N] ");
  const lines = createInterface({ input, terminal: false });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(value.trim());
}

export async function installWithApt(packages, terminal = OWN_TERMINAL) {
  if (!works("apt-get", "--version")) return;
  const sudo = process.getuid?.() === 0 ? [] : ["sudo"];
  const { isTTY } = terminal.input;
  // Without a terminal, nobody is there to type a password.
  const asRoot = sudo.length > 0 && !isTTY ? ["sudo", "-n"] : sudo;
  const apt = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  if (!isTTY && !works(...apt, "--version")) return;

  const install = ["install", "-y", "--no-install-recommends"];
  const shown = [["update"], [...install, ...packages]].map((args) =>
    [...sudo, "apt-get", ...args].join(" "),
  );
  const plan = `Some tests need programs that are missing. About to run:\n  ${shown.join("\n  ")}`;
  if (!(await agreed(plan, terminal))) return;
  run(...apt, "update");
  // One at a time, so that a package which this system lacks does not hold back the others.
  for (const name of packages) run(...apt, ...install, name);
}
