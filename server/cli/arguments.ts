import { Argument, InvalidArgumentError } from "commander";
import { Kind } from "../../shared/game.ts";

export function kindArgument(): Argument {
  return new Argument("<kind>", "the game").choices(Kind.options);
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
