import { accessSync, constants, readSync, statSync } from "node:fs";
import { constants as system } from "node:os";
import { delimiter, resolve } from "node:path";
import { StringDecoder } from "node:string_decoder";
import type { IPty } from "@lydell/node-pty";
import { UserError } from "../../base/errors.ts";
import type { Reply } from "../../engine/program-checks.ts";
import { MOST_OUTPUT, promptOf, USUAL_TIMEOUT_MS } from "../driver/program.ts";
import { plainText } from "./system/output.ts";
import { killGroup, killMarked, killTree, MARK, queuedMs } from "./system/processes.ts";
import { InputWatch } from "./system/waiting.ts";

/** Where the system cannot say that a program waits: how long a silence means that it does. */
const SILENCE_MS = { afterPrompt: 10, afterText: 400, afterNothing: 2000 };
/** A program that usually answers gets this long to do so from another thread than the one that reads. */
const GRACE_MS = 150;
const CANNOT_START = 2;

export interface TerminalOptions {
  /** For one reply. */
  timeoutMs?: number;
  /** Whether to go by prompts and silences even where the system could be asked. */
  bySilence?: boolean;
  cwd?: string;
}

/** What node-pty has outside Windows, and leaves out of its types. */
type Pty = IPty & { fd?: number; ptsName?: string; on(event: "end", listener: () => void): void };

const running = new Set<ProgramTerminal>();
const scratch = Buffer.alloc(65_536);

function stopAll(): void {
  for (const terminal of running) terminal.stop();
  killMarked();
}

/** Node runs no `exit` listener when a signal ends it, and those are what end the programs. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    process.once(signal, () => process.exit(128 + (system.signals[signal] ?? 0)));
  }
}

function isProgram(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findProgram(name: string): string {
  const isPath = /[\\/]/.test(name);
  const folders = isPath ? [""] : (process.env.PATH ?? "").split(delimiter);
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat", ""] : [""];
  const found = folders
    .flatMap((folder) => endings.map((end) => resolve(folder, name + end)))
    .find(isProgram);
  if (found) return found;
  const why = !statSync(name, { throwIfNoEntry: false })
    ? `there is no such ${isPath ? "file" : "command"}`
    : isProgram(name)
      ? `write ./${name} for a program in this folder`
      : "it is not a program. Compile it first, or put the command that runs it in front";
  throw new UserError(`Cannot start ${JSON.stringify(name)}: ${why}.`, CANNOT_START);
}

/**
 * A program on a terminal of its own, where it prints as it does for a person. Call `read` once for what it prints
 * first, then `send` for each line while it is `waiting`. Whatever it started ends when this process exits.
 */
export class ProgramTerminal {
  readonly #name: string;
  readonly #pty: Pty;
  readonly #watch: InputWatch | null;
  readonly #timeoutMs: number;
  readonly #decoder = new StringDecoder("utf8");
  readonly #prompts = new Set<string>();
  #output = "";
  #heardAt = 0;
  #answered = false;
  #exit: Pick<Reply, "status" | "signal"> | null = null;
  #wake = (): void => {};

  /** Throws a UserError with exit code 2 if there is no such program. */
  static async start(command: readonly string[], options: TerminalOptions = {}): Promise<ProgramTerminal> {
    const [name = "", ...args] = command;
    const file = findProgram(name);
    const { spawn } = await import("@lydell/node-pty");
    if (!process.listeners("exit").includes(stopAll)) process.on("exit", stopAll);
    const env = { ...process.env, [MARK.name]: MARK.value };
    const pty = spawn(file, args, {
      name: "xterm",
      cols: 1000,
      rows: 250,
      env,
      cwd: options.cwd,
      encoding: null,
    });
    return new ProgramTerminal(name, pty as Pty, options);
  }

  private constructor(name: string, pty: Pty, { timeoutMs = USUAL_TIMEOUT_MS, bySilence }: TerminalOptions) {
    this.#name = name;
    this.#pty = pty;
    this.#timeoutMs = timeoutMs;
    this.#watch = pty.ptsName && !bySilence ? new InputWatch(pty.pid, pty.ptsName) : null;
    running.add(this);
    pty.onData((data: string | Buffer) => this.#hear(data));
    // Node takes a hang-up for the end of the output, even when more is left to read.
    pty.on("end", () => this.#drain());
    pty.onExit(({ exitCode, signal }) => {
      const [named] = Object.entries(system.signals).find(([, number]) => number === signal) ?? [];
      this.#exit = signal ? { signal: named ?? `signal ${signal}` } : { status: exitCode };
      if (running.delete(this)) killGroup(pty.pid);
      this.#wake();
    });
  }

  /** What it prints until it waits, ends or passes a cap. Past a cap, it is stopped. */
  async read(): Promise<Reply> {
    const reply = await this.#reply("");
    const [, why] = /^execvp\(3\) failed\.: (.*)/.exec(reply.text) ?? [];
    if (why) throw new UserError(`Cannot start ${JSON.stringify(this.#name)}: ${why}.`, CANNOT_START);
    return reply;
  }

  /** Types a line. The reply leaves out the terminal's echo of it. */
  send(line: string): Promise<Reply> {
    // A terminal obeys control characters, and takes no more of a line than this.
    const typed = line.replace(/[^\P{Cc}\t]/gu, "\ufffd").slice(0, 1000);
    if (running.has(this)) this.#pty.write(`${typed}\r`);
    return this.#reply(`${typed}\n`);
  }

  stop(): void {
    if (!running.delete(this)) return;
    if (process.platform === "win32") this.#pty.kill();
    else killTree(this.#pty.pid);
  }

  #hear(data: string | Buffer): void {
    if (this.#output.length > MOST_OUTPUT) return;
    this.#output += typeof data === "string" ? data : this.#decoder.write(data);
    this.#heardAt = performance.now();
    if (this.#output.length > MOST_OUTPUT) this.stop();
    this.#wake();
  }

  /** Takes what is still on its way through the terminal. */
  #drain(): void {
    const { fd } = this.#pty;
    try {
      while (fd !== undefined && this.#output.length <= MOST_OUTPUT) {
        const size = readSync(fd, scratch);
        if (size === 0) return;
        this.#hear(scratch.subarray(0, size));
      }
    } catch {
      // A terminal with nothing to read answers with an error.
    }
  }

  #text(echo: string): string {
    const text = plainText(this.#output);
    return text.startsWith(echo) ? text.slice(echo.length) : text;
  }

  #silenceNeeded(text: string): number {
    if (text.trim() === "") return SILENCE_MS.afterNothing;
    return this.#prompts.has(promptOf(text)) ? SILENCE_MS.afterPrompt : SILENCE_MS.afterText;
  }

  /** Resolves at the next output or exit, or after `ms`. */
  #pause(ms: number): Promise<void> {
    return new Promise((done) => {
      // A read usually follows the prompt sooner than the shortest timer.
      if (ms < 0.05) return void setImmediate(done);
      const timer = setTimeout(done, ms);
      this.#wake = (): void => {
        clearTimeout(timer);
        setImmediate(done);
        this.#wake = (): void => {};
      };
    });
  }

  /** A crowded machine is not the program's fault, up to a point. */
  #isOverdue(ms: number): boolean {
    const late = ms - this.#timeoutMs;
    return late > 0 && late > Math.min(3 * this.#timeoutMs, queuedMs(this.#pty.pid));
  }

  async #settle(echo: string): Promise<Reply["state"]> {
    const began = performance.now();
    this.#heardAt = began;
    for (let seenWaiting = false; ; ) {
      await this.#pause(Math.min(25, (performance.now() - this.#heardAt) / 8));
      if (this.#output.length > MOST_OUTPUT) return "flooded";
      if (this.#exit) return "ended";
      const activity = this.#watch?.look() ?? "unsure";
      if (activity === "waiting") this.#drain();
      seenWaiting ||= activity === "waiting";
      const silence = performance.now() - this.#heardAt;
      if (seenWaiting) {
        if (!this.#answered || silence >= GRACE_MS || this.#text(echo) !== "") return "waiting";
      } else if (activity === "unsure" && silence >= SILENCE_MS.afterPrompt) {
        if (silence >= this.#silenceNeeded(this.#text(echo))) return "waiting";
      }
      if (this.#isOverdue(performance.now() - began)) return "hung";
    }
  }

  async #reply(echo: string): Promise<Reply> {
    const state = await this.#settle(echo);
    const text = this.#text(echo).slice(0, MOST_OUTPUT);
    this.#output = "";
    this.#answered = text !== "";
    if (state === "waiting") this.#prompts.add(promptOf(text));
    else this.stop();
    return { text, state, ...(state === "ended" && this.#exit) };
  }
}
