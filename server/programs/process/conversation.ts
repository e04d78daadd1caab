// One run of a program on pipes. The hard part is to know when it waits for input. There are three ways, best first:
// code that we start it with says so (`source/`), Linux says so (`system/`), or it falls silent (`silence.ts`).

import { UserError } from "../../base/errors.ts";
import type { Reply } from "../../engine/program-checks.ts";
import { MOST_OUTPUT } from "../driver/program.ts";
import type { Silences } from "./silence.ts";
import { CANNOT_START, Child, type Ending, type Launch, STARTER } from "./system/children.ts";
import { plainText } from "./system/output.ts";
import { isComputing, queuedMs } from "./system/processes.ts";
import { InputWatch } from "./system/waiting.ts";

/** Code from `source/` prints this before each read, with the bytes read so far, and once with -1 as it starts. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is an escape sequence, so that no game prints it
const NOTICE = /\x1b\]reading;(-?\d+)\x07/g;
/** A program that usually answers gets this long to do so from another thread than the one that reads. */
const GRACE_MS = 150;
/**
 * A program that gives notice of its reads does so within this time. After it, Linux is asked too, because a program
 * can read in a way that gives no notice.
 */
const NOTICE_MS = 100;
const START_FAILURE = new RegExp(`^(?:${STARTER}|\\S*stdbuf): .*: (.+)`);

/** What all the runs of one program share. */
export interface Senses {
  canWatch: boolean;
  /** Whether it has been heard to give notice of its reads. */
  givesNotice: boolean;
  silences: Silences;
}

/** As a line that a person could type. */
function typed(line: string): string {
  return `${line.replace(/[^\P{Cc}\t]/gu, "\ufffd")}\n`;
}

export class Conversation {
  /** Settles when the process has gone. */
  readonly gone: Promise<void>;
  readonly #name: string;
  readonly #child: Child;
  readonly #senses: Senses;
  readonly #watch: InputWatch | null;
  readonly #timeoutMs: number;
  #output = "";
  #heardAt = 0;
  #bytesSent = 0;
  #bytesRead = -1;
  #isFirst = true;
  #answered = false;
  #ending: Ending | null = null;
  #failure: unknown;
  #wake = (): void => {};

  constructor(name: string, launch: Launch, cwd: string, senses: Senses, timeoutMs: number) {
    this.#name = name;
    this.#senses = senses;
    this.#timeoutMs = timeoutMs;
    this.#child = new Child(launch, cwd, (text) => this.#hear(text));
    this.#watch = senses.canWatch ? new InputWatch(this.#child.pid) : null;
    this.gone = this.#child.ended
      .then(
        (ending) => {
          this.#ending = ending;
        },
        (error) => {
          this.#failure = error;
        },
      )
      .then(() => this.#wake());
  }

  /** Types some lines, or none, and gives what it prints until it waits, ends or passes a cap. Past a cap, it is stopped. */
  async say(lines: readonly string[]): Promise<Reply> {
    this.#type(lines);
    const state = await this.#settle();
    const text = plainText(this.#output).slice(0, MOST_OUTPUT);
    const [, why] = (this.#isFirst && (this.#ending?.status ?? 0) > 125 && START_FAILURE.exec(text)) || [];
    if (why) throw new UserError(`Cannot start ${JSON.stringify(this.#name)}: ${why}.`, CANNOT_START);
    if (state !== "waiting") this.stop();
    else if (!this.#senses.givesNotice && !(this.#isFirst && lines.length > 0))
      this.#senses.silences.learn(text, this.#isFirst);
    this.#output = "";
    this.#answered = text !== "";
    this.#isFirst = false;
    return { text, state, ...(state === "ended" && this.#ending) };
  }

  /** Types all of the input and closes it, so that no read waits. Gives the time until the last sign of life. */
  async time(lines: readonly string[]): Promise<number> {
    const began = performance.now();
    this.#type(lines);
    this.#child.closeInput();
    const timer = setTimeout(() => this.stop(), this.#timeoutMs);
    await this.gone;
    clearTimeout(timer);
    return (this.#heardAt || performance.now()) - began;
  }

  stop(): void {
    this.#child.kill();
  }

  #type(lines: readonly string[]): void {
    const text = lines.map(typed).join("");
    this.#bytesSent += Buffer.byteLength(text);
    if (text !== "") this.#child.write(text);
  }

  #hear(text: string): void {
    if (this.#output.length > MOST_OUTPUT) return;
    // A notice may have come in two pieces.
    const tail = (this.#output.slice(-32) + text).replace(NOTICE, (_, count) => {
      this.#senses.givesNotice = true;
      this.#bytesRead = Number(count);
      return "";
    });
    this.#output = this.#output.slice(0, -32) + tail;
    this.#heardAt = performance.now();
    if (this.#output.length > MOST_OUTPUT) this.stop();
    this.#wake();
  }

  /** Resolves at the next output or exit, or after `ms`. */
  #pause(ms: number): Promise<void> {
    return new Promise((done) => {
      // A read usually follows the prompt sooner than the shortest timer.
      if (ms < 0.05) return done();
      const timer = setTimeout(done, ms);
      this.#wake = (): void => {
        clearTimeout(timer);
        done();
      };
    });
  }

  /** A crowded machine is not the program's fault, up to a point. */
  #isOverdue(ms: number): boolean {
    const late = ms - this.#timeoutMs;
    return late > 0 && late > Math.min(3 * this.#timeoutMs, queuedMs(this.#child.pid));
  }

  #seemsToWait(silentMs: number, ageMs: number): boolean {
    const { silences, givesNotice } = this.#senses;
    if (givesNotice || silentMs < 1) return false;
    const text = plainText(this.#output);
    if (silences.hasPrompted(text, silentMs)) return true;
    // If the program is known to start within the time allowed, the wait for silence ends at that time.
    const isDue = ageMs >= this.#timeoutMs && silences.startMs < this.#timeoutMs;
    const age = this.#isFirst ? (isDue ? Number.POSITIVE_INFINITY : ageMs) : undefined;
    return silences.hasFallenSilent(text, silentMs, age) && !isComputing(this.#child.pid);
  }

  async #settle(): Promise<Reply["state"]> {
    const began = performance.now();
    const silence = (now: number): number => now - Math.max(began, this.#heardAt);
    for (let seenWaiting = false; ; ) {
      const { givesNotice } = this.#senses;
      await this.#pause(givesNotice ? 25 : Math.min(25, silence(performance.now()) / 8));
      const now = performance.now();
      const asks = !givesNotice || silence(now) > NOTICE_MS;
      const activity = asks ? (this.#watch?.look() ?? "unsure") : "busy";
      seenWaiting ||= activity === "waiting";
      // Node reads the pipes between two immediates, so all that was printed by now is heard below.
      await new Promise(setImmediate);
      if (activity !== "busy") await new Promise(setImmediate);

      if (this.#failure) throw this.#failure;
      if (this.#output.length > MOST_OUTPUT) return "flooded";
      if (this.#ending) return "ended";
      if (!this.#child.isRunning) continue;
      if (this.#bytesRead === this.#bytesSent) return "waiting";
      if (seenWaiting && (!this.#answered || this.#output !== "" || silence(now) >= GRACE_MS))
        return "waiting";
      if (activity === "unsure" && this.#seemsToWait(silence(now), now - began)) return "waiting";
      if (this.#isOverdue(now - began)) return "hung";
    }
  }
}
