import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sizeOf } from "../../../shared/base/grid.ts";
import type { Kind } from "../../../shared/game.ts";
import { isOver } from "../../../shared/view.ts";
import { present } from "../../base/present.ts";
import type { Reply, Trial } from "../../engine/program-checks.ts";
import { GAMES } from "../../games/index.ts";
import { promptOf, USUAL_TIMEOUT_MS } from "../driver/program.ts";
import { HeldOutput } from "../process/held-output.ts";
import { checksOf, type Opened, openProgram } from "../process/launch.ts";
import type { ProgramTerminal } from "../process/terminal.ts";
import type { Turn } from "./reference.ts";

/** What a program did in one game. */
export interface Observation {
  /** To the opening, and then to each entry that it took. */
  replies: Reply[];
  /** It held its output back, and the replies could not be told apart. */
  unreadable?: boolean;
  /** It asked a question after the game's end. */
  lingered?: boolean;
}

/** Once a program has hung, it has failed anyway, and the other checks need not wait as long. */
const TIMEOUT_AFTER_A_HANG_MS = 2000;

/** Some programs keep a file's name in a short array, and macOS's own folder has a long one. */
export function makeFolder(): string {
  return mkdtempSync(join(process.platform === "darwin" ? "/tmp" : tmpdir(), "cn"));
}

/** The program under test, and what has been learnt of its habits. */
export class Subject {
  /** Whether its map files end in a line end. The assignment does not say that they do. */
  lastLineEnd = true;
  readonly #kind: Kind;
  readonly #command: readonly string[];
  readonly #folder = makeFolder();
  #timeoutMs: number;
  #slowestMs = 0;
  #heldPrompt: RegExp | null = null;

  constructor(kind: Kind, command: readonly string[], timeoutMs = USUAL_TIMEOUT_MS) {
    this.#kind = kind;
    this.#command = command;
    this.#timeoutMs = timeoutMs;
    process.on("exit", this.close);
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    rmSync(this.#folder, { recursive: true, force: true });
  };

  /** A file's text as this program is given it. */
  asGiven(text: string): string {
    return this.lastLineEnd ? text : text.replace(/\n$/, "");
  }

  fileOf({ rows }: Trial): string {
    return this.asGiven(GAMES[this.#kind].format.write(rows));
  }

  /** Null opens a file that does not exist. */
  async open(text: string | null, shots: number | undefined): Promise<Opened> {
    const path = join(this.#folder, text === null ? "no.txt" : "m.txt");
    if (text !== null) writeFileSync(path, text);
    const began = performance.now();
    const opened = await openProgram(this.#kind, this.#command, path, shots, { timeoutMs: this.#timeoutMs });
    if (opened.opening.state === "hung") this.#losePatience();
    else this.#slowestMs = Math.max(this.#slowestMs, performance.now() - began);
    return opened;
  }

  async play(trial: Trial, turns: readonly Turn[]): Promise<Observation> {
    const { terminal, opening } = await this.open(this.fileOf(trial), trial.shots);
    const hasBoard = (text: string): boolean =>
      checksOf(this.#kind).readBoards(text, sizeOf(trial.rows)).boards.length > 0;
    const replies = [opening];
    try {
      await this.#type(
        terminal,
        replies,
        turns.flatMap(({ input }) => input ?? []),
      );
      if (opening.state === "waiting" && (this.#heldPrompt || !hasBoard(opening.text))) {
        await this.#type(terminal, replies, checksOf(this.#kind).wayOut(trial.rows));
        return this.#takeApart(replies, turns.length, hasBoard);
      }
      const last = present(replies.at(-1));
      const asksAnew = !replies.slice(0, -1).some(({ text }) => promptOf(text) === promptOf(last.text));
      if (!isOver(present(turns.at(-1)).after.state) || last.state !== "waiting" || !asksAnew)
        return { replies };
      // "Play again?" or "Press Enter to leave".
      const farewell = await terminal.send("n");
      if (farewell.status !== 0 || hasBoard(farewell.text)) return { replies };
      return { replies: replies.with(-1, { ...farewell, text: last.text }), lingered: true };
    } finally {
      terminal.stop();
    }
  }

  async #type(terminal: ProgramTerminal, replies: Reply[], inputs: readonly string[]): Promise<void> {
    for (const input of inputs) {
      if (replies.at(-1)?.state !== "waiting") break;
      replies.push(await terminal.send(input));
    }
    if (replies.at(-1)?.state === "hung") this.#losePatience();
  }

  #losePatience(): void {
    this.#timeoutMs = Math.min(this.#timeoutMs, TIMEOUT_AFTER_A_HANG_MS + 4 * this.#slowestMs);
  }

  #takeApart(replies: Reply[], count: number, hasBoard: (text: string) => boolean): Observation {
    const output = new HeldOutput(replies.map(({ text }) => text).join(""), hasBoard);
    const entries = replies.length - 1;
    this.#heldPrompt ??= output.findPrompt(entries);
    const texts = this.#heldPrompt && output.split(this.#heldPrompt, entries);
    return {
      replies: replies
        .slice(0, count)
        .map((reply, index) => ({ ...reply, text: texts?.[index] ?? reply.text })),
      unreadable: this.#heldPrompt !== null && !texts,
    };
  }
}
