import * as z from "zod/mini";
import { ChosenRules, Kind, Transition } from "./game.ts";
import { MapSource } from "./maps.ts";

export const Count = z.int().check(z.gte(0));
export const CommandId = z.string().check(z.maxLength(64));

export const LoadMapBody = z.object({
  map: MapSource,
  shots: z.optional(Count),
  strict: z.optional(z.boolean()),
  rules: z.optional(ChosenRules),
});
export type LoadMapBody = z.infer<typeof LoadMapBody>;

export const NewGameBody = z.extend(z.partial(LoadMapBody), { kind: Kind });
export type NewGameBody = z.infer<typeof NewGameBody>;

/** Without `map`, the same map again; `shuffle` deals its ships afresh. */
export const PlayAgainBody = z.extend(z.partial(NewGameBody), {
  shuffle: z.optional(z.boolean()),
  /** Opens the private maps, since the request's own token is the game's. */
  instructorKey: z.optional(z.string()),
});
export type PlayAgainBody = z.infer<typeof PlayAgainBody>;

/** With `rules`, the branch keeps its past and goes on under those. */
export const BranchBody = z.object({ seq: Count, rules: z.optional(ChosenRules) });
export type BranchBody = z.infer<typeof BranchBody>;

export const CommandBody = z.object({
  id: z.optional(CommandId),
  after: z.optional(Count),
  input: z.string(),
});
export type CommandBody = z.infer<typeof CommandBody>;

export const NewGame = z.object({ id: z.string(), token: z.string(), state: z.string() });
export type NewGame = z.infer<typeof NewGame>;

export const TransitionPage = z.object({ transitions: z.array(Transition), more: z.boolean() });
export type TransitionPage = z.infer<typeof TransitionPage>;

export const ServerInfo = z.object({
  build: z.string(),
  /** Whether this request counts as an instructor's. */
  instructor: z.boolean(),
  /** Whether starting a class takes the key, from where this request came. */
  instructorKeyRequired: z.boolean(),
  /** Where other devices reach the server, with no closing slash; null if the page's own address is all there is. */
  baseUrl: z.nullable(z.string()),
});
export type ServerInfo = z.infer<typeof ServerInfo>;
