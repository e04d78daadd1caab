import { isDeepStrictEqual } from "node:util";
import type { View } from "../../../shared/game.ts";
import { initialView, isRejection, stepsFrom } from "../../../shared/view.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { Games } from "../../play/games.ts";
import type { ClassContext } from "../core/state/context.ts";
import { entryIn, type Question } from "../core/state/question.ts";
import { wordsOf } from "./questions.ts";

// What the room has seen played in its demos, which gives the answers to some questions away.

export interface PlayedEntry {
  entry: string;
  /** The game turned it down, so it changed nothing. */
  rejected: boolean;
  /** The game's `seq` once it had been played. */
  seq: number;
}

/** A demo's entries, oldest first. */
export function entriesIn({ view, transitions }: GameHistory): PlayedEntry[] {
  const entries: PlayedEntry[] = [];
  for (const { entry, outcome, seq } of transitions) {
    const last = entries.at(-1);
    if (entry !== undefined) entries.push({ entry, rejected: isRejection(view.kind, outcome), seq });
    else if (last) last.seq = seq;
  }
  return entries;
}

/** Whether `entry` was made in the game while it stood as `position` does, by whatever moves it had got there. */
function playsFrom({ view, transitions, origin }: GameHistory, position: View, entry: string): boolean {
  const words = wordsOf(entry);
  let before = initialView(view.game, view.kind, origin.time);
  for (const [made, after] of stepsFrom(before, transitions)) {
    const isThatEntry = made.entry !== undefined && isDeepStrictEqual(wordsOf(made.entry), words);
    if (isThatEntry && isDeepStrictEqual([before.status, before.board], [position.status, position.board]))
      return true;
    before = after;
  }
  return false;
}

/** Whether the room has watched the question's entry being played from the position that `game` is in. */
export async function isSpoilt(
  question: Question,
  game: GameHistory | undefined,
  { demoGames }: ClassContext,
  games: Games,
): Promise<boolean> {
  const entry = entryIn(question);
  if (entry === undefined || !game) return false;
  const setUp = ({ map, view }: GameHistory): unknown[] => [map?.rows, map?.shots, view.rules];
  const seen = await Promise.all(demoGames.map((id) => games.open(id)));
  return seen.some(
    (each) =>
      each?.exists &&
      isDeepStrictEqual(setUp(each.history), setUp(game)) &&
      playsFrom(each.history, game.view, entry),
  );
}
