import type { Progress, Seat } from "../../../shared/classroom.ts";
import { withPlaces } from "../../../shared/leaderboard.ts";
import type { Round } from "../core/state/round.ts";

export interface Racer {
  id: string;
  progress: Progress;
}

/** How a race came out. */
export interface Standings extends NonNullable<Seat["race"]> {
  /** By student, best first. Whoever never moved has none. */
  places: ReadonlyMap<string, number>;
}

/** First place is a winner's, so where nobody won the places begin at 2. */
export function standingsOf({ kind }: Round, racers: readonly Racer[]): Standings {
  const winners = racers.filter(({ progress }) => progress.state === "won").length;
  const vacant = winners === 0 ? 1 : 0;
  const places = new Map(withPlaces(kind, racers).map(({ racer, place }) => [racer.id, place + vacant]));
  return { places, racers: racers.length, winners };
}
