import type { Stream } from "./log.ts";

/** The class that a game's first entry names. Only for a stream that comes without its owner, from an older store. */
export function ownerNamedIn(firstBody: string | undefined): Stream | undefined {
  try {
    const code = JSON.parse(firstBody ?? "[]")[0]?.class?.code;
    return code ? `class:${code}` : undefined;
  } catch {
    // A damaged game is left to retention.
    return undefined;
  }
}
