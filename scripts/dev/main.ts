// `npm run dev`: Vite serves the pages' source, and outlives the server, which `tsx watch` restarts.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createServer } from "vite";
import { ROOT } from "../files.ts";

const vite = await createServer({
  configFile: join(ROOT, "vite.config.ts"),
  root: join(ROOT, "client"),
  clearScreen: false,
  server: { host: "127.0.0.1" },
});
await vite.listen();
const { origin } = new URL(vite.resolvedUrls.local[0]);
// The pages come from the server's port, so their pictures and fonts need whole addresses.
vite.config.server.origin = origin;

// A real server's settings could point this one at its store.
const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("CROWSNEST_"));
// The watcher follows imports by itself, but not those of worker threads.
const watch = ["watch", "--clear-screen=false", "--include=server/**/*.ts", "--include=shared/**/*.ts"];
const serve = ["server/cli/main.ts", "serve", "--port=3100", "--data=.dev-data", ...process.argv.slice(2)];
const watcher = spawn(
  process.execPath,
  ["node_modules/tsx/dist/cli.mjs", ...watch, "--import=./scripts/dev/preload.mjs", ...serve],
  { cwd: ROOT, stdio: "inherit", env: { ...Object.fromEntries(inherited), VITE_ORIGIN: origin } },
);

const stop = () => watcher.kill("SIGTERM");
process.on("SIGTERM", stop).on("SIGHUP", stop);
// Ctrl-C reaches the watcher by itself, and a second signal would make it kill the server in mid-stop.
process.on("SIGINT", () => setTimeout(stop, 2000));
await once(watcher, "exit");
await vite.close();
process.exit();
