import * as z from "zod/mini";
import { MapError } from "./errors.ts";

export const Kind = z.enum(["battleship", "pirates"]);
export type Kind = z.infer<typeof Kind>;

export const BattleshipStatus = z.object({ shotsLeft: z.int(), hits: z.int(), targets: z.int() });
export type BattleshipStatus = z.infer<typeof BattleshipStatus>;

export const PiratesStatus = z.object({ turn: z.int(), sharks: z.int() });
export type PiratesStatus = z.infer<typeof PiratesStatus>;

export const Status = z.union([BattleshipStatus, PiratesStatus]);
export type Status = z.infer<typeof Status>;

export const Change = z.tuple([z.int(), z.int(), z.string()]);
export type Change = z.infer<typeof Change>;

const moment = {
  game: z.string(),
  seq: z.int(),
  time: z.int(),
  outcome: z.nullable(z.string()),
  message: z.string(),
  status: z.nullable(Status),
  verdict: z.optional(z.string()),
  error: z.optional(MapError),
};

export const View = z.object({
  ...moment,
  kind: Kind,
  state: z.string(),
  board: z.array(z.string()),
  next: z.optional(z.string()),
});
export type View = z.infer<typeof View>;

export const Transition = z.object({
  type: z.literal("transition"),
  ...moment,
  from: z.string(),
  to: z.string(),
  board: z.optional(z.array(z.string())),
  changes: z.optional(z.array(Change)),
  /** What the host typed. Only a class demo has it. */
  entry: z.optional(z.string()),
});
export type Transition = z.infer<typeof Transition>;

/** A game's machine as its own definition gives it. A child's id is `parent.child`. */
export const Statechart = z.object({
  states: z.array(z.object({ id: z.string(), initial: z.boolean(), final: z.boolean() })),
  edges: z.array(
    z.object({ from: z.string(), to: z.string(), event: z.nullable(z.string()), label: z.string() }),
  ),
});
export type Statechart = z.infer<typeof Statechart>;
