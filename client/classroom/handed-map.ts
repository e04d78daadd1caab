import type { Kind } from "../../shared/game.ts";
import { KINDS } from "../../shared/games/index.ts";

/** Where the editor leaves a map for the next round. */
const HANDED_MAP = "crowsnest.classMap";

export function handedMap(): { kind: Kind; text: string } | null {
  try {
    const { kind, text } = JSON.parse(sessionStorage.getItem(HANDED_MAP) ?? "");
    return KINDS.includes(kind) && typeof text === "string" ? { kind, text } : null;
  } catch {
    return null;
  }
}

export function handMap(map: { kind: Kind; text: string }): void {
  sessionStorage.setItem(HANDED_MAP, JSON.stringify(map));
}

export function dropHandedMap(): void {
  sessionStorage.removeItem(HANDED_MAP);
}
