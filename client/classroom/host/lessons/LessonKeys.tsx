import "./lessons.css";
import type { VNode } from "preact";
import type { LessonView } from "../../../../shared/lesson.ts";
import { Icon } from "../../../components/Icon.tsx";
import { step, toggleBlank } from "../../clicker.ts";
import type { HostProps } from "../parts/parts.tsx";

export function Place({ lesson }: { lesson: LessonView }): VNode {
  return (
    <span class="badge lesson-place">
      {lesson.at} of {lesson.last}
    </span>
  );
}

export function LessonKeys({ session, view }: HostProps): VNode {
  return (
    <div class="row lesson-keys">
      <button
        type="button"
        disabled={view.lesson?.at === 0}
        onClick={() => session.commands.send(step("back"))}
      >
        <Icon name="back" />
        Back
      </button>
      <button type="button" class="primary" onClick={() => session.commands.send(step("next"))}>
        Next
        <Icon name="forward" />
      </button>
    </div>
  );
}

export function BlankButton({ session, view }: HostProps): VNode {
  return (
    <button type="button" aria-pressed={view.blank} onClick={() => session.commands.send(toggleBlank)}>
      Blank
    </button>
  );
}

/** Keeps the lesson within reach while the host's other controls are on show. */
export function LessonBar({ onPresent, ...props }: HostProps & { onPresent: () => void }): VNode | null {
  const { lesson } = props.view;
  if (!lesson) return null;
  return (
    <section class="card lesson-bar" aria-label="Lesson">
      <button type="button" onClick={onPresent}>
        Presenter's view
      </button>
      <Place lesson={lesson} />
      <LessonKeys {...props} />
    </section>
  );
}
