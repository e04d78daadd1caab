import type { Reply } from "../../engine/program-checks.ts";
import { type Program, type Run, type Setup, USUAL_TIMEOUT_MS } from "../driver/program.ts";
import { Conversation, type Senses } from "./conversation.ts";
import { WorkingFolder } from "./folders.ts";
import { type Feed, findHeldHabits, type HeldHabits, heldRun } from "./held.ts";
import { Silences } from "./silence.ts";
import { buildSources, namesSources } from "./source/build.ts";
import { type Launch, makeScratch, removeNow } from "./system/children.ts";
import { launchOfCommand } from "./system/command.ts";
import { canWatch } from "./system/waiting.ts";

/** A program that has hung has failed anyway, so later runs wait less: this long, and four times its slowest answer. */
const PATIENCE_AFTER_HANGS_MS = [2000, 2000, 300];

export interface ProgramOptions {
  /** For one reply. */
  timeoutMs?: number;
  /** Set by tests, so that Linux is not asked whether the program waits, as on the systems that cannot be asked. */
  blind?: boolean;
}

class PipedProgram implements Program {
  holdsOutput = false;
  readonly #name: string;
  readonly #launch: Launch;
  readonly #scratch: string;
  readonly #folder: WorkingFolder;
  readonly #timeoutMs: number;
  readonly #senses: Senses;
  #latest: Conversation | undefined;
  #hangs = 0;
  #slowestMs = 0;
  #timed: Promise<void> | undefined;
  #held: Promise<HeldHabits | null> | undefined;

  constructor(words: readonly string[], launch: Launch, scratch: string, options: ProgramOptions) {
    this.#name = words[0] ?? "";
    this.#launch = launch;
    this.#scratch = scratch;
    this.#folder = new WorkingFolder(scratch, namesSources(words) ? undefined : process.cwd());
    this.#timeoutMs = options.timeoutMs ?? USUAL_TIMEOUT_MS;
    this.#senses = { canWatch: !options.blind && canWatch(), givesNotice: false, silences: new Silences() };
  }

  async start(setup: Setup): Promise<Run> {
    if (!this.#senses.canWatch) this.#timed ??= this.#timeTheStart(setup);
    await this.#timed;
    // Finding out whether output is held back needs entries that end the game.
    if (!this.#held && setup.script.wayOut.length > 0) {
      const run = this.#startLive(setup);
      this.#held = run.then((live) => this.#findHeldHabits(live, setup));
      // A program that hangs as it starts would only do so again.
      if (!(await this.#held) && (await run).first.state !== "waiting") return run;
    }
    const habits = await this.#held;
    if (!habits) return this.#startLive(setup);
    this.holdsOutput = true;
    return heldRun(this.#feed(setup), setup.script, habits);
  }

  close(): void {
    this.#latest?.stop();
    removeNow(this.#scratch);
  }

  async #open({ files, args }: Setup): Promise<Conversation> {
    this.#latest?.stop();
    await this.#latest?.gone;
    this.#folder.fill(files);
    const patience = PATIENCE_AFTER_HANGS_MS.slice(0, this.#hangs).at(-1) ?? this.#timeoutMs;
    const timeoutMs = Math.min(this.#timeoutMs, patience + 4 * this.#slowestMs);
    const launch = { ...this.#launch, args: [...this.#launch.args, ...args] };
    this.#latest = new Conversation(this.#name, launch, this.#folder.path, this.#senses, timeoutMs);
    return this.#latest;
  }

  async #say(conversation: Conversation, lines: readonly string[]): Promise<Reply> {
    const began = performance.now();
    const reply = await conversation.say(lines);
    if (reply.state === "hung") this.#hangs++;
    else this.#slowestMs = Math.max(this.#slowestMs, performance.now() - began);
    return reply;
  }

  async #startLive(setup: Setup): Promise<Run> {
    const conversation = await this.#open(setup);
    return {
      first: await this.#say(conversation, []),
      send: (line) => this.#say(conversation, [line]),
      stop: () => conversation.stop(),
    };
  }

  /** A silent start may be a slow one or a wait for input. A run that is never kept waiting tells which. */
  async #timeTheStart(setup: Setup): Promise<void> {
    const conversation = await this.#open(setup);
    this.#senses.silences.startMs = await conversation.time(setup.script.opening);
  }

  #feed(setup: Setup): Feed {
    return async (entries) => {
      const conversation = await this.#open(setup);
      const reply = await this.#say(conversation, [...setup.script.opening, ...entries]);
      conversation.stop();
      return reply;
    };
  }

  /** Output is held back if nothing is printed where the first board is due. */
  async #findHeldHabits(run: Run, setup: Setup): Promise<HeldHabits | null> {
    let reply = run.first;
    for (const line of setup.script.opening) if (reply.state === "waiting") reply = await run.send(line);
    run.stop();
    const isSilent = reply.state === "waiting" && reply.text.trim() === "";
    return isSilent ? findHeldHabits(this.#feed(setup), setup.script) : null;
  }
}

/**
 * Makes a program of what the user typed: source files, or a command. Throws a CompileError, or a UserError with exit
 * code 2 if a file, a compiler or the command is missing.
 */
export async function prepareProgram(
  words: readonly string[],
  options: ProgramOptions = {},
): Promise<Program> {
  const scratch = makeScratch();
  try {
    const launch = namesSources(words) ? await buildSources(words, scratch) : launchOfCommand(words);
    return new PipedProgram(words, launch, scratch, options);
  } catch (error) {
    removeNow(scratch);
    throw error;
  }
}
