import { type Command, Option } from "commander";
import type { HouseRules } from "../../../shared/game.ts";
import { FACTS, KINDS, type Kind } from "../../../shared/games/index.ts";
import { flagOf, foreignSetting, settingsOf } from "../../../shared/house-rules.ts";
import { UserError } from "../../base/errors.ts";

/** Gives a command a flag for each house rule of the games. */
export function addRuleOptions(command: Command, kinds: readonly Kind[] = KINDS): Command {
  for (const kind of kinds) {
    for (const [name, { label, usual, choices }] of settingsOf(kind)) {
      const help = `${FACTS[kind].title}: ${label.toLowerCase()}; "${usual}" unless given`;
      command.addOption(new Option(`${flagOf(name)} <rule>`, help).choices(Object.keys(choices)));
    }
  }
  return command;
}

/** The settings that a command's parsed flags fix, and no others; undefined if they fix none. */
export function rulesFromFlags(kind: Kind, flags: object): HouseRules | undefined {
  const names = KINDS.flatMap(settingsOf).map(([name]) => name);
  const given = Object.entries(flags).filter(([name]) => names.includes(name));
  const rules: HouseRules = Object.fromEntries(given);
  const foreign = foreignSetting(kind, rules);
  if (foreign) throw new UserError(`${FACTS[kind].title} has no house rule ${flagOf(foreign)}.`, 2);
  return given.length > 0 ? rules : undefined;
}
