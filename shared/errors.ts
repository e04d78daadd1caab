import * as z from "zod/mini";
import { MAP_ERROR_CODES } from "./games/index.ts";

export const RefusalCode = z.enum([
  "bad_message",
  "not_found",
  "forbidden",
  "not_playing",
  "stale",
  "id_reused",
  "frozen",
  "number_taken",
  "name_taken",
  "limit",
  "rate_limited",
  "unavailable",
]);
export type RefusalCode = z.infer<typeof RefusalCode>;

export const MapErrorCode = z.enum(MAP_ERROR_CODES);
export type MapErrorCode = z.infer<typeof MapErrorCode>;

const place = { line: z.optional(z.int()), column: z.optional(z.int()) };

export const MapError = z.object({ code: MapErrorCode, message: z.string(), ...place });
export type MapError = z.infer<typeof MapError>;

export const Failure = z.object({
  error: z.object({
    code: z.union([RefusalCode, MapErrorCode, z.literal("bad_lesson")]),
    message: z.string(),
    ...place,
  }),
});
export type Failure = z.infer<typeof Failure>;
