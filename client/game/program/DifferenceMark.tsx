import "./program.css";
import type { VNode } from "preact";
import type { Replay } from "../replay/replay.ts";
import type { GameSession } from "../session/session.ts";
import { firstDifference, useProgramSteps } from "./steps.ts";

/** A flag above the timeline, which leads to the first difference. */
export default function DifferenceMark({ session, replay }: { session: GameSession; replay: Replay }): VNode {
  const first = firstDifference(useProgramSteps(session).all.value);
  const along = first && Math.min(1, first.seq / replay.end);
  return (
    <div class="difference-rail" style={{ "--along": along }}>
      {first && (
        <button type="button" class="difference-mark" onClick={() => replay.seek(first.seq)}>
          First difference
        </button>
      )}
    </div>
  );
}
