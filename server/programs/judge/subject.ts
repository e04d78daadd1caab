import { sizeOf } from "../../../shared/base/grid.ts";
import type { Kind } from "../../../shared/game.ts";
import { isOver } from "../../../shared/view.ts";
import { present } from "../../base/present.ts";
import type { BadFile, Game, Handover, Reply } from "../../engine/program-checks.ts";
import { GAMES } from "../../games/index.ts";
import { type Program, promptOf, type Run } from "../driver/program.ts";
import { asksForFile, isPause, yesOrNo } from "../driver/side-questions.ts";
import { checksOf, type Turn } from "./reference.ts";

/** What a program did in one game. */
export interface Observation {
  /** To the opening, and then to each entry that it took. */
  replies: Reply[];
  /** It asked a question after the game's end. */
  lingered?: boolean;
}

/** How a program likes to be started. */
export interface Habits {
  /** Lines to type before the game begins. */
  before: readonly string[];
  /** Whether its map files end in a line end. The assignment does not say that they do. */
  lastLineEnd: boolean;
  /** In place of the assignment's. */
  handover?: Handover;
  /** Further names to give the map's file. */
  fileNames?: readonly string[];
}

/**
 * The map's name is short and the file is in the working folder, because programs put `./` before the name or keep it
 * in a small array.
 */
export const MAP_NAME = "m.txt";
const MOST_SIDE_QUESTIONS = 8;

/** One run of a program, with its side questions answered. */
export class Sitting {
  readonly #run: Run;
  readonly #prompts = new Set<string>();
  latest: Reply;

  constructor(run: Run) {
    this.#run = run;
    this.latest = run.first;
  }

  /** Types the lines that come before the first entry, each when the program seems to ask for it. */
  async open(before: string[], handover: string[], showsBoard: (text: string) => boolean): Promise<void> {
    const answerTo = (prompt: string): string | null | undefined => {
      if (isPause(prompt)) return before[0] === "" ? before.shift() : "";
      const wantsMap = handover.length > 0 && !showsBoard(this.latest.text);
      if (wantsMap && asksForFile(prompt) && !yesOrNo(prompt)) return handover.shift();
      return before.shift() ?? yesOrNo(prompt) ?? (wantsMap ? handover.shift() : null);
    };
    await this.#answerAll(answerTo, before.length + MOST_SIDE_QUESTIONS);
  }

  async send(input: string): Promise<Reply> {
    this.#prompts.add(promptOf(this.latest.text));
    this.latest = await this.#run.send(input);
    await this.#answerAll((prompt) => (isPause(prompt) ? "" : null), MOST_SIDE_QUESTIONS);
    return this.latest;
  }

  /** Call it once the game is over. "Play again?" is no fault, if the program leaves on being told no. */
  async leave(): Promise<Reply> {
    const last = this.latest;
    if (last.state !== "waiting" || this.#prompts.has(promptOf(last.text))) return last;
    const farewell = await this.send("n");
    return farewell.status === 0 ? { ...farewell, text: last.text } : last;
  }

  stop(): void {
    this.#run.stop();
  }

  /** What the program prints after each answer is joined to the latest reply. */
  async #answerAll(answerTo: (prompt: string) => string | null | undefined, most: number): Promise<void> {
    for (let said = this.latest.text, count = 0; this.latest.state === "waiting" && count < most; count++) {
      const prompt = promptOf(said);
      const answer = answerTo(prompt);
      if (typeof answer !== "string") return;
      let reply = await this.#run.send(answer);
      // A read of one word passes over an empty line.
      if (reply.state === "waiting" && reply.text === "" && /any/i.test(prompt))
        reply = await this.#run.send("c");
      said = reply.text;
      this.latest = { ...reply, text: `${this.latest.text}\n${said}` };
    }
  }
}

/** The program under test, started in one way. A game that two checks share is played once. */
export class Subject {
  readonly habits: Habits;
  readonly #kind: Kind;
  readonly #program: Program;
  readonly #played = new Map<string, Observation>();

  constructor(kind: Kind, program: Program, habits: Partial<Habits> = {}) {
    this.#kind = kind;
    this.#program = program;
    this.habits = { before: [], lastLineEnd: true, ...habits };
  }

  with(habits: Partial<Habits>): Subject {
    return new Subject(this.#kind, this.#program, { ...this.habits, ...habits });
  }

  /** A file's text as this program is given it. */
  asGiven(text: string): string {
    return this.habits.lastLineEnd ? text : text.replace(/\n$/, "");
  }

  fileOf({ rows }: Game): string {
    return this.asGiven(GAMES[this.#kind].format.write(rows));
  }

  /** Starts a game, and takes the program up to its first entry. Stop the sitting afterwards. */
  sit(game: Game): Promise<Sitting> {
    return this.#start(this.fileOf(game), game);
  }

  async openBadFile({ text, shots }: BadFile): Promise<Reply> {
    const sitting = await this.#start(text && this.asGiven(text), { rows: [], shots, inputs: [] });
    sitting.stop();
    return sitting.latest;
  }

  /** `turns` are the machine's, which say when the game is over. */
  async play(game: Game, turns: readonly Turn[]): Promise<Observation> {
    const inputs = turns.flatMap(({ input }) => input ?? []);
    const key = JSON.stringify([game.rows, game.shots, inputs]);
    const observation =
      this.#played.get(key) ??
      (await this.#play({ ...game, inputs }, isOver(present(turns.at(-1)).after.state)));
    this.#played.set(key, observation);
    return observation;
  }

  async #play(game: Game, ends: boolean): Promise<Observation> {
    const sitting = await this.sit(game);
    try {
      const replies = [sitting.latest];
      for (const input of game.inputs) {
        if (sitting.latest.state !== "waiting") return { replies };
        replies.push(await sitting.send(input));
      }
      if (!ends || sitting.latest.state !== "waiting") return { replies };
      const last = await sitting.leave();
      return { replies: replies.with(-1, last), lingered: last.state === "ended" };
    } finally {
      sitting.stop();
    }
  }

  /** A null `text` is a file that does not exist. */
  async #start(text: string | null, { rows, shots, inputs }: Game): Promise<Sitting> {
    const checks = checksOf(this.#kind);
    const {
      before,
      fileNames = [],
      handover = checks.handover(text === null ? "no.txt" : MAP_NAME, shots),
    } = this.habits;
    // Some programs add ".txt" to the name that they are given.
    const names = text === null ? [] : [MAP_NAME, `${MAP_NAME}.txt`, ...fileNames];
    const showsBoard = (printed: string): boolean =>
      rows.length > 0 && checks.readBoards(printed, sizeOf(rows)).boards.length > 0;
    const run = await this.#program.start({
      files: Object.fromEntries(names.map((name) => [name, text ?? ""])),
      args: handover.args,
      script: {
        opening: [...before, ...handover.lines],
        entries: inputs,
        wayOut: rows.length > 0 ? checks.wayOut(rows) : [],
        showsBoard,
      },
    });
    const sitting = new Sitting(run);
    await sitting.open([...before], [...handover.lines], showsBoard);
    return sitting;
  }
}
