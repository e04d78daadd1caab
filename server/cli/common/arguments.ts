import { Argument, InvalidArgumentError, Option } from "commander";
import { FACTS, KINDS, type Kind } from "../../../shared/games/index.ts";
import { titlesOf } from "../../games/index.ts";

export function kindArgument(kinds: readonly Kind[] = KINDS): Argument {
  return new Argument("<kind>", "the game").choices(kinds);
}

export function shotsOption(description: string): Option {
  const titles = titlesOf(KINDS.filter((kind) => FACTS[kind].takesShots));
  return new Option("--shots <n>", `${titles}: ${description}`).argParser(wholeNumber());
}

export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
  return (text) => {
    if (/^[0-9]+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number${range}.`);
  };
}

/** An http(s) address, without its closing slash. */
export function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text.replace(/\/+$/, "");
  throw new InvalidArgumentError("Expected an address that starts with http:// or https://.");
}
