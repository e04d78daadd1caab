// Starts processes on pipes, and sees to it that they and their scratch folders are gone when this process is.

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { UserError } from "../../../base/errors.ts";
import { removePath } from "../../../base/remove.ts";
import type { Reply } from "../../../engine/program-checks.ts";
import { killGroup, killMarked, killTree, MARK } from "./processes.ts";

export const IS_WINDOWS = process.platform === "win32";
/** The exit status for a command or a compiler that cannot be started. */
export const CANNOT_START = 2;

/** What to start. */
export interface Launch {
  file: string;
  args: readonly string[];
  env?: NodeJS.ProcessEnv;
  /** It starts no other process that stays. That saves a slow search for them on Windows. */
  isAlone?: boolean;
  /** It is a compiler, and not the user's program. */
  isTool?: boolean;
}

/** A sandbox that every process is started in. */
export interface Confinement {
  wrap(launch: Launch, cwd: string): Launch;
  isOverCap(pid: number): boolean;
  endingOf(ending: Ending): Ending;
}

export type Ending = Pick<Reply, "status" | "signal">;

/** Windows tells of a crash by an exit code from this range. These are the signals that the same faults give elsewhere. */
const CRASH_CODES = { least: 0x8000_0000, most: 0xc0ff_ffff };
const CRASH_SIGNALS: Partial<Record<number, string>> = {
  3221225477: "SIGSEGV",
  3221225725: "SIGSEGV",
  3221225620: "SIGFPE",
  3221226356: "SIGABRT",
  3221226505: "SIGABRT",
};
/** After an exit, how long a process that it left behind may keep the output open. */
const LAST_OUTPUT_MS = 200;
/** The name under which the shell complains of a file that it cannot execute. */
export const STARTER = "crowsnest-start";

const running = new Set<Child>();
const folders = new Set<string>();
const CAPS_EVERY_MS = 50;
let confinement: Confinement | undefined;

/** For the rest of this process's life. */
export function confineChildren(sandbox: Confinement): void {
  confinement = sandbox;
  setInterval(() => {
    for (const child of running) if (sandbox.isOverCap(child.pid)) child.kill();
  }, CAPS_EVERY_MS).unref();
}

export function endingOf(code: number | null, signal: string | null): Ending {
  if (code === null) return { signal: signal ?? "SIGKILL" };
  if (code >= CRASH_CODES.least && code <= CRASH_CODES.most)
    return { signal: CRASH_SIGNALS[code] ?? `exception 0x${code.toString(16)}` };
  // Only Windows keeps more than a byte, which would make `exit(-1)` another status there.
  return { status: code > CRASH_CODES.most ? code % 256 : code };
}

/** Removes a file, or a folder with all that is in it. */
export function removeNow(path: string): void {
  folders.delete(path);
  // Windows refuses for a moment after the end of a process that used the folder.
  for (let tries = 50; tries > 0; tries--) {
    try {
      removePath(path);
      return;
    } catch {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    }
  }
}

function cleanUp(): void {
  for (const child of running) child.kill();
  killMarked();
  for (const folder of folders) removeNow(folder);
}

/** Node runs no `exit` listener when a signal ends it. A command with a listener of its own decides when to exit. */
function cleanUpAtExit(): void {
  if (process.listeners("exit").includes(cleanUp)) return;
  process.on("exit", cleanUp);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    process.on(signal, () => {
      if (process.listenerCount(signal) === 1) process.exit(128 + (constants.signals[signal] ?? 0));
    });
  }
}

/** A folder that is removed at exit, if not before. */
export function makeScratch(): string {
  cleanUpAtExit();
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "crowsnest-")));
  folders.add(folder);
  return folder;
}

function spawnOnPipes({ file, args, env }: Launch, cwd: string): ChildProcessWithoutNullStreams {
  const options = { cwd, env: { ...process.env, ...env, [MARK.name]: MARK.value } };
  // One pipe for both outputs keeps their order, and a group of its own lets all of its processes be ended at once.
  if (!IS_WINDOWS)
    return spawn("/bin/sh", ["-c", 'exec "$@" 2>&1', STARTER, file, ...args], { ...options, detached: true });
  if (!/\.(bat|cmd)$/i.test(file)) return spawn(file, args, { ...options, windowsHide: true });
  const line = [file, ...args].map((word) => `"${word}"`).join(" ");
  return spawn(line, { ...options, windowsHide: true, shell: true });
}

/** A process, with all that it starts. */
export class Child {
  /** Settles when it has ended and all of its output has been heard. Rejects if it could not start. */
  readonly ended: Promise<Ending>;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #launch: Launch;

  constructor(launch: Launch, cwd: string, hear: (text: string) => void) {
    cleanUpAtExit();
    const cannotStart = (error: unknown): UserError => {
      const { code } = error as NodeJS.ErrnoException;
      const why = code === "ENOENT" ? "there is no such command" : `the system refused it (${code})`;
      return new UserError(`Cannot start ${JSON.stringify(launch.file)}: ${why}.`, CANNOT_START);
    };
    try {
      this.#process = spawnOnPipes(confinement?.wrap(launch, cwd) ?? launch, cwd);
    } catch (error) {
      throw cannotStart(error);
    }
    this.#launch = launch;
    const { stdin, stdout, stderr } = this.#process;
    running.add(this);
    // A program may end without reading what was typed.
    stdin.on("error", () => {});
    for (const stream of [stdout, stderr]) stream.setEncoding("utf8").on("data", hear);
    this.ended = new Promise((resolve, reject) => {
      this.#process.on("error", (error) => {
        running.delete(this);
        reject(cannotStart(error));
      });
      this.#process.on("close", (code, signal) =>
        resolve(confinement?.endingOf(endingOf(code, signal)) ?? endingOf(code, signal)),
      );
    });
    this.#process.on("exit", () => {
      if (running.delete(this) && !IS_WINDOWS) killGroup(this.pid);
      const stopListening = (): void => {
        for (const stream of [stdout, stderr]) stream.destroy();
      };
      // Between a timer and an immediate, Node reads whatever the pipes hold.
      const timer = setTimeout(() => setImmediate(stopListening), LAST_OUTPUT_MS);
      this.#process.on("close", () => clearTimeout(timer));
    });
  }

  get pid(): number {
    return this.#process.pid ?? Number.NaN;
  }

  get isRunning(): boolean {
    return running.has(this);
  }

  write(text: string): void {
    this.#process.stdin.write(text);
  }

  closeInput(): void {
    this.#process.stdin.end();
  }

  kill(): void {
    if (!running.delete(this)) return;
    if (!IS_WINDOWS) killTree(this.pid);
    else if (!this.#launch.isAlone)
      spawnSync("taskkill", ["/pid", `${this.pid}`, "/t", "/f"], { stdio: "ignore", windowsHide: true });
    this.#process.kill("SIGKILL");
  }
}
