import "./lessons.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LessonOutline } from "../../../../shared/lesson.ts";
import { useAction } from "../../../components/action.ts";
import { Trouble } from "../../Trouble.tsx";
import { Act, Fold, type HostProps, Opener } from "../parts/parts.tsx";
import { LessonChoices } from "./LessonChooser.tsx";

function Steps({ session, view, onJump }: HostProps & { onJump: () => void }): VNode {
  const [steps, setSteps] = useState<LessonOutline["steps"]>([]);
  const loading = useAction({ retry: true });
  const list = useRef<HTMLOListElement>(null);
  const load = async (): Promise<void> =>
    setSteps((await session.call<LessonOutline>("GET", "/lesson")).steps);
  const current = steps.findLast((step) => step.at <= (view.lesson?.at ?? 0));
  useEffect(() => void loading.run(load), []);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the page as well.
    const item = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (item) list.current?.scrollTo({ top: item.offsetTop - list.current.clientHeight / 3 });
  }, [current]);
  function jump(to: number): void {
    session.commands.send(({ lesson }) => ["POST", "/lesson/jump", { at: lesson?.at, to }]);
    onJump();
  }
  if (loading.error) return <Trouble error={loading.error} />;
  return (
    <ol class="outline" ref={list} aria-label="Steps">
      {steps.map((step) => (
        <li key={step.at}>
          {step.section && <h3>{step.section}</h3>}
          <button
            type="button"
            class="quiet"
            aria-current={step === current ? "step" : undefined}
            onClick={() => jump(step.at)}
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

/** Opens the lesson's steps to jump to, and the ways to mend or close it. */
export function Outline({ session, view }: HostProps): VNode {
  return (
    <Opener label="Outline" title="Outline">
      {(close) => (
        <>
          <Steps key={view.host?.lesson?.id} session={session} view={view} onJump={close} />
          <div>
            <Fold title="Load a mended lesson">
              <p>Save your changes and open the lesson again. You keep your place, and the marks so far.</p>
              <LessonChoices session={session} keepPlace onLoaded={close} />
            </Fold>
            <Fold title="Close the lesson">
              <p>Its place is forgotten. The round goes on, and results stay.</p>
              <div class="row">
                <Act class="danger" run={() => session.call("DELETE", "/lesson")}>
                  Close it
                </Act>
              </div>
            </Fold>
          </div>
        </>
      )}
    </Opener>
  );
}
