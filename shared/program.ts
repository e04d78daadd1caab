// A game made by `crowsnest run`: a program plays it elsewhere, and the server keeps what it is told of that.

import * as z from "zod/mini";
import { Kind } from "./game.ts";
import { CommandBody, LoadMapBody } from "./http.ts";

/** The most characters kept of one step's text. Two maps of a lesson's size take a quarter of it. */
export const MOST_STEP_TEXT = 8192;

const verdict = {
  /** How the step is not the machine's, in a sentence. */
  difference: z.optional(z.string()),
  /** The likely mistake, and what to do about it. Only the first difference keeps them. */
  cause: z.optional(z.string()),
  advice: z.optional(z.string()),
};

/** What a program did at the opening, or with one entry. */
export const ProgramOutput = z.object({
  text: z.string(),
  /** In the console's characters, and of the game's size; null if none could be read. */
  board: z.nullable(z.array(z.string())),
  /** The assignment leaves this board open, so none of its squares counts as different. */
  excused: z.optional(z.boolean()),
  ...verdict,
});
export type ProgramOutput = z.infer<typeof ProgramOutput>;

export const NewProgramGameBody = z.extend(LoadMapBody, { kind: Kind, output: ProgramOutput });
export type NewProgramGameBody = z.infer<typeof NewProgramGameBody>;

export const ProgramEntryBody = z.extend(CommandBody, { output: ProgramOutput });
export type ProgramEntryBody = z.infer<typeof ProgramEntryBody>;

export const ProgramStep = z.object({
  /** The game's `seq` once the machine had taken the same entry. */
  seq: z.int(),
  /** The opening has none. */
  input: z.optional(z.string()),
  text: z.string(),
  board: z.nullable(z.array(z.string())),
  /** The row and column of each square that is not the machine's. */
  differs: z.array(z.tuple([z.int(), z.int()])),
  ...verdict,
});
export type ProgramStep = z.infer<typeof ProgramStep>;

export const ProgramPage = z.object({ steps: z.array(ProgramStep), more: z.optional(z.boolean()) });
export type ProgramPage = z.infer<typeof ProgramPage>;

export const ProgramRoundBody = z.object({ game: z.string().check(z.maxLength(64)) });

/** At most `most` characters: the start and the end, where a crash is told. */
export function shortened(text: string, most: number = MOST_STEP_TEXT): string {
  if (text.length <= most) return text;
  const part = Math.floor((most - 50) / 2);
  const gap = `\n[${(text.length - 2 * part).toLocaleString("en")} characters left out]\n`;
  return text.slice(0, part) + gap + text.slice(-part);
}
