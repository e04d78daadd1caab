import type { GameHistory } from "../../play/game-history.ts";
import { entriesIn } from "../ballots/seen.ts";

/** How far a game has followed a script. */
export interface Followed {
  /** The game's `seq` before any entry, and then after each of the script's entries that it has had. */
  seqs: number[];
  /** Whether the game has also had a move that the script did not make there. A rejected entry is no move. */
  strayed: boolean;
}

export function followedBy(game: GameHistory, entries: readonly string[]): Followed {
  const firstEntry = game.transitions.find(({ entry }) => entry !== undefined);
  const seqs = [firstEntry ? firstEntry.seq - 1 : game.view.seq];
  for (const { entry, rejected, seq } of entriesIn(game)) {
    if (entry === entries[seqs.length - 1]) seqs.push(seq);
    else if (!rejected) return { seqs, strayed: true };
  }
  return { seqs, strayed: false };
}
