// Which reading of the house rules a program follows. A trial depends on one setting at most.

import type { Kind } from "../../../shared/game.ts";
import { readingsOf, settingsOf } from "../../../shared/house-rules.ts";
import { present } from "../../base/present.ts";
import type { Trial } from "../../engine/program-checks.ts";
import { entriesUpTo, type Fault, type Judgement, judge } from "./faults.ts";
import { playReference } from "./reference.ts";
import type { Failure } from "./results.ts";
import type { Observation } from "./subject.ts";

type Reading = Record<string, string>;

export function ruleWords(kind: Kind, rules: Reading, only?: string): string[] {
  return settingsOf(kind)
    .filter(([name]) => name === (only ?? name))
    .map(([name, { choices }]) => present(choices[present(rules[name])]));
}

/** Of the readings that differ from `rules` in the trial's setting alone, the first that explains most of the game. */
export function bestReading(
  kind: Kind,
  trial: Trial,
  observation: Observation,
  rules: Reading,
): { rules: Reading; judgement: Judgement } {
  const explained = ({ fault }: Judgement): number => (fault ? entriesUpTo(fault) : trial.inputs.length + 1);
  return readingsOf(kind, { ...rules, [present(trial.dependsOn)]: undefined })
    .map((reading) => ({
      rules: reading,
      judgement: judge(kind, trial, playReference(kind, trial, reading), observation),
    }))
    .reduce((best, each) => (explained(each.judgement) > explained(best.judgement) ? each : best));
}

/** What to say of a fault in a trial whose setting a flag has fixed. */
export function blameHouseRule(kind: Kind, fault: Fault, rules: Reading): Partial<Failure> {
  const { trial, steps, mistake } = fault;
  const words = (reading: Reading): string => ruleWords(kind, reading, trial.dependsOn).join();
  const rule = `The house rule is: ${words(rules)}.`;
  const best = bestReading(kind, trial, { replies: steps.map(({ reply }) => reply) }, rules);
  if (best.judgement.fault) return mistake?.open ? { rule, mistake: undefined } : {};
  return { rule, mistake: { name: "another house rule", advice: `The program's is: ${words(best.rules)}.` } };
}
