import type { Mode } from "../../../shared/classroom.ts";
import type { Kind } from "../../../shared/game.ts";
import { hidesMap } from "../../../shared/games/index.ts";
import type { ReadMap } from "../../map-file/read.ts";

const LOOK_UP =
  "This map ships with Crowsnest, so students can look its ships up. Deal them afresh, or use a map of your own.";
const SAME_SHIPS =
  "Everyone has the same ships, and a student who loses sees them on their own screen. The projector hides them until the round ends, but a board that you put there shows its hits.";
const LENIENT = "The file was read leniently, and a student's program may refuse it.";

export function leniencyWarning({ listing }: ReadMap): string | null {
  const forgiven = listing?.forgiven.map(({ message }) => message) ?? [];
  return forgiven.length > 0 ? [LENIENT, ...forgiven].join(" ") : null;
}

/** How a round on a valid map could give its secrets away. */
export function warningFor(kind: Kind, mode: Mode, map: { bundled: boolean; dealt: boolean }): string | null {
  if (!hidesMap(kind) || map.dealt) return null;
  return [map.bundled && LOOK_UP, mode === "race" && SAME_SHIPS].filter(Boolean).join(" ") || null;
}
