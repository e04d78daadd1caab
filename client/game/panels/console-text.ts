import type { View } from "../../../shared/game.ts";
import { boardLines, openingLines, transitionLines } from "../../../shared/transcript.ts";
import { applyTransition } from "../../../shared/view.ts";
import type { ViewHistory } from "../session/history.ts";

const MOST_LINES = 400;
const MOST_CHARACTERS = 40_000;

export interface ConsoleText {
  /** Whether earlier output is left out. */
  cut: boolean;
  /** What each transition printed, and the entry that caused it where that is public. */
  blocks: { seq: number; entry?: string; text: string }[];
}

/** The end of the transcript up to `view`. Its size is bounded however long the game or large the board. */
export function consoleText(history: ViewHistory, view: View): ConsoleText {
  const lines = view.board.length + 3;
  const characters = lines * (view.board[0]?.length ?? 1);
  const steps = Math.max(1, Math.floor(Math.min(MOST_LINES / lines, MOST_CHARACTERS / characters)));
  let current = history.viewAt(Math.max(history.first, view.seq - steps)) ?? view;
  const cut = current.seq > 0;
  const opening = !cut ? openingLines(view.kind) : current.seq === history.first ? boardLines(current) : [];
  const blocks: ConsoleText["blocks"] = [{ seq: -1, text: opening.join("\n") }];
  while (current.seq < view.seq) {
    const transition = history.transitionAt(current.seq + 1);
    if (!transition) break;
    current = applyTransition(current, transition);
    blocks.push({
      seq: current.seq,
      entry: transition.entry,
      text: transitionLines(transition, current).join("\n"),
    });
  }
  return { cut, blocks: blocks.filter(({ text }) => text !== "") };
}
