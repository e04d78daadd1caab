import { signal } from "@preact/signals";
import type { Kind, View } from "../../shared/game.ts";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import { phaseOf } from "../../shared/view.ts";
import { onStoredElsewhere, stored } from "../browser/storage.ts";

const MOST_KEPT = 3;

export interface GameInProgress {
  id: string;
  kind: Kind;
  /** The game's first figure, such as the shots left, which tells two games of one kind apart in the list. */
  standing: string;
}

function load(): GameInProgress[] {
  const games = stored.getJson<GameInProgress[]>("in-progress") ?? [];
  return games.filter(({ kind }) => KINDS.includes(kind));
}

/** The games that this browser has left unfinished, the latest first. */
export const gamesInProgress = signal(load());
onStoredElsewhere(() => {
  gamesInProgress.value = load();
});

function save(games: GameInProgress[]): void {
  gamesInProgress.value = games.slice(0, MOST_KEPT);
  stored.set("in-progress", JSON.stringify(gamesInProgress.peek()));
}

export function forgetGame(game: string): void {
  save(load().filter(({ id }) => id !== game));
}

/** Keeps a game's place in the list up to date, for as long as it can be played and has no sequel. */
export function noteGame({ game: id, kind, state, status, next }: View): void {
  const games = load();
  if (!status || next || phaseOf(state) !== "playing") {
    forgetGame(id);
    return;
  }
  const noted = { id, kind, standing: FACTS[kind].stats(status)[0]?.join(": ") ?? "" };
  const place = games.findIndex((game) => game.id === id);
  save(place < 0 ? [noted, ...games] : games.with(place, noted));
}
