// Decides from a program's silence that it waits for input. It is used only where neither the program nor the system
// says so.

import { promptOf } from "../driver/program.ts";

const AFTER_PROMPT_MS = 10;
const AFTER_TEXT_MS = 400;
const AFTER_NOTHING_MS = 2000;

/** What the runs of one program have shown of its pace. */
export class Silences {
  /** How long it took to start and answer, when it was not kept waiting for input. */
  startMs = AFTER_NOTHING_MS;
  #speaksFirst = false;
  /** How many replies have ended in each line. */
  readonly #endings = new Map<string, number>();
  /** Lines that have had more output after them, so they prove nothing. */
  readonly #passed = new Set<string>();

  /** Call it with each reply after which the program waited. */
  learn(text: string, isFirst: boolean): void {
    const lines = text.split("\n").map(promptOf).filter(Boolean);
    const last = lines.pop();
    if (last === undefined) return;
    this.#speaksFirst ||= isFirst;
    this.#endings.set(last, (this.#endings.get(last) ?? 0) + 1);
    for (const line of lines) this.#passed.add(line);
  }

  /**
   * A line counts as a prompt once several replies have ended in it. One such reply may have been a pause, and a line
   * with no word may be a row of the board.
   */
  #isPrompt(line: string): boolean {
    return (this.#endings.get(line) ?? 0) > 1 && !this.#passed.has(line) && /\p{Ll}{2}|[:?>]$/u.test(line);
  }

  /** Whether a known prompt, and a moment's silence after it, show that the program waits. */
  hasPrompted(text: string, silentMs: number): boolean {
    return silentMs >= AFTER_PROMPT_MS && this.#isPrompt(promptOf(text));
  }

  /**
   * Whether a long silence shows that the program waits. `ageMs` is given for the first reply, which must allow for a
   * slow start.
   */
  hasFallenSilent(text: string, silentMs: number, ageMs?: number): boolean {
    const isBlank = text.trim() === "";
    if (ageMs === undefined) return silentMs >= (isBlank ? AFTER_NOTHING_MS : AFTER_TEXT_MS);
    if (isBlank && this.#speaksFirst) return false;
    return silentMs >= AFTER_TEXT_MS && ageMs >= 1.5 * this.startMs + AFTER_TEXT_MS;
  }
}
