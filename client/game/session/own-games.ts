import type { NewGame } from "../../../shared/http.ts";
import { navigate } from "../../browser/navigation.ts";
import { api } from "../../net/api.ts";
import { saveToken } from "../../net/tokens.ts";

/** Makes a game through `path` (`api/games`, or a game's `again` or `branch`) and takes the player's seat in it. */
export async function startPlaying(path: string, body: unknown, token?: string): Promise<void> {
  const game = await api<NewGame>("POST", path, { body, token });
  saveToken("game", game.id, game.token);
  navigate(`play/${game.id}`);
}
