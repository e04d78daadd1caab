import type { Progress } from "./classroom.ts";
import { FACTS, type Kind } from "./games/index.ts";

function hasStatus(progress: Progress): progress is Progress & { status: NonNullable<Progress["status"]> } {
  return Boolean(progress.status);
}

/**
 * Winners first, by fewest moves and then whoever finished first. Among the rest, fewest moves would reward doing nothing,
 * so whoever got furthest comes first, and of two who are level, one who has not lost.
 */
function compareProgress(kind: Kind, a: Progress, b: Progress): number {
  const lead = (state: string): number => Number(b.state === state) - Number(a.state === state);
  if (a.state === "won" || b.state === "won")
    return lead("won") || a.moves - b.moves || (a.wonAt ?? 0) - (b.wonAt ?? 0);
  return (hasStatus(a) && hasStatus(b) && FACTS[kind].compare(a, b)) || -lead("lost") || 0;
}

/** Best first. Equals share a place, and those yet to move have none. */
export function withPlaces<Racer extends { progress: Progress }>(
  kind: Kind,
  racers: readonly Racer[],
): { racer: Racer; place: number }[] {
  const sorted = racers
    .filter(({ progress }) => progress.moves > 0)
    .sort((a, b) => compareProgress(kind, a.progress, b.progress));
  let place = 0;
  return sorted.map((racer, index) => {
    const ahead = sorted[index - 1];
    if (!ahead || compareProgress(kind, ahead.progress, racer.progress) !== 0) place = index + 1;
    return { racer, place };
  });
}

/** A game's time, as the screens and the export both give it. */
export function wholeSeconds(milliseconds: number): number {
  return Math.round(milliseconds / 1000);
}
