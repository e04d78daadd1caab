import type { Progress, RosterRow } from "../../shared/classroom.ts";
import { compareProgress } from "../../shared/leaderboard.ts";
import { phaseOf } from "../../shared/view.ts";

export type Racer = RosterRow & { progress: Progress };

export function racersOf(rows: readonly RosterRow[]): Racer[] {
  return rows.filter((row): row is Racer => row.progress !== undefined);
}

/** Best first, each with the place that their own page shows. Those yet to move are left out. */
export function leadersOf(rows: readonly RosterRow[]): { racer: Racer; place: number }[] {
  return racersOf(rows)
    .sort((a, b) => compareProgress(a.progress, b.progress))
    .map((racer, index) => ({ racer, place: index + 1 }))
    .filter(({ racer }) => racer.progress.moves > 0);
}

export function countIn(rows: readonly RosterRow[], phase: "won" | "playing" | "lost"): number {
  return rows.filter(({ progress }) => progress && phaseOf(progress.state) === phase).length;
}
