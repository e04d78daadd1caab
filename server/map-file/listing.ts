import type { Listing } from "../../shared/presenting.ts";
import type { MapWarning, Place } from "./report.ts";

/** Enough of a file that is no text to see that it is none. */
const GLIMPSE_BYTES = 1024;

function glimpse(bytes: Buffer): string {
  return bytes.toString("utf8", 0, GLIMPSE_BYTES).replace(/[^\P{Cc}\t\n\r]/gu, "\ufffd");
}

/** `text` is null where the bytes could not be decoded. */
export function listingOf(
  bytes: Buffer,
  text: string | null,
  places: Place[][],
  forgiven: MapWarning[],
): Listing {
  return {
    text: text ?? glimpse(bytes),
    places: places.map((row) => ({ line: row[0]?.line ?? 0, columns: row.map(({ column = 0 }) => column) })),
    forgiven,
  };
}
