import type { ComponentChildren, VNode } from "preact";
import type { ClassView } from "../../../shared/classroom.ts";
import { JoinCode } from "../JoinCode.tsx";

interface SplitProps {
  view: ClassView;
  side: ComponentChildren;
  children: ComponentChildren;
}

/** A round on the projector: the game on the left; the way in, and what the room is asked, on the right. */
export function Split({ view, side, children }: SplitProps): VNode {
  const ended = view.round?.endedAt !== null;
  return (
    <>
      <div class="projector-main">
        <div role="status" class="projector-banner">
          {view.settings.frozen && !ended && <p>Play is frozen. Eyes up front!</p>}
        </div>
        {children}
      </div>
      <div class="projector-side">
        <section class="card corner" aria-label="How to join">
          <JoinCode view={view} />
        </section>
        {side}
      </div>
    </>
  );
}
