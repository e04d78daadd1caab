import { KINDS, type Kind } from "../../shared/games/index.ts";
import type { BoardArt } from "../board/art.ts";
import { LETTERS } from "../board/letters.ts";
import type { GameModule } from "../game-module/module.ts";
import * as registry from "./registry.ts";

export const GAMES: Record<Kind, GameModule> = { ...registry };

export const SHOWCASE: Kind = KINDS.find((kind) => GAMES[kind].showcase) ?? KINDS[0];

export function artOf(kind: Kind): BoardArt {
  return GAMES[kind].art ?? LETTERS;
}

export function pictureOf(kind: Kind): string[] {
  return GAMES[kind].picture ?? [Object.keys(GAMES[kind].legend).join("")];
}
