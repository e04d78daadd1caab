import type { Progress, RosterRow } from "../../shared/classroom.ts";
import type { Kind } from "../../shared/game.ts";
import { withPlaces } from "../../shared/leaderboard.ts";
import { phaseOf } from "../../shared/view.ts";

export type Racer = RosterRow & { progress: Progress };

export function racersOf(rows: readonly RosterRow[]): Racer[] {
  return rows.filter((row): row is Racer => row.progress !== undefined);
}

export function leadersOf(kind: Kind, rows: readonly RosterRow[]): { racer: Racer; place: number }[] {
  return withPlaces(kind, racersOf(rows));
}

export function countIn(rows: readonly RosterRow[], phase: "won" | "playing" | "lost"): number {
  return rows.filter(({ progress }) => progress && phaseOf(progress.state) === phase).length;
}

/** The students who are stuck. Those who are connected come first, and among them those who keep making errors. */
export function stuckOf(rows: readonly RosterRow[]): RosterRow[] {
  const delay = ({ online, stuck }: RosterRow): number => (online ? 0 : 2) + (stuck === "errors" ? 0 : 1);
  return rows.filter(({ stuck }) => stuck).sort((a, b) => delay(a) - delay(b));
}

/** A race that ended with no winner has an order, and no places to show. */
export function endedUnwon(rows: readonly RosterRow[], ended: boolean): boolean {
  return ended && countIn(rows, "won") === 0;
}
