import { isDeepStrictEqual } from "node:util";
import { isRejection } from "../../../shared/view.ts";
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

function isSame(one: string, other: string | undefined): boolean {
  return other !== undefined && isDeepStrictEqual(wordsOf(one), wordsOf(other));
}

/** Whether `entry` was made in the game just after the accepted entries of `path`. */
function playsAfter(game: GameHistory, path: readonly string[], entry: string): boolean {
  let followed = 0;
  for (const played of entriesIn(game)) {
    if (followed === path.length && isSame(played.entry, entry)) return true;
    if (!played.rejected && !isSame(played.entry, path[followed++])) return false;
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
  const path = entriesIn(game).flatMap((played) => (played.rejected ? [] : played.entry));
  const seen = await Promise.all(demoGames.map((id) => games.open(id)));
  return seen.some(
    (each) =>
      each?.exists &&
      isDeepStrictEqual(setUp(each.history), setUp(game)) &&
      playsAfter(each.history, path, entry),
  );
}
