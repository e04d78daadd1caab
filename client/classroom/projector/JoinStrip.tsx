import type { VNode } from "preact";
import type { ClassView } from "../../../shared/classroom.ts";
import { roomUrl } from "../code.ts";

/** The way in for a latecomer, in a line of the header. */
export function JoinStrip({ view }: { view: ClassView }): VNode | null {
  if (view.settings.locked) return null;
  return (
    <p class="join-strip" translate={false}>
      <span>{roomUrl(view, "join").replace(/^https?:\/\//, "")}</span> <b>{view.class}</b>
    </p>
  );
}
