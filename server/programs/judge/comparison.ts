import { sizeOf } from "../../../shared/base/grid.ts";
import type { Kind } from "../../../shared/game.ts";
import { fullRules, readingsOf } from "../../../shared/house-rules.ts";
import { type ProgramOutput, shortened } from "../../../shared/program.ts";
import { isOver } from "../../../shared/view.ts";
import { present } from "../../base/present.ts";
import { type Reply, type Step, sameBoard, type Trial } from "../../engine/program-checks.ts";
import type { GameMap } from "../../map-file/read.ts";
import { checksOf } from "../process/launch.ts";
import { type Fault, judge, judgeStep } from "./faults.ts";
import { ruleWords } from "./readings.ts";
import { playReference, startReference, type Turn } from "./reference.ts";

/** Names the flags that choose some house rules. */
type FlagsFor = (rules: Record<string, string>) => string[];

/** A program's game beside the machine's, judged a step at a time as `test` judges a whole one. */
export class Comparison {
  /** The first step that was not the machine's. */
  first: Fault | null = null;
  readonly #kind: Kind;
  readonly #map: GameMap;
  readonly #flagsFor: FlagsFor;
  readonly #trial: Trial;
  readonly #steps: Step[] = [];
  readonly #enter: (input: string) => Turn;
  #turn: Turn;

  constructor(kind: Kind, map: GameMap, flagsFor: FlagsFor) {
    this.#kind = kind;
    this.#map = map;
    this.#flagsFor = flagsFor;
    this.#trial = { name: "", rule: "", rows: map.rows, shots: map.shots, inputs: [] };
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
    return this.#trial.inputs;
  }

  /** The assignment leaves an empty line open, so where a program takes it for no entry, the machine should too. */
  passesOver(input: string, reply: Reply): boolean {
    if (input.trim() !== "" || reply.state !== "waiting") return false;
    const trial = { ...this.#trial, inputs: [...this.inputs, input] };
    const step = this.#stepOf(present(playReference(this.#kind, trial, this.#map.rules ?? {}).at(-1)), reply);
    const unmoved = step.boards.every((board) => sameBoard(board, step.before.board));
    return unmoved && judgeStep(this.#kind, { trial, steps: [...this.#steps, step], step }) !== null;
  }

  /** Moves the machine. The program's reply to the same entry goes to `judge` next. */
  enter(input: string): void {
    this.#turn = this.#enter(input);
    this.#trial.inputs.push(input);
  }

  judge(reply: Reply): ProgramOutput {
    const { after } = this.#turn;
    const step = this.#stepOf(this.#turn, reply);
    this.#steps.push(step);
    const fault = judgeStep(this.#kind, { trial: this.#trial, steps: this.#steps, step });
    const text = shortened(reply.text);
    if (!fault) {
      const board = step.boards.find((each) => sameBoard(each, after.board)) ?? step.boards.at(-1) ?? null;
      return { text, board, excused: board !== null && !sameBoard(board, after.board) };
    }
    this.first ??= { ...fault, mistake: this.#otherReading() ?? fault.mistake };
    const mistake = this.first.step === step ? this.first.mistake : null;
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

  #stepOf(turn: Turn, reply: Reply): Step {
    return { ...turn, reply, ...checksOf(this.#kind).readBoards(reply.text, sizeOf(turn.after.board)) };
  }

  /** Of the house rules that explain every step so far, those nearest to the game's. */
  #otherReading(): Fault["mistake"] {
    const own = fullRules(this.#kind, this.#map.rules);
    const changed = (rules: Record<string, string>): string[] =>
      Object.keys(rules).filter((name) => rules[name] !== own[name]);
    const observation = { replies: this.#steps.map(({ reply }) => reply) };
    const explains = (rules: Record<string, string>): boolean => {
      const turns = playReference(this.#kind, this.#trial, rules);
      return turns.length === this.#steps.length && !judge(this.#kind, this.#trial, turns, observation).fault;
    };
    const rules = readingsOf(this.#kind)
      .filter((each) => changed(each).length > 0)
      .sort((a, b) => changed(a).length - changed(b).length)
      .find(explains);
    if (!rules) return null;
    const words = changed(rules).flatMap((name) => ruleWords(this.#kind, rules, name));
    const flags = this.#flagsFor(
      Object.fromEntries(changed(rules).map((name) => [name, present(rules[name])])),
    );
    return {
      name: "another house rule",
      advice: `So far the program plays by this one: ${words.join("; ")}. To compare it with that, add ${flags.join(" ")}.`,
    };
  }
}
