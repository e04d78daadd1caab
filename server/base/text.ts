import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** What a byte that is not UTF-8 is read as. */
export const UNREADABLE = "\ufffd";

/** For a reader to say at the line of an `UNREADABLE` that matters. */
export const NOT_UTF8 = "this is not UTF-8 text. Save the file as UTF-8";

/** A user's file as text, without its byte order mark: UTF-8, or UTF-16 if the mark says so. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
