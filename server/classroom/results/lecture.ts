import { showsMap } from "../../../shared/panes.ts";
import type { RecordedGame, Recording } from "../../../shared/recording.ts";
import type { Services } from "../../log/services.ts";
import type { GameHistory } from "../../play/game-history.ts";
import { recordGame, recordingOf } from "../../play/recording.ts";
import { readStoredGame } from "../../play/stored-game.ts";
import { allRounds, type ClassContext } from "../core/state/context.ts";
import { roomGamesOf } from "../core/state/round.ts";
import { fileOf } from "../rounds/round-file.ts";
import { slidesOf } from "./slides.ts";

/** A class's lecture, with only what the whole room saw of it. */
export async function recordLecture(context: ClassContext, services: Services): Promise<Recording> {
  const histories: GameHistory[] = [];
  for (const id of new Set(allRounds(context).flatMap(roomGamesOf))) {
    const history = await readStoredGame(id, services);
    if (history) histories.push(history);
  }
  const slides = slidesOf(context, histories);
  const withFile = new Set(slides.filter(({ panes }) => panes?.some(showsMap)).map(({ game }) => game));
  const games: RecordedGame[] = [];
  for (const [index, history] of histories.entries()) {
    const file = withFile.has(index) ? fileOf(history) : null;
    games.push({ ...(await recordGame(history)), ...(file && { file: { ...file, game: "" } }) });
  }
  return recordingOf(context.lesson?.script.title ?? context.settings.title ?? "A lecture", games, slides);
}
