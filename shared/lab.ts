// A lab round: students send the checker's results, and the room sees their tally.

import * as z from "zod/mini";
import { ChosenRules, HouseRules, Kind } from "./game.ts";
import { EXAMPLE_LIMITS, MOST_EXAMPLES } from "./lab-limits.ts";

const Points = z.number().check(z.gte(0), z.lte(100_000));
const Name = z.string().check(z.maxLength(80));
const Board = z
  .array(z.string().check(z.maxLength(EXAMPLE_LIMITS.cols)))
  .check(z.maxLength(EXAMPLE_LIMITS.rows));

export const Score = z.object({ points: Points, of: Points });
export type Score = z.infer<typeof Score>;

/** A game that shows a mistake. */
export const SentExample = z.object({
  mistake: Name,
  rows: Board,
  shots: z.optional(z.int().check(z.gte(1), z.lte(100_000))),
  rules: z.optional(HouseRules),
  inputs: z.array(Name).check(z.maxLength(EXAMPLE_LIMITS.inputs)),
  /** The program's board after the last entry, with `?` for a square that is none of the game's. */
  actual: z.nullable(Board),
});
export type SentExample = z.infer<typeof SentExample>;

/** What `--send` sends. It holds no source, and nothing that the program printed but the squares of a board. */
export const LabReport = z.object({
  kind: Kind,
  compiled: z.boolean(),
  checks: z
    .array(
      z.object({
        name: Name,
        result: z.enum(["passed", "failed", "unjudged"]),
        of: Points,
        mistake: z.optional(Name),
      }),
    )
    .check(z.maxLength(100)),
  examples: z.array(SentExample).check(z.maxLength(MOST_EXAMPLES)),
});
export type LabReport = z.infer<typeof LabReport>;

/** What a lab is about. */
export const LabSetting = z.object({ kind: Kind, part: z.optional(z.int()), rules: z.optional(ChosenRules) });
export type LabSetting = z.infer<typeof LabSetting>;
