// A program may use its own words, but it must say something for each topic, such as a hit or a miss, and something
// different for each.

import { isOver } from "../../../shared/view.ts";
import { present } from "../../base/present.ts";
import {
  type Difference,
  type Evidence,
  gistOf,
  newLines,
  type ProgramChecks,
  quoted,
  type Saying,
  type Step,
} from "../../engine/program-checks.ts";

/** Judges a step's words by what the program said for each topic in the checks that contrast them. */
export function compareWords(checks: ProgramChecks, { step, steps, known }: Evidence): Difference[] {
  const about = checks.topicOf(step);
  if (!about) return [];
  const { topic, aspect } = about;
  const gists = step.lines.map(gistOf);
  const usual = known.vocabulary.get(topic);
  if (usual?.own.some((gist) => gists.includes(gist))) return [];
  const isEnding = isOver(step.after.state);
  const symptom = isEnding ? "verdict" : "message";
  const news = newLines(step, present(steps[0]));
  if (usual && news.length === 0)
    return [{ symptom, aspect, saw: `The program said nothing about ${topic}.` }];
  for (const [other, { all, own, ...saying }] of known.vocabulary) {
    const line = step.lines.find((each) => own.includes(gistOf(each)));
    if (line && saying.isEnding === isEnding && news.every((each) => all.includes(gistOf(each))))
      return [
        { symptom, aspect, saw: `For ${topic} the program said ${quoted(line)}, as it does for ${other}.` },
      ];
  }
  return [];
}

export interface Contrast {
  /** The topics that have words of their own. */
  sayings: Map<string, Saying>;
  /** The first step that has none, and what is wrong with it. */
  lacking?: { step: Step; saw: string };
}

/** Compares the words of some steps, each of which is about a different topic. */
export function contrast(checks: ProgramChecks, steps: readonly Step[]): Contrast {
  const said = steps.map((step) => ({
    step,
    topic: present(checks.topicOf(step)).topic,
    all: step.lines.map(gistOf).filter((gist) => /\p{L}/u.test(gist)),
  }));
  const result: Contrast = { sayings: new Map() };
  for (const { step, topic, all } of said) {
    const others = said.filter((other) => other.topic !== topic);
    const alike = others.find((other) => all.every((gist) => other.all.includes(gist)));
    const own = all.filter((gist) => !others.some((other) => other.all.includes(gist)));
    if (alike)
      result.lacking ??= {
        step,
        saw: `The program says nothing for ${topic} that it does not say for ${alike.topic}.`,
      };
    else if (own.length > 0) result.sayings.set(topic, { all, own, isEnding: isOver(step.after.state) });
  }
  return result;
}
