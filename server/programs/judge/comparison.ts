import type { Kind } from "../../../shared/game.ts";
import { flagsFor, fullRules, readingsOf } from "../../../shared/house-rules.ts";
import { type ProgramOutput, shortened } from "../../../shared/program.ts";
import { isOver } from "../../../shared/view.ts";
import { present } from "../../base/present.ts";
import { type Game, type Known, type Reply, type Step, sameBoard } from "../../engine/program-checks.ts";
import type { GameMap } from "../../map-file/read.ts";
import { differencesAt, type Fault, faultOf, judge, stepOf } from "./faults.ts";
import { OTHER_RULE, ruleWords } from "./readings.ts";
import { playReference, startReference, type Turn } from "./reference.ts";

const NOTHING_KNOWN: Known = { passed: new Set(), vocabulary: new Map(), mistakes: new Set() };

/** A program's game beside the machine's, judged a step at a time as `test` judges a whole one. */
export class Comparison {
  /** The first step that was not the machine's. */
  first: Fault | null = null;
  readonly #kind: Kind;
  readonly #map: GameMap;
  readonly #game: Game;
  readonly #steps: Step[] = [];
  readonly #enter: (input: string) => Turn;
  #turn: Turn;

  constructor(kind: Kind, map: GameMap) {
    this.#kind = kind;
    this.#map = map;
    this.#game = { rows: map.rows, shots: map.shots, inputs: [] };
    ({ opening: this.#turn, enter: this.#enter } = startReference(kind, map));
  }

  /** The machine's half of the latest step. */
  get turn(): Turn {
    return this.#turn;
  }

  get isOver(): boolean {
    return isOver(this.#turn.after.state);
  }

  get inputs(): readonly string[] {
    return this.#game.inputs;
  }

  /** The assignment leaves an empty line open, so where a program takes it for no entry, the machine should too. */
  passesOver(input: string, reply: Reply): boolean {
    if (input.trim() !== "" || reply.state !== "waiting") return false;
    const game = { ...this.#game, inputs: [...this.inputs, input] };
    const step = stepOf(
      this.#kind,
      present(playReference(this.#kind, game, this.#map.rules ?? {}).at(-1)),
      reply,
    );
    const unmoved = step.boards.every((board) => sameBoard(board, step.before.board));
    return (
      unmoved &&
      differencesAt(this.#kind, { game, known: NOTHING_KNOWN, steps: [...this.#steps, step], step }).length >
        0
    );
  }

  /** Moves the machine. The program's reply to the same entry goes to `judge` next. */
  enter(input: string): void {
    this.#turn = this.#enter(input);
    this.#game.inputs.push(input);
  }

  judge(reply: Reply): ProgramOutput {
    const { after } = this.#turn;
    const step = stepOf(this.#kind, this.#turn, reply);
    this.#steps.push(step);
    const evidence = { game: this.#game, known: NOTHING_KNOWN, steps: this.#steps, step };
    const [difference] = differencesAt(this.#kind, evidence);
    const fault = difference && faultOf(this.#kind, evidence, difference);
    const text = shortened(reply.text);
    if (!fault) {
      const board = step.boards.find((each) => sameBoard(each, after.board)) ?? step.boards.at(-1) ?? null;
      return { text, board, excused: board !== null && !sameBoard(board, after.board) };
    }
    this.first ??= { ...fault, mistake: this.#otherReading() ?? fault.mistake };
    const mistake = this.first.step === step && this.first.mistake.advice ? this.first.mistake : null;
    return {
      text,
      board: fault.board ?? step.boards.at(-1) ?? null,
      // A game's last board may show what was hidden, or not.
      excused: isOver(after.state) && fault.symptom !== "board",
      difference: fault.saw,
      cause: mistake?.name,
      advice: mistake ? `${mistake.advice}${mistake.open ? " The assignment allows it." : ""}` : undefined,
    };
  }

  /** Of the house rules that explain every step so far, those nearest to the game's. */
  #otherReading(): Fault["mistake"] | null {
    const own = fullRules(this.#kind, this.#map.rules);
    const changed = (rules: Record<string, string>): string[] =>
      Object.keys(rules).filter((name) => rules[name] !== own[name]);
    const replies = this.#steps.map(({ reply }) => reply);
    const setting = { game: this.#game, known: NOTHING_KNOWN };
    const explains = (rules: Record<string, string>): boolean => {
      const turns = playReference(this.#kind, this.#game, rules);
      return turns.length === this.#steps.length && !judge(this.#kind, setting, turns, replies).fault;
    };
    const rules = readingsOf(this.#kind)
      .filter((each) => changed(each).length > 0)
      .sort((a, b) => changed(a).length - changed(b).length)
      .find(explains);
    if (!rules) return null;
    const words = changed(rules).flatMap((name) => ruleWords(this.#kind, rules, name));
    const flags = flagsFor(Object.fromEntries(changed(rules).map((name) => [name, present(rules[name])])));
    return {
      ...OTHER_RULE,
      advice: `So far the program plays by this one: ${words.join("; ")}. To compare it with that, add ${flags.join(" ")}.`,
    };
  }
}
