import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterScenario } from "./clean-up.ts";
import { PLAIN, SOCKET_IO } from "./client.ts";

const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const CLI = pathTo("../../../dist/server/cli/main.js");
const PROBE = new URL("probe.mjs", import.meta.url).href;

/** Given to every server, so that a scenario can use one key with several. */
export const INSTRUCTOR_KEY = randomBytes(16).toString("hex");

/** For a player who moves faster than any person. */
export const FAST_PLAYER = ["--message-rate", "1000000", "--message-burst", "1000000"];

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "crowsnest-bench-"));
  afterScenario(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Starts a program, and resolves once its output matches `ready`. */
export async function launch(program, args, ready, stdio = [], extraEnv = {}) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^CROWSNEST_/.test(name)));
  const child = spawn(program, args, {
    env: { ...env, ...extraEnv },
    stdio: ["ignore", "pipe", "inherit", ...stdio],
  });
  const exited = once(child, "exit");
  const stop = () => {
    child.kill("SIGKILL");
    return exited;
  };
  afterScenario(stop);
  child.on("exit", (code, signal) => {
    if (!child.killed) throw new Error(`${program} ${args.join(" ")} ended by itself (${signal ?? code})`);
  });
  let output = "";
  while (!ready.test(output)) output += await once(child.stdout, "data");
  child.stdout.resume();
  return { child, stop, match: ready.exec(output) };
}

async function launchProbed(name, dialect, script, args = [], { node: flags = [], env = {} } = {}) {
  const node = [...flags, "--expose-gc", "--import", PROBE, script, ...args];
  const { child, stop, match } = await launch(process.execPath, node, /127\.0\.0\.1:(\d+)\n/, ["ipc"], env);
  const ask = async (question) => {
    child.send(question);
    return (await once(child, "message"))[0].answer;
  };
  return { name, dialect, port: Number(match[1]), ask, stop };
}

/** Lighter than `fetch`, which would cost the load more than the request costs the server. */
function apiAt(port) {
  const agent = new Agent({ keepAlive: true, timeout: 4000 });
  afterScenario(() => agent.destroy());
  return async (method, path, { body = undefined, token = undefined } = {}) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const sent = request({ host: "127.0.0.1", port, method, path, headers, agent });
    const [response] = await once(sent.end(body && JSON.stringify(body)), "response");
    const answer = await text(response);
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${response.statusCode} ${answer}`);
    return response.headers["content-type"]?.includes("json") ? JSON.parse(answer) : answer;
  };
}

/** A Battleship game whose one ship is in the last square, so that it lasts for `side` squared moves. */
export function longGame(side) {
  const rows = `${"~".repeat(side)}\n`.repeat(side).replace(/~\n$/, "B\n");
  return { kind: "battleship", map: { text: `${side} ${side}\n${rows}` }, shots: 999_999 };
}

/** The built `crowsnest serve`. `process` has `node` for Node's own flags, and `env`. */
export async function startCrowsnest(flags = [], data = tempFolder(), process = {}) {
  if (!existsSync(CLI)) throw new Error("There is no built server. Run `npm run build` first.");
  const args = ["serve", "--port", "0", "--data", data, "--instructor-key", INSTRUCTOR_KEY, ...flags];
  const server = await launchProbed("Crowsnest", PLAIN, CLI, args, process);
  const api = apiAt(server.port);
  return {
    ...server,
    data,
    api,
    newGame: (side) => api("POST", "/api/games", { body: longGame(side) }),
    /** The sum of a Prometheus metric over its labels. */
    async metric(name) {
      const page = await api("GET", "/metrics", { token: INSTRUCTOR_KEY });
      const lines = page.matchAll(new RegExp(`^crowsnest_${name}(?:\\{.*\\})? (\\S+)$`, "gm"));
      return [...lines].reduce((sum, [, value]) => sum + Number(value), 0);
    },
  };
}

async function startPeer(name, dialect, script) {
  const server = await launchProbed(name, dialect, pathTo(script));
  return { ...server, newGame: () => ({ id: randomBytes(6).toString("hex"), token: "player" }) };
}

export const startPlainWs = () => startPeer("plain ws", PLAIN, "../peers/plain-ws.mjs");
export const startSocketIo = () => startPeer("Socket.IO", SOCKET_IO, "../peers/socket-io.mjs");
