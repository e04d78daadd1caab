import * as z from "zod/mini";
import { Mode } from "../../shared/classroom.ts";
import { ChosenRules } from "../../shared/game.ts";
import { KINDS } from "../../shared/games/index.ts";
import { PANES } from "../../shared/panes.ts";
import { Panes } from "../../shared/presenting.ts";

// The shape of a lesson's file, whose every value is text: see docs/lessons.md.

const MOST_STEPS = 2000;
/** More does not fit on a projector at a size that the back row can read. */
const LONGEST_CAPTION = 300;

export const ACTIONS = ["start", "enter", "ask", "end"] as const;

function either(words: readonly string[]): string {
  return new Intl.ListFormat("en", { type: "disjunction" }).format(words);
}

function keys<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, `expected ${either(Object.keys(shape))}`);
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.enum(words, `expected ${either(words)}`);
}

const Text = z.string("expected text; put it in 'single quotes' if it begins with [ or { or holds a colon");

function words(most: number): z.ZodMiniType<string> {
  return Text.check(z.trim(), z.maxLength(most, `expected at most ${most} characters`));
}

const NUMBER = "expected a whole number";
const WholeNumber = z.pipe(z.string(NUMBER).check(z.regex(/^\d{1,9}$/, NUMBER)), z.transform(Number));
const Switch = z.stringbool("expected true or false");

const SQUARE = "expected a row and a column, as in 2 3";
const Square = z.pipe(
  z.pipe(
    z.transform((typed) => (Array.isArray(typed) ? typed.join(" ") : typed)),
    z.string(SQUARE).check(z.regex(/^\d{1,9}[ ,]+\d{1,9}$/, SQUARE)),
  ),
  z.transform((typed): [number, number] => {
    const [row, col] = typed.split(/[ ,]+/);
    return [Number(row), Number(col)];
  }),
);

const PaneList = z.pipe(
  z.pipe(
    z.transform((typed) => (typeof typed === "string" ? typed.split(/[ ,]+/) : typed)),
    z.array(oneOf(PANES), "expected a list, as in [board, file]"),
  ),
  Panes,
);

const MapText = z.string("expected a map's name, or its text after a |");

const Start = keys({
  kind: oneOf(KINDS),
  map: MapText,
  mode: z.optional(oneOf(Mode.options)),
  shots: z.optional(WholeNumber),
  strict: z.optional(Switch),
  rules: z.optional(keys(ChosenRules.shape)),
  shuffle: z.optional(Switch),
  voteSeconds: z.optional(WholeNumber.check(z.refine((n) => n >= 1 && n <= 600, "expected 1 to 600"))),
});
export type WrittenStart = z.infer<typeof Start>;

const ASKS = ["outcome", "ending", "square", "enemy", "error"] as const;

const Ask = z.pipe(
  z.transform((typed) => (typeof typed === "string" ? { outcome: typed } : typed)),
  keys({
    outcome: z.optional(Text),
    ending: z.optional(Text),
    square: z.optional(Square),
    enemy: z.optional(Square),
    after: z.optional(Text),
    error: z.optional(MapText),
    shots: z.optional(WholeNumber),
    strict: z.optional(Switch),
  }).check(
    z.refine((ask) => ASKS.filter((kind) => kind in ask).length === 1, `expected one of ${either(ASKS)}`),
    z.refine((ask) => "enemy" in ask === "after" in ask, "enemy and after (the entry) go together"),
    z.refine(
      (ask) => "error" in ask || !("shots" in ask || "strict" in ask),
      "shots and strict go only with error",
    ),
  ),
);
export type WrittenAsk = z.infer<typeof Ask>;

export const Step = keys({
  section: z.optional(words(100)),
  start: z.optional(Start),
  enter: z.optional(Text),
  ask: z.optional(Ask),
  end: z.optional(oneOf(["round"])),
  panes: z.optional(PaneList),
  point: z.optional(Square),
  hold: z.optional(Switch),
  say: z.optional(words(LONGEST_CAPTION)),
  reveal: z.optional(words(LONGEST_CAPTION)),
  note: z.optional(words(4000)),
  expect: z.optional(Text),
});
export type WrittenStep = z.infer<typeof Step>;

const STEPS = "expected a list of steps, each beginning with a dash";
export const Head = keys({
  title: z
    .string("expected the lesson's title")
    .check(
      z.trim(),
      z.minLength(1, "expected the lesson's title"),
      z.maxLength(200, "expected at most 200 characters"),
    ),
  steps: z
    .array(z.unknown(), STEPS)
    .check(z.minLength(1, STEPS), z.maxLength(MOST_STEPS, `a lesson is limited to ${MOST_STEPS} steps`)),
});
