import * as z from "zod/mini";
import { CHOICE_LETTERS, MAX_OPTION_LENGTH, MAX_QUESTION_LENGTH } from "./class-limits.ts";
import { Count } from "./http.ts";
import { MapSource } from "./maps.ts";

const Place = z.tuple([z.int(), z.int()]);

/** What the room is told of a question. It never holds the answer. */
export const QuestionView = z.object({
  ask: z.enum(["outcome", "ending", "enemy", "square", "error", "choice"]),
  /** The words of a `choice` question. */
  choose: z.optional(z.string()),
  /** Set for a `choice` question that has no right answer. */
  poll: z.optional(z.literal(true)),
  /** The square that the entry aims at, where the enemy is, or whose indices are asked about. */
  square: z.optional(Place),
  /** What the enemy is called. */
  enemy: z.optional(z.string()),
  /** The file that an `error` question shows, and how it is read. */
  file: z.optional(z.object({ text: z.string(), shots: z.optional(z.int()), strict: z.boolean() })),
  /** Words for the options that are errors, or that are letters. */
  labels: z.optional(z.record(z.string(), z.string())),
  /** The room has been able to see the answer already, so the question is not scored. */
  repeat: z.optional(z.boolean()),
});
export type QuestionView = z.infer<typeof QuestionView>;

const words = (what: string, most: number): z.ZodMiniString =>
  z
    .string()
    .check(
      z.trim(),
      z.minLength(1, `${what} cannot be empty.`),
      z.maxLength(most, `${what} is limited to ${most} characters.`),
    );
const OPTION_COUNT = `a question takes 2 to ${CHOICE_LETTERS.length} options.`;

/** A multiple-choice question. Without an `answer` it is a poll. */
export const ChoiceBody = z
  .object({
    ask: z.literal("choice"),
    choose: words("a question", MAX_QUESTION_LENGTH),
    options: z
      .array(words("an option", MAX_OPTION_LENGTH))
      .check(z.minLength(2, OPTION_COUNT), z.maxLength(CHOICE_LETTERS.length, OPTION_COUNT)),
    answer: z.optional(z.enum(CHOICE_LETTERS, "expected the letter of an option, from A to F.")),
  })
  .check(
    z.refine(({ answer, options }) => !answer || CHOICE_LETTERS.indexOf(answer) < options.length, {
      path: ["answer"],
      error: "no option has that letter.",
    }),
  );
export type ChoiceBody = z.infer<typeof ChoiceBody>;

export const QuestionBody = z.discriminatedUnion("ask", [
  z.object({ ask: z.optional(z.literal("outcome")), input: z.string() }),
  z.object({ ask: z.literal("ending"), input: z.string() }),
  z.object({ ask: z.literal("enemy"), input: z.string(), square: Place }),
  z.object({ ask: z.literal("square"), square: Place }),
  ChoiceBody,
  z.object({
    ask: z.literal("error"),
    map: MapSource,
    shots: z.optional(Count),
    strict: z.optional(z.boolean()),
  }),
]);
export type QuestionBody = z.infer<typeof QuestionBody>;
