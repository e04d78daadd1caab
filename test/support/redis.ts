// Imports nothing of Vitest's, so that the benchmark can use it too.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../scripts/programs.ts";
import { freePort } from "./ports.ts";

/** A real redis-server on a free loopback port, set up as the docs ask. The caller stops it. */
export async function startRedis(settings = []) {
  const folder = mkdtempSync(join(tmpdir(), "crowsnest-redis-"));
  const port = await freePort();
  const durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];
  const redis = { url: `redis://127.0.0.1:${port}`, port, folder, child: undefined, start, kill, stop };

  async function start() {
    const args = ["--port", String(port), "--bind", "127.0.0.1", "--dir", folder, ...durable, ...settings];
    const child = spawn(findProgram("redis") ?? "redis-server", args, {
      stdio: ["ignore", "pipe", "inherit"],
    });
    redis.child = child;
    let output = "";
    await new Promise((resolve, reject) => {
      child.on("error", reject).on("exit", () => reject(new Error(`Redis ended: ${output}`)));
      child.stdout.on("data", (text) => {
        output += text;
        if (/ready to accept connections/i.test(output)) resolve();
      });
    });
  }
  async function kill() {
    const { child } = redis;
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill("SIGKILL");
    await once(child, "exit");
  }
  async function stop() {
    await kill();
    rmSync(folder, { recursive: true, force: true });
  }

  await start();
  return redis;
}
