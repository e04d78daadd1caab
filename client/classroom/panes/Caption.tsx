import "./panes.css";
import type { VNode } from "preact";
import type { ClassView } from "../../../shared/classroom.ts";

/** Past this many characters, a caption is set smaller so that it leaves the panes their room. */
const LONG = 130;

/** What a lesson's step says to the room. */
export function Caption({ view }: { view: ClassView }): VNode | null {
  if (!view.lesson || view.lesson.offScript) return null;
  const { say } = view.lesson;
  return (
    <p class="caption" role="status" data-long={(say?.length ?? 0) > LONG}>
      {say}
    </p>
  );
}
