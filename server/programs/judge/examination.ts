import type { HouseRules, Kind } from "../../../shared/game.ts";
import { fullRules } from "../../../shared/house-rules.ts";
import { present } from "../../base/present.ts";
import type { BadFile, Trial, Wording } from "../../engine/program-checks.ts";
import { checksOf } from "../process/launch.ts";
import { causeOf, type Fault, type Judgement, judge } from "./faults.ts";
import { bestReading, blameHouseRule } from "./readings.ts";
import { playReference } from "./reference.ts";
import { type Check, failureOf, judgeRefusal } from "./results.ts";
import { shorten } from "./shorten.ts";
import { Subject } from "./subject.ts";

export interface ExamOptions {
  /** The house rules that the program must follow. The others are found out. */
  rules?: HouseRules;
  exact?: boolean;
  timeoutMs?: number;
}

const WORDING = "The assignment's wording";

/** Takes one program through a game's trials, one at a time: two runs of it might get in each other's way. */
export class Examination {
  /** The reading of the house rules that explains the program's games, or as much of them as any does. */
  rules: Record<string, string>;
  /** False if a game that would have told one reading from another was not judged, or fits none. */
  knowsRules = true;
  readonly #kind: Kind;
  readonly #options: ExamOptions;
  readonly #subject: Subject;
  /** For each check that has not passed, the failed one that is to blame. */
  readonly #blame = new Map<string, string>();
  /** For each cause, the check that reported it. */
  readonly #causes = new Map<string, string>();
  readonly #warned = new Set<string>();
  /** By the assignment's words. */
  readonly #wording = new Map<string, Wording>();
  #firstWording: Trial | null = null;
  #basicFailure: string | undefined;

  constructor(kind: Kind, command: readonly string[], options: ExamOptions = {}) {
    this.#kind = kind;
    this.#options = options;
    this.#subject = new Subject(kind, command, options.timeoutMs);
    this.rules = fullRules(kind, options.rules);
  }

  async *checks(): AsyncGenerator<Check> {
    const game = checksOf(this.#kind);
    const trials = game.trials();
    const first = present(trials[0]);
    for (const trial of trials) {
      const check = await this.#try(trial, trial === first);
      if (check.result === "failed") this.#blame.set(check.name, check.name);
      if (check.result === "skipped") this.#blame.set(check.name, check.because);
      if (trial.dependsOn && !trial.open && check.result !== "passed") this.knowsRules = false;
      yield check;
    }
    // A program that cannot open a good map refuses bad ones by luck.
    const unopened = this.#blame.get(first.name);
    for (const file of game.badFiles?.() ?? []) {
      yield unopened ? { name: file.name, result: "skipped", because: unopened } : await this.#tryFile(file);
    }
    this.#subject.close();
    if (game.wording) yield this.#checkWording();
  }

  /** Plays a trial, and takes up the reading that explains it. */
  async #judge(trial: Trial): Promise<Judgement> {
    const turns = playReference(this.#kind, trial, this.rules);
    const observation = await this.#subject.play(trial, turns);
    const judgement = judge(this.#kind, trial, turns, observation);
    const setting = trial.dependsOn;
    if (!judgement.fault || !setting || trial.open || this.#options.rules?.[setting]) return judgement;
    const best = bestReading(this.#kind, trial, observation, this.rules);
    this.rules = best.rules;
    return best.judgement;
  }

  async #try(trial: Trial, isFirst: boolean): Promise<Check> {
    const { name, needs = [] } = trial;
    const because = this.#basicFailure ?? needs.map((need) => this.#blame.get(need)).find(Boolean);
    if (because) return { name, result: "skipped", because };
    const { fault, remarks, wording } = await this.#judge(trial);
    if (fault && isFirst && fault.symptom !== "hang" && (await this.#passesWithoutLineEnd(trial))) {
      const message =
        "The program refuses a map file that ends in a line end, although most files do. It was tested on files without one.";
      return { name, result: "warning", message };
    }
    if (fault) return this.#report(fault);
    for (const each of wording) {
      const words = each.expected.replace(/\d+/g, "0");
      if (!this.#wording.has(words)) this.#wording.set(words, each);
      this.#firstWording ??= trial;
    }
    return this.#warn(name, remarks, trial.rule);
  }

  /** A warning is given once. */
  #warn(name: string, texts: string[], rule: string): Check {
    const fresh = texts.filter((text) => !this.#warned.has(text));
    for (const text of fresh) this.#warned.add(text);
    return fresh.length > 0
      ? { name, result: "warning", message: fresh.join(" ") }
      : { name, result: "passed", message: rule };
  }

  async #passesWithoutLineEnd(trial: Trial): Promise<boolean> {
    this.#subject.lastLineEnd = false;
    const { fault } = await this.#judge(trial);
    this.#subject.lastLineEnd = fault !== null;
    return fault === null;
  }

  async #report(fault: Fault): Promise<Check> {
    const { trial, mistake } = fault;
    const { name, dependsOn } = trial;
    const fixed = dependsOn && this.#options.rules?.[dependsOn];
    if ((trial.open || mistake?.open) && !fixed) {
      const advice = mistake ? ` Likely cause: ${mistake.name}. ${mistake.advice}` : "";
      return {
        name,
        result: "warning",
        message: `${trial.rule} The program differs, which the assignment allows.${advice}`,
      };
    }
    if (trial.basic) this.#basicFailure = name;
    const because = this.#causes.get(causeOf(fault));
    if (because) return { name, result: "skipped", because };
    this.#causes.set(causeOf(fault), name);
    const failure = failureOf(
      await shorten(fault, (shorter) => this.#replay(shorter)),
      this.#subject.fileOf(trial),
      this.rules,
    );
    return {
      name,
      result: "failed",
      failure: fixed ? { ...failure, ...blameHouseRule(this.#kind, fault, this.rules) } : failure,
    };
  }

  async #replay(trial: Trial): Promise<Fault | null> {
    const turns = playReference(this.#kind, trial, this.rules);
    return judge(this.#kind, trial, turns, await this.#subject.play(trial, turns)).fault;
  }

  async #tryFile(bad: BadFile): Promise<Check> {
    const file = { ...bad, text: bad.text && this.#subject.asGiven(bad.text) };
    const { terminal, opening } = await this.#subject.open(file.text, file.shots);
    terminal.stop();
    const { check, cause } = judgeRefusal(file, opening);
    if (check.result === "warning")
      return this.#warn(file.name, [check.message], "It is refused with exit status 1.");
    if (check.result !== "failed") return check;
    const because = this.#causes.get(cause);
    if (because) return { name: file.name, result: "skipped", because };
    this.#causes.set(cause, file.name);
    return check;
  }

  #checkWording(): Check {
    const name = WORDING;
    const rule = "The program's messages are the assignment's, to the letter.";
    const trial = this.#firstWording;
    const list = [...this.#wording.values()].flatMap(({ expected, actual = "(nothing like it)" }) => [
      `Expected  ${expected}`,
      `Yours     ${actual.slice(0, 150)}`,
    ]);
    if (!trial)
      return this.#basicFailure
        ? { name, result: "skipped", because: this.#basicFailure }
        : { name, result: "passed", message: rule };
    const saw = "The program's words are not all the assignment's.";
    if (!this.#options.exact) return { name, result: "warning", message: saw, list };
    const { shots, inputs } = trial;
    return {
      name,
      result: "failed",
      failure: { rule, saw, list, map: this.#subject.fileOf(trial), shots, inputs, playable: true },
    };
  }
}
