import type { HouseRules, Kind } from "../../../shared/game.ts";
import { fullRules, readingsOf } from "../../../shared/house-rules.ts";
import { present } from "../../base/present.ts";
import { seededRandom } from "../../base/random.ts";
import type { Game, Mistake, Trial } from "../../engine/program-checks.ts";
import { entriesUpTo, type Fault, type Judgement, judge } from "./faults.ts";
import type { Findings } from "./findings.ts";
import { bestReading, OTHER_RULE, type Reading, ruleWords, upToOpenPoint } from "./readings.ts";
import { checksOf, playReference } from "./reference.ts";
import { causeText, failureOf, type Outcome } from "./results.ts";
import { shorten } from "./shorten.ts";
import type { Observation, Subject } from "./subject.ts";
import { contrast } from "./vocabulary.ts";
import { WordingNotes } from "./wording.ts";

export const SAME_WORDS: Mistake = {
  name: "no words of its own for each outcome",
  advice: "The words may be your own, but a player must be able to tell from them what happened.",
};

const STOPS = ["crash", "hang", "flood", "silent", "ends_early"];

/** Plays a program's games, and judges them. */
export class Trials {
  /** The reading of the house rules that explains the program's games, or as much of them as any does. */
  rules: Reading;
  /** The settings that a flag has fixed, or that the program's games have shown. */
  readonly settled: Set<string>;
  readonly wording = new WordingNotes();
  /** The check that showed that the program can take no entry. */
  stoppedBy: string | undefined;
  subject: Subject;
  readonly #kind: Kind;
  readonly #findings: Findings;
  readonly #fixed: HouseRules;
  readonly #seed: number;
  readonly #remarked = new Set<string>();

  constructor(kind: Kind, subject: Subject, findings: Findings, fixed: HouseRules, seed: number) {
    this.#kind = kind;
    this.subject = subject;
    this.#findings = findings;
    this.#fixed = fixed;
    this.#seed = seed;
    this.rules = fullRules(kind, fixed);
    this.settled = new Set(Object.keys(fixed));
  }

  async play(trial: Trial, game: Game, subject = this.subject): Promise<Judgement & Observation> {
    const observation = await subject.play(game, playReference(this.#kind, game, this.rules));
    return { ...observation, ...this.#judge(trial, game, observation, this.rules) };
  }

  async take(trial: Trial): Promise<Outcome> {
    const played: (Judgement & Observation)[] = [];
    for (const game of this.#gamesOf(trial)) {
      const judged = this.#withBestReading(trial, game, await this.play(trial, game));
      // Generated games, such as the random ones, also cover what the other checks are about.
      if (typeof trial.games === "function" && this.#findings.excused.has(judged.fault?.mistake.name ?? ""))
        continue;
      played.push(judged);
      if (judged.fault && !trial.contrasts) break;
    }
    const sound = played.filter(({ fault }) => !fault);
    const faulty = played.find(({ fault }) => fault);
    // In a check that only compares words, a game that goes wrong in another way is left for another check to report.
    const wrong = trial.contrasts && sound.length > 1 ? this.#contrast(trial, sound) : faulty;
    if (trial.dependsOn && !this.#fixed[trial.dependsOn]) {
      if (wrong) this.settled.delete(trial.dependsOn);
      else if (!trial.open) this.settled.add(trial.dependsOn);
    }
    for (const judged of sound) this.#noteWording(judged);
    if (wrong) return this.report(trial, wrong);
    this.#findings.passed.add(trial.name);
    const remarks = trial.contrasts ? [] : [...new Set(sound.flatMap((judged) => this.#remarksOn(judged)))];
    const fresh = remarks.filter((text) => !this.#remarked.has(text));
    for (const text of fresh) this.#remarked.add(text);
    return fresh.length > 0 ? { result: "warning", message: fresh.join(" ") } : { result: "passed" };
  }

  async report(trial: Trial, { fault: found, aspects, overlooked }: Judgement): Promise<Outcome> {
    const fault = present(found);
    const { faultyAspects, excused } = this.#findings;
    const fixed = trial.dependsOn && this.#fixed[trial.dependsOn];
    if ((trial.open || fault.mistake.open) && !fixed) {
      const reporter = this.#findings.reporterOf(fault.mistake.name);
      if (reporter) return { result: "warning", message: `This could not be told apart from "${reporter}".` };
      excused.add(fault.mistake.name);
      const message = `${trial.rule} The program differs, which the assignment allows. ${causeText(fault.mistake)}`;
      return { result: "warning", message: message.trim() };
    }
    const upsetBy = checksOf(this.#kind).upsetting.find(
      (aspect) => overlooked.has(aspect) && faultyAspects.has(aspect),
    );
    const sameAs = this.#findings.reporterOf(fault.mistake.name) ?? (upsetBy && faultyAspects.get(upsetBy));
    for (const aspect of aspects)
      if (trial.about?.includes(aspect) && !faultyAspects.has(aspect))
        faultyAspects.set(aspect, sameAs ?? trial.name);
    if (trial.basic && trial.points > 0 && STOPS.includes(fault.symptom) && entriesUpTo(fault) <= 1)
      this.stoppedBy = trial.name;
    const isShort = sameAs !== undefined || fault.mistake === SAME_WORDS;
    const shortest = isShort
      ? fault
      : await shorten(fault, async (game) => (await this.play(trial, game)).fault);
    const failure = failureOf(shortest, this.subject.fileOf(fault.game), this.rules);
    return {
      result: "failed",
      failure: fixed ? { ...failure, ...this.#blameHouseRule(trial, fault) } : failure,
      sameAs,
    };
  }

  #gamesOf({ games }: Trial): Game[] {
    if (typeof games !== "function") return games;
    const { passed, vocabulary, mistakes } = this.#findings;
    const known = Object.fromEntries(Object.entries(this.rules).filter(([name]) => this.settled.has(name)));
    return games({ passed, vocabulary, mistakes, rules: this.rules, random: seededRandom(this.#seed) })
      .map((game) => upToOpenPoint(this.#kind, game, readingsOf(this.#kind, known)))
      .map((game) => (game.inputs.length > 1 ? game : { ...game, inputs: [] }));
  }

  #judge(trial: Trial, game: Game, { replies }: Observation, rules: Reading): Judgement {
    const known = this.#findings;
    const turns = playReference(this.#kind, game, rules);
    return judge(this.#kind, { trial, game, known }, turns, replies, (aspect) =>
      known.overlooks(trial, aspect),
    );
  }

  /** Takes up the reading that explains a game best, where the program is free to choose one. */
  #withBestReading(trial: Trial, game: Game, played: Judgement & Observation): Judgement & Observation {
    const setting = trial.dependsOn;
    if (!played.fault || !setting || trial.open || this.#fixed[setting]) return played;
    const best = bestReading(this.#kind, setting, this.rules, (rules) =>
      this.#judge(trial, game, played, rules),
    );
    this.rules = best.rules;
    return { ...played, ...best.judgement };
  }

  /** What to say of a fault in a trial whose setting a flag has fixed. */
  #blameHouseRule(trial: Trial, { game, steps, mistake }: Fault): { rule?: string; mistake?: Mistake } {
    const setting = present(trial.dependsOn);
    const words = (reading: Reading): string => ruleWords(this.#kind, reading, setting).join();
    const rule = `The house rule is: ${words(this.rules)}.`;
    const observation = { replies: steps.map(({ reply }) => reply) };
    const best = bestReading(this.#kind, setting, this.rules, (rules) =>
      this.#judge(trial, game, observation, rules),
    );
    if (best.judgement.fault) return mistake.open ? { rule, mistake: OTHER_RULE } : {};
    return { rule, mistake: { ...OTHER_RULE, advice: `The program's is: ${words(best.rules)}.` } };
  }

  /** Learns the program's words. Gives the judgement of a game whose last step has none of its own. */
  #contrast(trial: Trial, sound: Judgement[]): Judgement | undefined {
    const checks = checksOf(this.#kind);
    const { sayings, lacking } = contrast(
      checks,
      sound.map(({ steps }) => present(steps.at(-1))),
    );
    for (const [topic, saying] of sayings) this.#findings.vocabulary.set(topic, saying);
    const judged = sound.find(({ steps }) => steps.at(-1) === lacking?.step);
    if (!judged || !lacking) return undefined;
    const { steps, game } = judged;
    const fault: Fault = {
      ...lacking,
      trial,
      game,
      steps,
      known: this.#findings,
      symptom: "message",
      mistake: SAME_WORDS,
    };
    return { ...judged, fault };
  }

  #noteWording({ game, steps }: Judgement): void {
    const shown = { ...game, map: this.subject.fileOf(game), printed: steps.map(({ reply }) => reply.text) };
    this.wording.add(checksOf(this.#kind).wording?.(steps) ?? [], shown);
  }

  #remarksOn({ steps, replies, lingered }: Judgement & Observation): string[] {
    const { status } = present(replies.at(-1));
    return [
      ...(checksOf(this.#kind).remarks?.(steps) ?? []),
      ...(lingered ? ["The program asks for more input after the game has ended."] : []),
      ...(status ? [`The program ends a finished game with exit status ${status}. The usual one is 0.`] : []),
    ];
  }
}
