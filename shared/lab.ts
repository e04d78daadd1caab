// A lab round: students send the checker's results, and the room sees their tally.

import * as z from "zod/mini";
import { ChosenRules, Kind } from "./game.ts";
import { EXAMPLE_LIMITS, MOST_EXAMPLES, MOST_REPORTS_AT_ONCE } from "./lab-limits.ts";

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
  rules: z.optional(ChosenRules),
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

export const MarkedBody = z.object({
  round: z.int(),
  /** The place of the first report among the folder's, so that one that is sent twice counts once. */
  from: z.int().check(z.gte(0), z.lte(100_000)),
  reports: z.array(LabReport).check(z.maxLength(MOST_REPORTS_AT_ONCE)),
});

/** Null takes the example down. */
export const ShowMistakeBody = z.object({ mistake: z.nullable(Name) });

/** A mistake as the room is shown it. Some, such as those with a bad file, have no game. */
export const ShownMistake = z.object({
  mistake: z.string(),
  advice: z.string(),
  game: z.optional(
    z.object({
      inputs: z.array(z.string()),
      expected: z.array(z.string()),
      actual: z.nullable(z.array(z.string())),
      /** What the machine said to the last entry. */
      message: z.string(),
      over: z.boolean(),
    }),
  ),
});
export type ShownMistake = z.infer<typeof ShownMistake>;

/** By each student's latest run that compiled. It names nobody. */
export const LabTally = z.object({
  /** How many have such a run, and how many of those failed nothing. */
  judged: z.int(),
  finished: z.int(),
  checks: z.array(z.object({ name: z.string(), passed: z.int(), failed: z.int() })),
  /** The commonest first. */
  mistakes: z.array(z.object({ mistake: z.string(), students: z.int() })),
  shown: z.optional(ShownMistake),
});
export type LabTally = z.infer<typeof LabTally>;

/** How one student stands. */
export const LabProgress = z.object({
  runs: z.int(),
  /** The score of their latest run that compiled. */
  score: z.nullable(Score),
  /** Set if their latest run did not compile. */
  broken: z.optional(z.literal(true)),
  /** The check to mend first. */
  mend: z.optional(z.object({ check: z.string(), mistake: z.string(), advice: z.string() })),
  /** The check that they have been failing for longest. */
  stuck: z.optional(z.object({ check: z.string(), since: z.int() })),
});
export type LabProgress = z.infer<typeof LabProgress>;

export const LabView = z.extend(LabTally, {
  /** For the host alone. */
  students: z.optional(z.array(z.extend(LabProgress, { id: z.string(), name: z.string() }))),
});
export type LabView = z.infer<typeof LabView>;
