// Bundles `crowsnest test` as dist/check/check.mjs, one file that needs nothing but Node. Run it in the project's root.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";

const { version, engines } = JSON.parse(readFileSync("package.json", "utf8"));
const [floor] = /[\d.]+/.exec(engines.node);

// The rest is CommonJS, so that an old Node gets to this message before it misses one of its own modules.
const OPENING = `// Crowsnest ${version}'s checker, under the MIT licence. Run: node check.mjs battleship BattleShip.java
import { createRequire } from "module";
if (process.versions.node.localeCompare("${floor}", "en", { numeric: true }) < 0) {
  console.error("ERROR: This is Node " + process.versions.node + ", and the checker needs ${floor} or later. Install it from nodejs.org.");
  process.exit(2);
}
const require = createRequire(import.meta.url);`;

/** The licences of the libraries in the bundle, which ask to be copied with their code. */
function licences({ moduleIds }) {
  const folders = new Set<string>(
    moduleIds.flatMap((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []),
  );
  const texts = [...folders].sort().flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${basename(folder)}\n\n${readFileSync(join(folder, name), "utf8")}`),
  );
  return `/*\n${texts.join("\n").replaceAll("*/", "* /")}*/`;
}

await build({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  define: { BUNDLED_VERSION: JSON.stringify(version) },
  ssr: { noExternal: true },
  build: {
    ssr: "server/cli/checker.ts",
    outDir: "dist/check",
    target: "node18",
    minify: true,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        format: "cjs",
        entryFileNames: "check.mjs",
        codeSplitting: false,
        postBanner: OPENING,
        postFooter: licences,
      },
    },
  },
});
