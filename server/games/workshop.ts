// The optional members that a caller needs, with the refusal for a game that lacks one.
import type { HouseRules, Kind, View } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import { foreignSetting } from "../../shared/house-rules.ts";
import type { Hint } from "../../shared/workshop.ts";
import { Refusal } from "../base/errors.ts";
import { present } from "../base/present.ts";
import type { Random } from "../base/random.ts";
import type { Capabilities, Generated, GeneratorOptions, Moment } from "../engine/capabilities.ts";
import { GAMES, kindsWith } from "./index.ts";

const NAMES = {
  deal: "dealing",
  solve: "solver",
  hint: "hints or bot",
  debrief: "debrief",
  generate: "map generator",
};

export const USUALLY_SOLVED: Kind = present(kindsWith("isUsuallySolved")[0]);

export function need<Name extends keyof typeof NAMES>(
  kind: Kind,
  name: Name,
): NonNullable<Capabilities[Name]> {
  const member: Capabilities[Name] = GAMES[kind][name];
  if (!member) throw new Refusal("bad_message", `${FACTS[kind].title} has no ${NAMES[name]}.`);
  return member;
}

export function refuseForeignRules(kind: Kind, rules: HouseRules | undefined): void {
  const name = foreignSetting(kind, rules);
  if (name) throw new Refusal("bad_message", `rules: ${FACTS[kind].title} has no setting ${name}.`);
}

/** For a view that awaits an entry. */
export function hintFor(view: Moment & Pick<View, "kind">): Hint {
  return need(view.kind, "hint")(view);
}

export function generateMap(
  kind: Kind,
  options: GeneratorOptions,
  random: Random,
  onTry?: (rejected: number) => void,
): Generated {
  return need(kind, "generate").map(options, random, onTry);
}
