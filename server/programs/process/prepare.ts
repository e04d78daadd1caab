import { availableParallelism } from "node:os";
import { type Program, type Run, type Setup, USUAL_TIMEOUT_MS } from "../driver/program.ts";
import { Conversation, type Senses } from "./conversation.ts";
import { WorkingFolders } from "./folders.ts";
import { type Feed, findHeldHabits, type HeldHabits, heldRun } from "./held.ts";
import { Silences } from "./silence.ts";
import { buildSources, namesSources } from "./source/build.ts";
import { type Launch, makeScratch, removeScratch } from "./system/children.ts";
import { launchOfCommand } from "./system/command.ts";
import { canWatch } from "./system/waiting.ts";

/** One more than the cores, because a run is idle while its reply is read. */
const MOST_RUNS = Math.min(8, availableParallelism() + 1);

export interface ProgramOptions {
  /** For one reply. */
  timeoutMs?: number;
  /** Whether to leave Linux unasked, as on the systems that cannot be asked. */
  blind?: boolean;
}

class PipedProgram implements Program {
  holdsOutput = false;
  readonly #name: string;
  readonly #launch: Launch;
  readonly #scratch: string;
  readonly #folders: WorkingFolders;
  readonly #timeoutMs: number;
  readonly #senses: Senses;
  readonly #conversations = new Set<Conversation>();
  #timed: Promise<void> | undefined;
  #held: Promise<HeldHabits | null> | undefined;

  constructor(words: readonly string[], launch: Launch, scratch: string, options: ProgramOptions) {
    this.#name = words[0] ?? "";
    this.#launch = launch;
    this.#scratch = scratch;
    this.#folders = new WorkingFolders(scratch, MOST_RUNS, namesSources(words) ? undefined : process.cwd());
    this.#timeoutMs = options.timeoutMs ?? USUAL_TIMEOUT_MS;
    this.#senses = { canWatch: !options.blind && canWatch(), givesNotice: false, silences: new Silences() };
  }

  async start(setup: Setup): Promise<Run> {
    if (!this.#senses.canWatch) this.#timed ??= this.#timeTheStart(setup);
    await this.#timed;
    // Only a game with a way out can show whether output is held back.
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
    for (const conversation of this.#conversations) conversation.stop();
    removeScratch(this.#scratch);
  }

  async #open({ files, args, timeoutMs = this.#timeoutMs }: Setup): Promise<Conversation> {
    const folder = await this.#folders.take(files);
    try {
      const launch = { ...this.#launch, args: [...this.#launch.args, ...args] };
      const conversation = new Conversation(this.#name, launch, folder.path, this.#senses, timeoutMs);
      this.#conversations.add(conversation);
      void conversation.gone.then(() => {
        this.#conversations.delete(conversation);
        this.#folders.giveBack(folder);
      });
      return conversation;
    } catch (error) {
      this.#folders.giveBack(folder);
      throw error;
    }
  }

  async #startLive(setup: Setup): Promise<Run> {
    const conversation = await this.#open(setup);
    return {
      first: await conversation.say([]),
      send: (line) => conversation.say([line]),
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
      const reply = await conversation.say([...setup.script.opening, ...entries]);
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
    removeScratch(scratch);
    throw error;
  }
}
