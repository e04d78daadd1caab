import type { ComponentChildren, VNode } from "preact";
import type { ClassView } from "../../../shared/classroom.ts";
import { JoinCode } from "../JoinCode.tsx";
import { isFrozen } from "../thaw.ts";

interface SplitProps {
  view: ClassView;
  side: ComponentChildren;
  children: ComponentChildren;
}

export function FrozenBanner({ view }: { view: ClassView }): VNode {
  return (
    <div role="status" class="projector-banner">
      {isFrozen(view) && <p>Play is frozen. Eyes up front!</p>}
    </div>
  );
}

/** A race on the projector: the boards on the left; the way in and the standings on the right. */
export function Split({ view, side, children }: SplitProps): VNode {
  return (
    <>
      <div class="projector-main">
        <FrozenBanner view={view} />
        {children}
      </div>
      <div class="projector-side">
        {!view.settings.locked && (
          <section class="card corner" aria-label="How to join">
            <JoinCode view={view} />
          </section>
        )}
        {side}
      </div>
    </>
  );
}
