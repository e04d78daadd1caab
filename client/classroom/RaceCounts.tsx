import type { VNode } from "preact";
import type { RosterRow } from "../../shared/classroom.ts";
import { countIn } from "./standings.ts";

export function RaceCounts({ rows, ended }: { rows: readonly RosterRow[]; ended: boolean }): VNode {
  const names = { won: "won", playing: ended ? "unfinished" : "at sea", lost: "lost" };
  return (
    <p class="race-counts">
      {(["won", "playing", "lost"] as const).map((phase) => (
        <span key={phase} data-phase={phase}>
          <b>{countIn(rows, phase)}</b> {names[phase]}
        </span>
      ))}
    </p>
  );
}
