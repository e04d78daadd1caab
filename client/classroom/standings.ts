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
