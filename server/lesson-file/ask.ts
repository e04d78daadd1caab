import * as z from "zod/mini";
import { CHOICE_LETTERS, MAX_OPTION_LENGTH, MAX_QUESTION_LENGTH } from "../../shared/class-limits.ts";
import type { ChoiceBody } from "../../shared/questions.ts";
import { either, keys, MapText, Square, Switch, Text, WholeNumber, words } from "./fields.ts";

// The value of a step's `ask`.

const KINDS = ["outcome", "ending", "square", "enemy", "error", "choose"] as const;

const NAMES_A_KIND = new RegExp(`^(?:${KINDS.join("|")})\\b|^map\\s*\\[`, "i");
const ASKS_IN_WORDS = /\p{L}.*[?？]|^(?:what|which|where|who|why|how|is|are|do|does|will|can)\s+\S/iu;

/**
 * Why the text after `ask:` is unlikely to be an entry, or undefined if a player might type it. A step that says what
 * it expects may enter a sentence on purpose.
 */
export function whyNoEntry(text: string, hasExpect = false): string | undefined {
  const ifMeant = "If the player really types this, write ask: { outcome: '…' }";
  if (NAMES_A_KIND.test(text))
    return `this would be typed into the game. Another kind of question takes braces and a colon, as in ask: { square: 4 2 }. ${ifMeant}`;
  const parts = text.trim().split(/\s+/);
  const wordCount = parts.filter((part) => /\p{L}{2}/u.test(part)).length;
  const isSentence =
    (parts.length >= 3 && /^\p{Lu}\p{Ll}/u.test(text)) || (parts.length >= 4 && wordCount >= 3);
  if (ASKS_IN_WORDS.test(text.slice(0, 400)) || (isSentence && !hasExpect))
    return `this sentence would be typed into the game. For a question of your own, write ask: { choose: '…', options: [yes, no] }. ${ifMeant}`;
  return undefined;
}

const OPTIONS = `expected a list of 2 to ${CHOICE_LETTERS.length} options, as in [yes, no]`;
const Options = z
  .array(words(MAX_OPTION_LENGTH).check(z.minLength(1, "an option cannot be empty")), OPTIONS)
  .check(
    z.minLength(2, OPTIONS),
    z.maxLength(CHOICE_LETTERS.length, OPTIONS),
    z.refine(
      (options) => new Set(options).size === options.length,
      `two options are the same. Quotes around an option are not shown: to show them, write '"this"'`,
    ),
  );

export const AskKeys = keys({
  outcome: z.optional(Text),
  ending: z.optional(Text),
  square: z.optional(Square),
  enemy: z.optional(Square),
  after: z.optional(Text),
  error: z.optional(MapText),
  shots: z.optional(WholeNumber),
  strict: z.optional(Switch),
  choose: z.optional(words(MAX_QUESTION_LENGTH).check(z.minLength(1, "expected the question's words"))),
  options: z.optional(Options),
  answer: z.optional(Text),
});

type Letter = (typeof CHOICE_LETTERS)[number];

/** An answer is an option's letter, in either case, or its words. More than one reading is a mistake. */
function lettersFor(answer: string, options: readonly string[]): Letter[] {
  return CHOICE_LETTERS.slice(0, options.length).filter(
    (letter, index) => letter === answer.trim().toUpperCase() || options[index] === answer.trim(),
  );
}

function checkAnswer({
  value: { answer, options },
  issues,
}: z.core.ParsePayload<z.infer<typeof AskKeys>>): void {
  if (answer === undefined || !options) return;
  const [first, second] = lettersFor(answer, options);
  if (first && !second) return;
  const message = second
    ? `${answer} is one option's letter and another's words, so it could mean ${first} or ${second}. Reword or reorder the options`
    : `expected the letter of an option, from A to ${CHOICE_LETTERS[options.length - 1]}. A poll has no answer: line`;
  issues.push({ code: "custom", input: answer, path: ["answer"], message });
}

export const Ask = z.pipe(
  z.transform((typed) => (typeof typed === "string" ? { outcome: typed } : typed)),
  AskKeys.check(
    z.refine((ask) => KINDS.filter((kind) => kind in ask).length === 1, {
      error: () => `expected one of ${either(KINDS)}`,
      abort: true,
    }),
    z.refine((ask) => "enemy" in ask === "after" in ask, "enemy and after (the entry) go together"),
    z.refine((ask) => "choose" in ask === "options" in ask, "choose and options go together"),
    z.refine(
      (ask) => "choose" in ask || !("answer" in ask),
      "answer goes only with choose. The game answers its own questions, and expect checks it",
    ),
    z.refine(
      (ask) => "error" in ask || !("shots" in ask || "strict" in ask),
      "shots and strict go only with error",
    ),
    checkAnswer,
  ),
);
export type WrittenAsk = z.infer<typeof Ask>;

/** Undefined for a question about the game. */
export function choiceIn({ choose, options = [], answer }: WrittenAsk): ChoiceBody | undefined {
  if (choose === undefined) return undefined;
  const [letter] = answer === undefined ? [] : lettersFor(answer, options);
  return { ask: "choice", choose, options, ...(letter && { answer: letter }) };
}
