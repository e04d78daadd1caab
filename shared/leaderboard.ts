import type { Progress } from "./classroom.ts";

const ORDER_OF_STATES = ["won", "playing", "lost"];

function standing({ state, moves }: Progress): number {
  if (moves === 0) return ORDER_OF_STATES.length;
  return ORDER_OF_STATES.findIndex((phase) => state.startsWith(phase));
}

function hits({ status }: Progress): number {
  return status && "hits" in status ? status.hits : 0;
}

/**
 * Winners first, by fewest moves and then time. Among the rest, fewest moves would reward doing nothing,
 * so those still playing come next, and within each group whoever got furthest. Last come those
 * who never moved.
 */
export function compareProgress(a: Progress, b: Progress): number {
  if (standing(a) !== standing(b)) return standing(a) - standing(b);
  if (a.state === "won") return a.moves - b.moves || a.milliseconds - b.milliseconds;
  if (a.status && "hits" in a.status) return hits(b) - hits(a) || a.moves - b.moves;
  return b.moves - a.moves;
}
