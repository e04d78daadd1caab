import { pace } from "../base/pace.ts";
import { START } from "../log/log.ts";
import { fromStore, type Services } from "../log/services.ts";
import { GameHistory } from "./game-history.ts";
import type { GameRecord } from "./game-records.ts";

/** A game straight from the log, for one look: it is not cached, and nothing keeps it. Null if it was deleted. */
export async function readStoredGame(id: string, services: Services): Promise<GameHistory | null> {
  let history: GameHistory | null = null;
  for (const { body } of (await fromStore(services.log.read(`game:${id}`, START), services)) ?? []) {
    for (const record of JSON.parse(body) as GameRecord[]) {
      if (record.type === "created") history = new GameHistory(id, record);
      history?.apply(record);
    }
    await pace();
  }
  return history;
}
