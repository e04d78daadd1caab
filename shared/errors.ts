import * as z from "zod/mini";
import { FACTS, KINDS } from "./games/index.ts";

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

/** In order of precedence: a game reports the first of these that its file shows. */
export const MapErrorCode = z.enum([
  "not_found",
  "too_large",
  "not_text",
  "empty",
  "bad_header",
  "unknown_symbol",
  "row_length",
  "row_count",
  ...KINDS.flatMap((kind) => FACTS[kind].mapErrors),
  "not_strict",
  "too_crowded",
]);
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
