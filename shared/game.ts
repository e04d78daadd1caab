import * as z from "zod/mini";
import { MapError } from "./errors.ts";
import { FACTS, KINDS } from "./games/index.ts";

export const Kind = z.enum(KINDS);
export type Kind = z.infer<typeof Kind>;

/** Each game's own parts of the protocol. */
export const GAME_SCHEMAS = KINDS.map((kind) => FACTS[kind].schemas(z));

export const Status = z.union(GAME_SCHEMAS.map(({ status }) => status));
export type Status = z.infer<typeof Status>;

/** Why a step went as it did. */
export const Reason = z.union(GAME_SCHEMAS.flatMap(({ reason }) => reason ?? []));
export type Reason = z.infer<typeof Reason>;

const settings = Object.fromEntries(
  KINDS.flatMap((kind) => Object.entries(FACTS[kind].settings ?? {})).map(([name, { choices }]) => [
    name,
    z.optional(z.enum(Object.keys(choices))),
  ]),
);

/** Every game's settings. Each game refuses those that are not its own. */
export const HouseRules = z.object(settings);
export type HouseRules = z.infer<typeof HouseRules>;

/** In a request, where a misspelt setting must not pass for the default. */
export const ChosenRules = z.strictObject(settings);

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
  reason: z.optional(Reason),
  /** A view has them unless they are the defaults. A transition has them if it sets them. */
  rules: z.optional(HouseRules),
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
  /** Those that leave one state are in the order in which their guards are tried. */
  edges: z.array(
    z.object({
      from: z.string(),
      to: z.string(),
      event: z.nullable(z.string()),
      label: z.string(),
      guard: z.optional(z.string()),
      /** The outcome that it always reports. With `from` and `to`, this tells which edge a transition took. */
      outcome: z.optional(z.string()),
    }),
  ),
});
export type Statechart = z.infer<typeof Statechart>;
