import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import { urlOf } from "../browser/navigation.ts";
import { Icon } from "../components/Icon.tsx";
import { ApiError, api } from "../net/api.ts";
import { tokenFor } from "../net/tokens.ts";
import { forgetGame, gamesInProgress, noteGame } from "./games-in-progress.ts";

/** A bot or another tab may have finished it, or it may have been deleted. */
async function refresh(id: string): Promise<void> {
  try {
    noteGame(await api<View>("GET", `api/games/${id}`));
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) forgetGame(id);
  }
}

/** The way back to the games that were left unfinished. */
export function GoOn(): VNode | null {
  const games = gamesInProgress.value.filter(({ id }) => tokenFor("game", id));
  useEffect(() => {
    for (const { id } of games) void refresh(id);
  }, []);
  if (games.length === 0) return null;
  return (
    <nav class="row home-games" aria-label="Your games in progress">
      {games.map(({ id, kind, standing }) => (
        <a key={id} class="button" href={urlOf(`play/${id}`)}>
          <Icon name="play" />
          Go on with {FACTS[kind].title} <small class="muted">{standing}</small>
        </a>
      ))}
    </nav>
  );
}
