import { stripVTControlCharacters } from "node:util";

/** What a terminal would show of some output, with `\n` and tabs as its only control characters. */
export function plainText(output: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: moving the cursor or clearing the screen begins a line
  const lines = output.replace(/\x1b(?:\[[\d;]{0,12}[Hf]|c)|\f/g, "\n");
  return stripVTControlCharacters(lines).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}
