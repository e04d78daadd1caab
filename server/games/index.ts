import type { Kind } from "../../shared/game.ts";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import type { Capabilities } from "../engine/capabilities.ts";
import type { Game } from "../engine/definition.ts";
import * as registry from "./registry.ts";

export const GAMES: Record<Kind, Game> = { ...registry };

export function kindsWith(capability: keyof Capabilities): Kind[] {
  return KINDS.filter((kind) => GAMES[kind][capability]);
}

/** The games' titles, for a message. */
export function titlesOf(
  kinds: readonly Kind[],
  type: "conjunction" | "disjunction" = "disjunction",
): string {
  return new Intl.ListFormat("en", { type }).format(kinds.map((kind) => FACTS[kind].title));
}
