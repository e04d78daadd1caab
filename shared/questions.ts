import * as z from "zod/mini";
import { Count } from "./http.ts";
import { MapSource } from "./maps.ts";

const Place = z.tuple([z.int(), z.int()]);

/** What the room is told of a question. It never holds the answer. */
export const QuestionView = z.object({
  ask: z.enum(["outcome", "ending", "enemy", "square", "error"]),
  /** The square that the entry aims at, where the enemy is, or whose indices are asked about. */
  square: z.optional(Place),
  /** What the enemy is called. */
  enemy: z.optional(z.string()),
  /** The file that an `error` question shows, and how it is read. */
  file: z.optional(z.object({ text: z.string(), shots: z.optional(z.int()), strict: z.boolean() })),
  /** Words for the options that are errors. */
  labels: z.optional(z.record(z.string(), z.string())),
  /** The round has revealed this very question before, so it is not scored. */
  repeat: z.optional(z.boolean()),
});
export type QuestionView = z.infer<typeof QuestionView>;

export const QuestionBody = z.discriminatedUnion("ask", [
  z.object({ ask: z.optional(z.literal("outcome")), input: z.string() }),
  z.object({ ask: z.literal("ending"), input: z.string() }),
  z.object({ ask: z.literal("enemy"), input: z.string(), square: Place }),
  z.object({ ask: z.literal("square"), square: Place }),
  z.object({
    ask: z.literal("error"),
    map: MapSource,
    shots: z.optional(Count),
    strict: z.optional(z.boolean()),
  }),
]);
export type QuestionBody = z.infer<typeof QuestionBody>;
