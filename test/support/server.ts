import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { keepKey } from "../../server/access/key-file.ts";
import { startServer } from "../../server/app/server.ts";
import { SqliteLog } from "../../server/log/sqlite/store.ts";
import { skipIfQuick } from "./quick.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/server/cli/main.js");

export const fixturePath = (...parts) => join(ROOT, "test/fixtures", ...parts);
export const fixture = (...parts) => readFileSync(fixturePath(...parts), "utf8");

/** Cleans up when the running test ends. Outside a test, in a hook, that is left to the caller. */
export function afterTest(cleanUp) {
  try {
    onTestFinished(cleanUp);
  } catch {}
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "crowsnest-"));
  afterTest(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function apiAt(url) {
  return async (method, path, { body, token, headers }: Record<string, unknown> = {}) => {
    const response = await fetch(url + path, {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  };
}

/** A server's instructor key, `api` with that key as the token, and the link that signs a browser in. */
function withKey(url, key) {
  const asInstructor = (method, path, options = {}) => apiAt(url)(method, path, { token: key, ...options });
  return { key, asInstructor, signInUrl: `${url}/#key=${encodeURIComponent(key)}` };
}

/** A server in this process, from the source. Takes the options of `startServer`, and `data`. */
export async function serve({ data = tempFolder(), log = new SqliteLog(data), ...options } = {}) {
  const logger = pino({ level: "silent" });
  const madeKey = keepKey(data);
  const server = await startServer({ host: "127.0.0.1", port: 0, log, logger, madeKey, ...options });
  const url = server.addresses.localUrl;
  let stopped: unknown;
  const stop = () => (stopped ??= server.close());
  afterTest(stop);
  const instructor = withKey(url, options.instructorKey ?? madeKey);
  return {
    ...instructor,
    url,
    port: server.addresses.port,
    data,
    log,
    api: apiAt(url),
    app: server.app,
    stop,
  };
}

/** The built command, with none of the developer's own settings. */
export function spawnCli(args, { env = {}, cli = CLI, cwd = undefined } = {}) {
  skipIfQuick();
  const inherited = Object.entries(process.env).filter(([name]) => !/^(CROWSNEST_|PORT$)/.test(name));
  const child = spawn(process.execPath, [cli, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const run = { child, stdout: "", stderr: "", exited: once(child, "close").then(([code]) => code), printed };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      run[stream] += text;
    });
  }
  child.stdin.on("error", () => {});

  async function printed(pattern) {
    const ended = run.exited.then(() => "ended");
    while (!pattern.test(run.stdout)) {
      const event = await Promise.race([once(child.stdout, "data"), ended]);
      if (event === "ended" && !pattern.test(run.stdout))
        throw new Error(`It ended without ${pattern}: ${run.stderr}`);
    }
    return pattern.exec(run.stdout);
  }
  return run;
}

export async function runCli(args, { input = "", ...options } = {}) {
  const run = spawnCli(args, options);
  run.child.stdin.end(input);
  return { code: await run.exited, stdout: run.stdout, stderr: run.stderr };
}

/** A real `crowsnest serve`. `restart` brings it back on the same port and folder. */
export async function spawnServer({ args = [], data = tempFolder(), port = 0, ...options } = {}) {
  const server = { url: "", port, data, api: undefined, run: undefined, kill, restart, stop: () => kill() };

  async function start() {
    server.run = spawnCli(["serve", "--port", String(server.port), "--data", data, ...args], options);
    const [, url, chosen] = await server.run.printed(/(http:\/\/[^\s:]+:(\d+))[\s\S]*Data: .*\n/);
    const given = args.includes("--instructor-key")
      ? args[args.indexOf("--instructor-key") + 1]
      : options.env?.CROWSNEST_INSTRUCTOR_KEY;
    const key = given ?? decodeURIComponent(/#key=(\S+)/.exec(server.run.stdout)?.[1] ?? "");
    Object.assign(server, { url, port: Number(chosen), api: apiAt(url), ...withKey(url, key) });
  }
  function kill(signal = "SIGKILL") {
    server.run.child.kill(signal);
    return server.run.exited;
  }
  async function restart(signal = "SIGKILL") {
    await kill(signal);
    await start();
  }

  afterTest(async () => {
    await kill();
  });
  await start();
  return server;
}

/** Starts a game and returns `{id, token, state}`. By default it is Battleship on `good1`. */
export async function newGame(server, body = {}) {
  const game = { kind: "battleship", map: { name: "good1" }, ...body };
  const answer = await server.api("POST", "/api/games", { body: game });
  if (answer.status !== 201) throw new Error(`No game: ${JSON.stringify(answer.body)}`);
  return answer.body;
}

/** Sends entries over HTTP and returns the last answer. */
export async function play(server, { id, token }, ...inputs) {
  let answer: unknown;
  for (const input of inputs)
    answer = await server.api("POST", `/api/games/${id}/commands`, { token, body: { input } });
  return answer;
}

/** A Battleship map of open water with one ship square, in the last corner. */
export function openWater(rows, cols = rows) {
  return { text: `${rows} ${cols}\n${`${"~".repeat(cols)}\n`.repeat(rows - 1)}${"~".repeat(cols - 1)}B\n` };
}
