// Keeps dist true to the source. The server and the pages are each built only if they are out of date.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { filesIn, ROOT } from "./files.ts";

const FOR_BOTH = ["shared", "tsconfig.json", "package.json", "package-lock.json", "scripts/build.ts"];

const HALVES = [
  {
    name: "server",
    sources: ["server", "scripts/bundle-checker.ts", ...FOR_BOTH],
    outputs: ["dist/server", "dist/shared", "dist/check"],
    // Types are left to `npm run typecheck`, so that unfinished work can be tested.
    commands: [
      ["node_modules/typescript/bin/tsc", "-p", "server", "--noCheck"],
      ["--import", "tsx", "scripts/bundle-checker.ts"],
    ],
    executable: "dist/server/cli/main.js",
  },
  {
    name: "pages",
    sources: ["client", "vite.config.ts", ...FOR_BOTH],
    outputs: ["dist/client"],
    commands: [["node_modules/vite/bin/vite.js", "build"]],
  },
];

/**
 * A hash of the files' names and contents. Their times are left out, so that a checkout or a save with no change does
 * not cause a build.
 */
function hashOf(root, paths) {
  const hash = createHash("sha256");
  for (const file of filesIn(root, paths)) {
    const bytes = readFileSync(join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}

async function runNode(root, name, command) {
  // Vitest sets NODE_ENV to "test", which would make Vite build other pages than those that ship.
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn(process.execPath, command, { cwd: root, env });
  let said = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (said += text));
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`Cannot build the ${name}:\n${said}`);
  process.stderr.write(said);
}

async function compile(root, { name, outputs, commands, executable }) {
  for (const output of outputs) rmSync(join(root, output), { recursive: true, force: true });
  for (const command of commands) await runNode(root, name, command);
  if (executable) chmodSync(join(root, executable), 0o755);
}

/** The stamp covers the output too, so that a build made by hand or cut short is not taken for this one. */
async function refresh(root, half) {
  const stamp = join(root, "dist", `.${half.name}-stamp`);
  const stampFor = (source) => `${source} ${hashOf(root, half.outputs)}`;
  const source = hashOf(root, half.sources);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === stampFor(source)) return false;
  rmSync(stamp, { force: true });
  await compile(root, half);
  // After an edit during the build, nobody knows which version the compiler read.
  if (hashOf(root, half.sources) === source) writeFileSync(stamp, stampFor(source));
  else await refresh(root, half);
  return true;
}

/** Resolves with the names of the halves that it had to build. Runs in one checkout take turns. */
export async function build(root = ROOT) {
  const dist = join(root, "dist");
  mkdirSync(dist, { recursive: true });
  const release = await lock(dist, {
    lockfilePath: join(dist, ".lock"),
    retries: { retries: 3000, factor: 1, minTimeout: 100 },
  });
  try {
    const built = [];
    for (const half of HALVES) if (await refresh(root, half)) built.push(half.name);
    return built;
  } finally {
    await release();
  }
}

export async function buildAndSay() {
  const built = await build();
  if (built.length > 0) console.error(`Built the ${built.join(" and the ")}.`);
}
