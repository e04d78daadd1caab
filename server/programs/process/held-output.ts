// A program that never flushes prints a whole game at its end. Its prompts tell which part answers which entry.

const MOST_OPENING_LINES = 200;

function cut(text: string, prompt: RegExp): string[] {
  const ends = [...text.matchAll(prompt)].map(({ index, 0: found }) => index + found.length);
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]));
}

function patternOf(words: string): RegExp {
  const literal = words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(literal.replace(/\d+/g, "-?\\d+").replace(/\b(\w{3,}?)s?\b/g, "$1s?"), "g");
}

export class HeldOutput {
  readonly #opening: string;
  readonly #rest: string;

  constructor(text: string, hasBoard: (text: string) => boolean) {
    const lines = text.split(/(?<=\n)/);
    const count =
      lines.slice(0, MOST_OPENING_LINES).findIndex((_, last) => hasBoard(lines.slice(0, last + 1).join(""))) +
      1;
    this.#opening = lines.slice(0, count).join("");
    this.#rest = count > 0 ? lines.slice(count).join("") : "";
  }

  /** Words soon after the first board that come once for each entry. Those that end as a question does are likeliest. */
  findPrompt(entries: number): RegExp | null {
    const lines = this.#rest.split("\n", 12).map((line) => line.trim().slice(0, 200));
    const questions = lines.flatMap((line) => /^.*?[:?>](?!\s*\d)/.exec(line) ?? []);
    const patterns = [...questions, ...lines].filter(Boolean).map(patternOf);
    return patterns.find((pattern) => this.split(pattern, entries)) ?? null;
  }

  /** The opening and each entry's reply, or null unless the prompt comes once for each entry. */
  split(prompt: RegExp, entries: number): string[] | null {
    const [first, ...replies] = cut(this.#rest, prompt);
    return replies.length === entries ? [this.#opening + first, ...replies] : null;
  }
}
