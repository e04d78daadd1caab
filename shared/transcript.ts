import type { Kind, Transition, View } from "./game.ts";
import { FACTS } from "./games/index.ts";
import { awaitsEntry, isRejection } from "./view.ts";

export function openingLines(kind: Kind): string[] {
  return FACTS[kind].console.opening;
}

function promptLines({ kind, status }: View): string[] {
  return status ? [FACTS[kind].console.prompt(status)] : [];
}

/** The board and what follows it: all that a late joiner can print without the game's history. */
export function boardLines(view: View): string[] {
  if (view.error) return [`ERROR: ${view.error.message}`];
  if (view.board.length === 0) return [];
  const closing = view.verdict ? [view.verdict] : awaitsEntry(view) ? promptLines(view) : [];
  return [...FACTS[view.kind].console.heading, ...view.board, ...closing];
}

/** What the assignment's program prints for one transition; `view` is the view after it. */
export function transitionLines(transition: Transition, view: View): string[] {
  if (transition.from === "loading") return [];
  if (transition.from === "validating") return boardLines(view);
  if (isRejection(view.kind, transition.outcome)) return [transition.message, ...promptLines(view)];
  return [transition.message, ...boardLines(view)];
}
