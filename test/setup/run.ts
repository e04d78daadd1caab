// `npm test`: installs the programs that the suites need where it can, runs Vitest, and says what it had to skip.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { findProgram, PROGRAMS } from "./programs.ts";

const missing = () => Object.keys(PROGRAMS).filter((key) => !findProgram(key));
const run = (command, ...args) => spawnSync(command, args, { stdio: "inherit" }).status === 0;
const works = (command, ...args) => spawnSync(command, args, { stdio: "ignore" }).status === 0;

function installWithApt(packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  const apt = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  if (!works(...apt, "--version")) return;
  console.log(`Installing ${packages.join(", ")} for the tests.`);
  run(...apt, "update");
  for (const name of packages) run(...apt, "install", "-y", "--no-install-recommends", name);
}

function usePlaywrightsBrowser() {
  if (!existsSync(chromium.executablePath())) {
    run(process.execPath, "node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium");
  }
  process.env.CHROME_PATH = chromium.executablePath();
}

if (missing().length > 0) installWithApt(missing().map((key) => PROGRAMS[key].apt));
if (missing().includes("browser")) usePlaywrightsBrowser();

const passed = run(process.execPath, "node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2));

for (const key of missing()) {
  const { suites, names, apt, brew, variable } = PROGRAMS[key];
  console.error(
    `Could not run ${suites}: no ${names[0]} found. Install it (apt-get install ${apt}, or brew install ${brew}) or set ${variable}.`,
  );
}
process.exitCode = passed && !(process.env.CI === "true" && missing().length > 0) ? 0 : 1;
