import * as z from "zod/mini";
import { Kind } from "./game.ts";
import { MAX_MAP_SIDE } from "./map-text.ts";

export const Difficulty = z.enum(["easy", "normal", "hard"]);
export type Difficulty = z.infer<typeof Difficulty>;

const side = z.int().check(z.gte(1), z.lte(MAX_MAP_SIDE));

/** `difficulty` is for Pirates; the rest is for Battleship. */
export const RandomMapOptions = z.object({
  difficulty: z.optional(Difficulty),
  rows: z.optional(side),
  cols: z.optional(side),
  fleet: z.optional(z.array(side).check(z.minLength(1), z.maxLength(1000))),
});
export type RandomMapOptions = z.infer<typeof RandomMapOptions>;

export const MapSource = z.xor([
  z.object({ name: z.string().check(z.maxLength(200)) }),
  z.object({ text: z.string() }),
  z.object({ base64: z.string().check(z.regex(/^[A-Za-z0-9+/_\-\s]*(?:={1,2}\s*)?$/, "Expected base64")) }),
  z.object({ random: RandomMapOptions }),
]);
export type MapSource = z.infer<typeof MapSource>;

export const MapList = z.object({
  maps: z.array(
    z.object({
      name: z.string(),
      kind: Kind,
      rows: z.int(),
      cols: z.int(),
      /** One of the instructor's own maps. */
      private: z.optional(z.boolean()),
    }),
  ),
  /** Teaching examples of each map error, to be loaded by name. */
  broken: z.array(z.object({ name: z.string(), kind: Kind, code: z.string() })),
});
export type MapList = z.infer<typeof MapList>;
