import "./lesson-panel.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LessonNotes, LessonOutline, LessonView } from "../../../../shared/lesson.ts";
import { useAction } from "../../../components/action.ts";
import { Icon } from "../../../components/Icon.tsx";
import type { ClassSession } from "../../class-session.ts";
import { step as move } from "../../clicker.ts";
import { Trouble } from "../../Trouble.tsx";
import { Act, Fold, type HostProps, Opener } from "../parts/parts.tsx";

function Outline({ session, at }: { session: ClassSession; at: number }): VNode {
  const [steps, setSteps] = useState<LessonOutline["steps"]>([]);
  const loading = useAction({ retry: true });
  const list = useRef<HTMLOListElement>(null);
  const load = async (): Promise<void> =>
    setSteps((await session.call<LessonOutline>("GET", "/lesson")).steps);
  const current = steps.findLast((step) => step.at <= at);
  useEffect(() => void loading.run(load), []);
  useEffect(() => {
    // Not scrollIntoView, which would move the page as well.
    const item = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (item) list.current?.scrollTo({ top: item.offsetTop - list.current.clientHeight / 3 });
  }, [current]);
  if (loading.error) return <Trouble error={loading.error} />;
  return (
    <ol class="outline" ref={list} aria-label="Outline">
      {steps.map((step) => (
        <li key={step.at}>
          {step.section && <h3>{step.section}</h3>}
          <button
            type="button"
            class="quiet"
            aria-current={step === current ? "step" : undefined}
            onClick={() =>
              session.commands.send(({ lesson }) => ["POST", "/lesson/jump", { at: lesson?.at, to: step.at }])
            }
          >
            <small>{step.at}</small>
            <span>
              {step.does && <b>{step.does}</b>} {step.say}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function statusOf({ at, offScript }: LessonView, { lookingBack }: LessonNotes): string | null {
  if (offScript) return "You are off the script. Next returns to it.";
  if (lookingBack) return "The room is looking back. Nothing has been undone.";
  return at === 0 ? "PageDown is Next and PageUp is Back, here or on this browser's projector page." : null;
}

/** The lesson that is being given: its note, what comes next, and its outline. */
export function LessonPanel({ session, view }: HostProps): VNode | null {
  const { lesson } = view;
  const notes = view.host?.lesson;
  if (!lesson || !notes) return null;
  const { next, note } = notes;
  const status = statusOf(lesson, notes);
  return (
    <section class="card stack lesson-panel" aria-labelledby="lesson-title">
      <div class="lesson-head">
        <h2 id="lesson-title">{lesson.title}</h2>
        <span class="badge lesson-place">
          {lesson.at} of {lesson.last}
        </span>
      </div>
      <div class="row lesson-keys">
        <button type="button" disabled={lesson.at === 0} onClick={() => session.commands.send(move("back"))}>
          <Icon name="back" />
          Back
        </button>
        <button
          type="button"
          class="primary"
          disabled={!next && !lesson.offScript}
          onClick={() => session.commands.send(move("next"))}
        >
          Next
          <Icon name="forward" />
        </button>
      </div>
      {status && <p class={lesson.offScript ? "notice warn" : "notice"}>{status}</p>}
      <dl aria-live="polite">
        {lesson.say && !lesson.offScript && (
          <div>
            <dt>The room reads</dt>
            <dd>{lesson.say}</dd>
          </div>
        )}
        {note && (
          <div class="lesson-note">
            <dt>Your note</dt>
            <dd>{note}</dd>
          </div>
        )}
        <div class="lesson-next">
          <dt>Coming up</dt>
          <dd>
            {next?.does && <b>{next.does}</b>} {next ? next.say : "That was the last step."}
          </dd>
        </div>
      </dl>
      <Fold title="Outline">
        <Outline key={notes.id} session={session} at={lesson.at} />
        <Opener label="Close the lesson" title="Close the lesson?" class="small">
          {(close) => (
            <>
              <p>Its place is forgotten. The round goes on, and results stay.</p>
              <div class="row">
                <Act class="primary" run={() => session.call("DELETE", "/lesson")}>
                  Close it
                </Act>
                <button type="button" onClick={close}>
                  Keep it
                </button>
              </div>
            </>
          )}
        </Opener>
      </Fold>
    </section>
  );
}
