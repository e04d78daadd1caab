import type { HouseRules, Kind } from "../../../shared/game.ts";
import { settingsOf } from "../../../shared/house-rules.ts";
import { isOver } from "../../../shared/view.ts";
import { present } from "../../base/present.ts";
import type { Game, Plan, Trial } from "../../engine/program-checks.ts";
import type { Program } from "../driver/program.ts";
import type { Fault } from "./faults.ts";
import { Findings } from "./findings.ts";
import { SYMPTOMS } from "./mishaps.ts";
import type { Reading } from "./readings.ts";
import { checksOf, playReference } from "./reference.ts";
import { type Attempt, Refusals } from "./refusals.ts";
import { type Check, causeText, failureOf, type Outcome } from "./results.ts";
import { accommodated, explainStart } from "./start.ts";
import { Subject } from "./subject.ts";
import { Trials } from "./trials.ts";

/** The seed of the random games that students see. */
export const USUAL_SEED = 1;

export interface ExamOptions {
  /** The game's checks, or a marking scheme's version of them. */
  plans?: readonly Plan[];
  part?: number;
  /** The house rules that the program must follow. The others are found out. */
  rules?: HouseRules;
  before?: readonly string[];
  exact?: boolean;
  seed?: number;
}

const NO_LINE_END =
  "The program refuses a map file that ends in a line end, although most files do. It was tested on files without one.";

export function plansIn(plans: readonly Plan[], part: number | undefined): Plan[] {
  return plans.filter((plan) => plan.part === (part ?? plan.part));
}

/** Takes one program through a game's checks, one run at a time. */
export class Examination {
  readonly #kind: Kind;
  readonly #plans: readonly Plan[];
  readonly #options: ExamOptions;
  readonly #findings: Findings;
  readonly #trials: Trials;
  #refusals = new Refusals("");
  #lastFileCheck = "";

  constructor(kind: Kind, program: Program, options: ExamOptions = {}) {
    const { plans = checksOf(kind).plans, before = [], rules = {}, seed = USUAL_SEED } = options;
    this.#kind = kind;
    this.#plans = plans;
    this.#options = options;
    this.#findings = new Findings(plans);
    this.#trials = new Trials(kind, new Subject(kind, program, { before }), this.#findings, rules, seed);
  }

  /** The reading of the house rules that explains the program, with the default for a setting that none does. */
  get rules(): Reading {
    return this.#trials.rules;
  }

  get knowsRules(): boolean {
    return settingsOf(this.#kind).every(([name]) => this.#trials.settled.has(name));
  }

  async *checks(): AsyncGenerator<Check> {
    const plans = plansIn(this.#plans, this.#options.part);
    const fault = await this.#startFault();
    // A waived check cannot fail, so it cannot be the one to say that nothing works.
    const first = plans.find(({ points }) => points > 0);
    for (const plan of plans) {
      const outcome = fault && first ? this.#unstarted(plan, first, fault) : await this.#take(plan);
      const { name, rule, part, points } = plan;
      const check = { name, rule, part, points, ...this.#settle(plan, outcome) };
      this.#findings.note(check);
      yield check;
    }
  }

  /** Learns how to start the program. Gives the fault, if it cannot be brought to play at all. */
  async #startFault(): Promise<Fault | undefined> {
    const trials = this.#trials;
    const opening = this.#plans[0] as Trial;
    const game = present((opening.games as Game[])[0]);
    const opens = async (subject: Subject): Promise<boolean> =>
      !(await trials.play(opening, game, subject)).fault;
    let { fault } = await trials.play(opening, game);
    const showsSomeMap = fault?.symptom === "no_board" && fault.mistake !== SYMPTOMS.no_board;
    if (fault?.symptom === "hang") return fault;
    if (fault && !showsSomeMap) {
      const subject = await accommodated(trials.subject, opens);
      if (subject) [trials.subject, fault] = [subject, null];
    }
    this.#refusals = new Refusals(present((await trials.play(opening, game)).replies[0]).text);
    if (!fault || showsSomeMap) return undefined;
    const explained = await explainStart(this.#kind, trials.subject, fault, opens);
    if (explained || fault.symptom === "board") return explained;
    if (fault.symptom !== "no_board") return fault;
    if (await this.#playsUnseen()) return undefined;
    const waits = fault.step.reply.state === "waiting";
    const hint = `If it waits at a menu or a question, give the answer with --before.`;
    return waits ? { ...fault, saw: `${fault.saw} ${hint}` } : fault;
  }

  /** Whether a program whose map cannot be read ends a won game at the right moment. */
  async #playsUnseen(): Promise<boolean> {
    for (const plan of this.#plans) {
      if (plan.type !== "games" || plan.about || typeof plan.games === "function") continue;
      const game = present(plan.games[0]);
      if (!isOver(present(playReference(this.#kind, game, this.rules).at(-1)).after.state)) continue;
      const { replies } = await this.#trials.play(plan, game);
      return replies.length === game.inputs.length + 1 && replies.at(-1)?.status === 0;
    }
    return false;
  }

  #unstarted(plan: Plan, first: Plan, fault: Fault): Outcome {
    if (plan !== first) return { result: "skipped", because: first.name };
    return {
      result: "failed",
      failure: failureOf(fault, this.#trials.subject.fileOf(fault.game), this.rules),
    };
  }

  async #take(plan: Plan): Promise<Outcome> {
    const trials = this.#trials;
    const because =
      trials.stoppedBy ?? (plan.type === "games" ? this.#findings.blameFor(plan.needsOneOf) : undefined);
    if (because) return { result: "skipped", because };
    if (plan.type === "wording") return trials.wording.judge(plan, this.#options.exact ?? false);
    if (plan.type === "games") {
      const earlier = this.#findings.failureAmong(plan.failsWith);
      if (earlier)
        return { result: "failed", failure: earlier.failure, sameAs: earlier.sameAs ?? earlier.name };
      const outcome = await trials.take(plan);
      const warns =
        plan === this.#plans[0] && outcome.result === "passed" && !trials.subject.habits.lastLineEnd;
      return warns ? { result: "warning", message: NO_LINE_END } : outcome;
    }
    if (plan.type === "files") {
      const attempts: Attempt[] = [];
      for (const file of plan.files) attempts.push({ file, reply: await trials.subject.openBadFile(file) });
      this.#lastFileCheck = plan.name;
      return this.#refusals.judgeFiles(plan, attempts);
    }
    if (this.#refusals.isEmpty) return { result: "skipped", because: this.#lastFileCheck };
    return plan.type === "refusal words" ? this.#refusals.judgeWords(plan) : this.#refusals.judgeStatus(plan);
  }

  /** A failure may be waived, or have the cause of an earlier one. */
  #settle({ points }: Plan, outcome: Outcome): Outcome {
    if (outcome.result !== "failed") return outcome;
    const { rule, saw, mistake, list } = outcome.failure;
    if (points > 0) return { ...outcome, sameAs: outcome.sameAs ?? this.#findings.reporterOf(mistake.name) };
    this.#findings.excused.add(mistake.name);
    const message = `This course waives the check. ${rule} ${saw} ${causeText(mistake)}`.trim();
    return { result: "warning", message, list };
  }
}
