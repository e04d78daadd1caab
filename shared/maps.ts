import * as z from "zod/mini";
import { MapError } from "./errors.ts";
import { GAME_SCHEMAS, Kind } from "./game.ts";
import type { MapOptions } from "./games/index.ts";

type MapOptionSchemas = { [Name in keyof MapOptions]-?: z.ZodMiniOptional<z.ZodMiniType<MapOptions[Name]>> };

/** Every generator's options. Each game refuses those that are not its own. */
export const RandomMapOptions = z.object<MapOptionSchemas>(
  Object.assign({}, ...GAME_SCHEMAS.map(({ mapOptions }) => mapOptions)),
);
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
  /** The instructor's own maps that have an error. */
  faulty: z.optional(z.array(z.object({ name: z.string(), kind: Kind, error: MapError }))),
});
export type MapList = z.infer<typeof MapList>;
