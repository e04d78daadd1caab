import * as z from "zod/mini";
import { MOVES, solutionSchema } from "./base/solution.ts";
import { BOT_PACE } from "./bot-pace.ts";
import { ChosenRules, GAME_SCHEMAS, Kind, Reason, Status } from "./game.ts";
import { Count } from "./http.ts";
import { MapSource, RandomMapOptions } from "./maps.ts";

export const MAX_SEED = 2 ** 32 - 1;

export const Move = z.enum(MOVES);
export type Move = z.infer<typeof Move>;

export const Solution = solutionSchema(z);
export type Solution = z.infer<typeof Solution>;

export const Problem = z.object({
  severity: z.enum(["error", "warning"]),
  code: z.string(),
  message: z.string(),
  line: z.optional(z.int()),
  column: z.optional(z.int()),
});
export type Problem = z.infer<typeof Problem>;

export const CheckBody = z.object({
  kind: Kind,
  map: MapSource,
  shots: z.optional(Count),
  strict: z.optional(z.boolean()),
  rules: z.optional(ChosenRules),
  /** Asks for the answer's `text` and `asTyped`. */
  withText: z.optional(z.boolean()),
});
export type CheckBody = z.infer<typeof CheckBody>;

export const MapCheck = z.object({
  problems: z.array(Problem),
  /** The rows as far as they could be read, in the console's characters; `?` is a cell that is none of them. */
  draft: z.array(z.string()),
  /** The size that the draft should have, where the file gets as far as saying. */
  size: z.nullable(z.object({ rows: z.int(), cols: z.int() })),
  /** Only if the request said `withText: true`: the file as the server read it, or null if it is not text. */
  text: z.optional(z.nullable(z.string())),
  /**
   * Only with `text`, and null if the file is too large for the draft: what the file has for each `?` of the draft,
   * and the line above the rows if it was refused as their size.
   */
  asTyped: z.optional(
    z.nullable(z.object({ unknown: z.array(z.string()), sizeLine: z.optional(z.string()) })),
  ),
  /** The game that the file seems to be for, if it is not the one asked about. */
  looksLike: z.optional(Kind),
  /** For a valid map of a game that has a solver. */
  solution: z.optional(Solution),
});
export type MapCheck = z.infer<typeof MapCheck>;

export const SolveBody = z.object({ kind: z.optional(Kind), map: MapSource, rules: z.optional(ChosenRules) });

export const GenerateBody = z.extend(RandomMapOptions, {
  kind: Kind,
  rules: z.optional(ChosenRules),
  seed: z.optional(z.int().check(z.gte(0), z.lte(MAX_SEED))),
});
export type GenerateBody = z.infer<typeof GenerateBody>;

export const GeneratedMap = z.object({ text: z.string(), rows: z.array(z.string()) });
export type GeneratedMap = z.infer<typeof GeneratedMap>;

/** Advice on the board as it stood at `seq`. `input` is the entry that the bot would make. */
export const Hint = z.xor(GAME_SCHEMAS.flatMap(({ hint }) => hint ?? []));
export type Hint = z.infer<typeof Hint>;

/** Where a lost game could last have been won. */
export const Debrief = z.object({
  lastChance: z.nullable(
    z.object({
      seq: z.int(),
      turn: z.int(),
      board: z.array(z.string()),
      status: z.nullable(Status),
      reason: z.optional(Reason),
      moves: z.array(Move),
    }),
  ),
  /** False if the solver gave up on a later turn, which may then have had an escape too. */
  certain: z.boolean(),
});
export type Debrief = z.infer<typeof Debrief>;

/** `pace` is the pause before each move, in milliseconds. */
export const BotBody = z.object({
  pace: z.optional(z.int().check(z.gte(BOT_PACE.fastest), z.lte(BOT_PACE.slowest))),
});

/** `pace` is null while no bot plays. */
export const BotStatus = z.object({ pace: z.nullable(z.int()) });
export type BotStatus = z.infer<typeof BotStatus>;
