import type { Progress } from "./classroom.ts";

const ORDER_OF_STATES = ["won", "playing", "lost"];

function standing({ state }: Progress): number {
  return ORDER_OF_STATES.findIndex((phase) => state.startsWith(phase));
}

function hits({ status }: Progress): number {
  return status && "hits" in status ? status.hits : 0;
}

/**
 * Winners first, by fewest moves and then time. Among the rest, fewest moves would reward doing nothing,
 * so those still playing come next, and within each group whoever got furthest.
 */
function compareProgress(a: Progress, b: Progress): number {
  if (standing(a) !== standing(b)) return standing(a) - standing(b);
  if (a.state === "won") return a.moves - b.moves || a.milliseconds - b.milliseconds;
  if (a.status && "hits" in a.status) return hits(b) - hits(a) || a.moves - b.moves;
  return b.moves - a.moves;
}

/** Best first. Equals share a place, and those yet to move have none. */
export function withPlaces<Racer extends { progress: Progress }>(
  racers: readonly Racer[],
): { racer: Racer; place: number }[] {
  const sorted = racers
    .filter(({ progress }) => progress.moves > 0)
    .sort((a, b) => compareProgress(a.progress, b.progress));
  let place = 0;
  return sorted.map((racer, index) => {
    const ahead = sorted[index - 1];
    if (!ahead || compareProgress(ahead.progress, racer.progress) !== 0) place = index + 1;
    return { racer, place };
  });
}
