// `npm test`: installs the programs that the suites need where it can, runs Vitest, and says what it had to skip.
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { agreed, installWithApt, run } from "./install.ts";
import { findProgram, PROGRAMS } from "./programs.ts";

const missing = () => Object.keys(PROGRAMS).filter((key) => !findProgram(key));

async function usePlaywrightsBrowser() {
  const path = chromium.executablePath();
  if (
    !existsSync(path) &&
    (await agreed(`The browser tests need Chromium. About to download it to ${path}`))
  ) {
    run(process.execPath, "node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium");
  }
  process.env.CHROME_PATH = path;
}

if (missing().length > 0) await installWithApt(missing().map((key) => PROGRAMS[key].apt));
if (missing().includes("browser")) await usePlaywrightsBrowser();

const passed = run(process.execPath, "node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2));

for (const key of missing()) {
  const { suites, names, apt, brew, variable } = PROGRAMS[key];
  const orBrew = brew ? `, or brew install ${brew}` : "";
  console.error(
    `Could not run ${suites}: no ${names[0]} found. Install it (apt-get install ${apt}${orBrew}) or set ${variable}.`,
  );
}
process.exitCode = passed && !(process.env.CI === "true" && missing().length > 0) ? 0 : 1;
