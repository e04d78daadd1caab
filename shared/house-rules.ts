import type { HouseRules } from "./game.ts";
import type { Setting } from "./games/facts.ts";
import { FACTS, type Kind } from "./games/index.ts";

export function settingsOf(kind: Kind): [name: string, setting: Setting][] {
  return Object.entries(FACTS[kind].settings ?? {});
}

/** Every setting of the game, with its default where `rules` is silent. */
export function fullRules(kind: Kind, rules: HouseRules = {}): Record<string, string> {
  return Object.fromEntries(settingsOf(kind).map(([name, { usual }]) => [name, rules[name] ?? usual]));
}

/** In words, each setting that is not at its default. */
export function describeRules(kind: Kind, rules: HouseRules = {}): string[] {
  return settingsOf(kind).flatMap(([name, { usual, choices }]) => {
    const value = rules[name] ?? usual;
    return value === usual ? [] : (choices[value] ?? []);
  });
}

/** The rules as a game stores and shows them: in full, or not at all if they are the defaults. */
export function unusualRules(kind: Kind, rules: HouseRules | undefined): HouseRules | undefined {
  return describeRules(kind, rules).length > 0 ? fullRules(kind, rules) : undefined;
}

/** The name of a setting in `rules` that the game does not have. */
export function foreignSetting(kind: Kind, rules: HouseRules = {}): string | undefined {
  return Object.keys(rules).find((name) => rules[name] !== undefined && !FACTS[kind].settings?.[name]);
}

/** Every way of choosing the settings that `fixed` leaves open, the defaults first. */
export function readingsOf(kind: Kind, fixed: HouseRules = {}): Record<string, string>[] {
  return settingsOf(kind).reduce<Record<string, string>[]>(
    (readings, [name, { choices }]) => {
      const values = Object.keys(choices).filter((value) => value === (fixed[name] ?? value));
      return readings.flatMap((reading) => values.map((value) => ({ ...reading, [name]: value })));
    },
    [{}],
  );
}

/** What to tell someone whose map the solver has proved lost. */
export function unwinnableWords(kind: Kind, rules: HouseRules | undefined): string {
  const named = describeRules(kind, rules);
  const under = named.length > 0 ? ` under these house rules (${named.join("; ")})` : "";
  return `This map cannot be won${under}: no line of play escapes.`;
}

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** The flags that choose `rules`, for a command to be typed. */
export function flagsFor(rules: HouseRules = {}): string[] {
  return Object.entries(rules).flatMap(([name, value]) => (value ? [flagOf(name), value] : []));
}
