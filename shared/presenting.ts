import * as z from "zod/mini";
import { Count } from "./http.ts";
import { MOST_PANES, PANES } from "./panes.ts";

export const Pane = z.enum(PANES);
export type Pane = z.infer<typeof Pane>;

export const Panes = z.array(Pane).check(
  z.minLength(1, "expected one or two panes"),
  z.maxLength(MOST_PANES, "expected one or two panes"),
  z.refine((panes) => new Set(panes).size === panes.length, "expected each pane once"),
);

/** What the host has the room look at. */
export const Presentation = z.object({
  /** A `seq` of the round's game; null is live. */
  showing: z.nullable(Count),
  /** A row and a column. */
  pointer: z.nullable(z.tuple([Count, Count])),
  panes: Panes,
  /** Whether the room stops after an entry's first transition, where it makes several. */
  hold: z.boolean(),
});
export type Presentation = z.infer<typeof Presentation>;

/** A map file, to be read by people. */
export const Listing = z.object({
  /** Only its start, if the file is too large or is not text. */
  text: z.string(),
  /** For each row of the grid, its line and the column of each of its squares. */
  places: z.array(z.object({ line: z.int(), columns: z.array(z.int()) })),
  /** What the reader forgave, though the assignment's own program would not. */
  forgiven: z.array(
    z.object({
      code: z.string(),
      message: z.string(),
      line: z.optional(z.int()),
      column: z.optional(z.int()),
    }),
  ),
});
export type Listing = z.infer<typeof Listing>;

/** `rows` is the map in the console's characters; it is empty unless the game accepted the file. */
export const RoundFile = z.extend(Listing, { game: z.string(), rows: z.array(z.string()) });
export type RoundFile = z.infer<typeof RoundFile>;
