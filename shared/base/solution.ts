import type * as z from "zod/mini";
import type { Zod } from "./zod.ts";

export const MOVES = ["n", "e", "s", "w", "wait"] as const;
export type Move = (typeof MOVES)[number];

/** What a game's solver finds. */
export type Solution = { result: "escape"; moves: Move[] } | { result: "impossible" } | { result: "unknown" };

export function solutionSchema(z: Zod): z.ZodMiniType<Solution> {
  return z.discriminatedUnion("result", [
    z.object({ result: z.literal("escape"), moves: z.array(z.enum(MOVES)) }),
    z.object({ result: z.literal("impossible") }),
    z.object({ result: z.literal("unknown") }),
  ]);
}
