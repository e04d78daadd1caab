// Which reading of the house rules a program follows.

import type { Kind } from "../../../shared/game.ts";
import { readingsOf, settingsOf } from "../../../shared/house-rules.ts";
import { present } from "../../base/present.ts";
import type { Game, Mistake } from "../../engine/program-checks.ts";
import { entriesUpTo, type Judgement } from "./faults.ts";
import { checksOf, playReference } from "./reference.ts";

export type Reading = Record<string, string>;

export const OTHER_RULE: Mistake = {
  name: "another house rule",
  advice: "The program reads an open point of the assignment otherwise than this course does.",
};

export function ruleWords(kind: Kind, rules: Reading, only?: string): string[] {
  return settingsOf(kind)
    .filter(([name]) => name === (only ?? name))
    .map(([name, { choices }]) => present(choices[present(rules[name])]));
}

/** Of the readings that differ from `rules` in one setting alone, the first that explains most of a game. */
export function bestReading(
  kind: Kind,
  setting: string,
  rules: Reading,
  judgeBy: (reading: Reading) => Judgement,
): { rules: Reading; judgement: Judgement } {
  const explained = ({ fault }: Judgement): number => (fault ? entriesUpTo(fault) : Number.POSITIVE_INFINITY);
  return readingsOf(kind, { ...rules, [setting]: undefined })
    .map((reading) => ({ rules: reading, judgement: judgeBy(reading) }))
    .reduce((best, each) => (explained(each.judgement) > explained(best.judgement) ? each : best));
}

/** A game up to its first turn that the assignment leaves open, or that the `possible` readings play differently. */
export function upToOpenPoint(kind: Kind, game: Game, possible: readonly Reading[]): Game {
  const [turns = [], ...others] = possible.map((reading) => playReference(kind, game, reading));
  const { isOpen } = checksOf(kind);
  const open = turns.findIndex(
    (turn, index) =>
      index > 0 &&
      (isOpen?.(turn) ||
        others.some((other) => other[index]?.after.board.join() !== turn.after.board.join())),
  );
  return { ...game, inputs: game.inputs.slice(0, (open < 0 ? turns.length : open) - 1) };
}
