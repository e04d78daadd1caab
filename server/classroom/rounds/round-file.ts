import { hidesMap } from "../../../shared/games/index.ts";
import type { RoundFile } from "../../../shared/presenting.ts";
import { isOver } from "../../../shared/view.ts";
import { Refusal } from "../../base/errors.ts";
import { GAMES } from "../../games/index.ts";
import { readForPlay } from "../../games/maps.ts";
import type { GameHistory } from "../../play/game-history.ts";

/** Any host can show a program's game by its id alone, so that must not unlock what its map hides. */
export function checkMapIsHosts({ view, program }: GameHistory): void {
  if (program && hidesMap(view.kind) && !isOver(view.state))
    throw new Refusal("forbidden", "The map of a program's game stays hidden until that game is over.");
}

/** The file and the map of a game, secrets included. Null if it has neither. */
export function fileOf(history: GameHistory): RoundFile | null {
  const { view, map } = history;
  // A map that was dealt has no file of its own, so it is shown as the assignment would write it.
  if (map && !history.listing) {
    const written = Buffer.from(GAMES[view.kind].format.write(map.rows));
    history.listing = readForPlay(view.kind, written, { listing: true }).listing ?? null;
  }
  const { listing } = history;
  if (!listing) return null;
  return { game: view.game, ...listing, rows: map?.rows ?? [] };
}
