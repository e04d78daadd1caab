import * as z from "zod/mini";
import { LANGUAGES } from "./code.ts";
import { Count } from "./http.ts";

/** Source text that a lesson shows. */
export const Code = z.object({
  text: z.string(),
  language: z.enum(LANGUAGES),
  /** Line numbers, from 1. */
  highlight: z.array(z.int()),
  /** Whether the first of the round's panes is beside it. If not, it takes their place. */
  beside: z.boolean(),
});
export type Code = z.infer<typeof Code>;

/** What everyone knows of a class's lesson. */
export const LessonView = z.object({
  title: z.string(),
  /** Counts presses, from 0 to `last`. */
  at: z.int(),
  last: z.int(),
  say: z.nullable(z.string()),
  code: z.optional(Code),
  /** The host has done something of their own since the last press, so the caption does not describe the room. */
  offScript: z.optional(z.literal(true)),
});
export type LessonView = z.infer<typeof LessonView>;

/** What the host alone knows. */
export const LessonNotes = z.object({
  /** New each time that a lesson is loaded. */
  id: z.string(),
  note: z.nullable(z.string()),
  /** What the next press does, and its caption. */
  next: z.nullable(z.object({ does: z.nullable(z.string()), say: z.nullable(z.string()) })),
  /** Whether the room is looking at an earlier moment. */
  lookingBack: z.boolean(),
});
export type LessonNotes = z.infer<typeof LessonNotes>;

export const LessonOutline = z.object({
  steps: z.array(
    z.object({
      /** The step's first press. */
      at: z.int(),
      section: z.optional(z.string()),
      does: z.nullable(z.string()),
      say: z.nullable(z.string()),
    }),
  ),
});
export type LessonOutline = z.infer<typeof LessonOutline>;

export const LessonList = z.object({
  lessons: z.array(z.object({ name: z.string(), title: z.string(), private: z.optional(z.boolean()) })),
});
export type LessonList = z.infer<typeof LessonList>;

export const LessonMistake = z.object({ line: z.int(), column: z.int(), message: z.string() });
export type LessonMistake = z.infer<typeof LessonMistake>;

/** With `keepPlace`, the file replaces the lesson that is being given, and the class stays where it is. */
const Placing = z.object({ keepPlace: z.optional(z.boolean()) });

export const LessonBody = z.xor(
  [
    z.extend(Placing, { name: z.string().check(z.maxLength(200)) }),
    z.extend(Placing, { text: z.string() }),
    z.extend(Placing, { base64: z.base64() }),
  ],
  "expected exactly one of {name}, {text} and {base64}",
);
export type LessonBody = z.infer<typeof LessonBody>;

export const PressBody = z.object({ at: Count });
export const JumpBody = z.object({ at: Count, to: Count });
