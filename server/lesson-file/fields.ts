import * as z from "zod/mini";

// The kinds of value in a lesson's file, each with its words for a value that is wrong.

export function either(words: readonly string[]): string {
  return new Intl.ListFormat("en", { type: "disjunction" }).format(words);
}

/** The words are made only for a mistake: loading `Intl`'s data takes tens of milliseconds. */
export function keys<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: () => `expected ${either(Object.keys(shape))}` });
}

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.enum(words, { error: () => `expected ${either(words)}` });
}

export const Text = z.string(
  "expected text; put it in 'single quotes' if it begins with [ or { or holds a colon",
);

export function words(most: number): z.ZodMiniString {
  return Text.check(z.trim(), z.maxLength(most, `expected at most ${most} characters`));
}

const NUMBER = "expected a whole number";
export const WholeNumber = z.pipe(z.string(NUMBER).check(z.regex(/^\d{1,9}$/, NUMBER)), z.transform(Number));
export const Switch = z.stringbool("expected true or false");

/** `[2, 3]` as `2 3`. */
export const Joined = z.transform((typed) => (Array.isArray(typed) ? typed.join(" ") : typed));

const SQUARE = "expected a row and a column, as in 2 3";
export const Square = z.pipe(
  z.pipe(Joined, z.string(SQUARE).check(z.regex(/^\d{1,9}[ ,]+\d{1,9}$/, SQUARE))),
  z.transform((typed): [number, number] => {
    const [row, col] = typed.split(/[ ,]+/);
    return [Number(row), Number(col)];
  }),
);

export const NO_MAP = "expected a map's name, or its text after a |";
export const MapText = z.string(NO_MAP);
