import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ClassView } from "../../../../shared/classroom.ts";
import { urlOf } from "../../../browser/navigation.ts";

const PROJECTOR = { width: 1280, height: 720 };

/** The projector's own page, scaled down, so that it cannot differ from what the room sees. */
export function Preview({ view }: { view: ClassView }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const observer = new ResizeObserver(() =>
      element.style.setProperty("--scale", String(element.clientWidth / PROJECTOR.width)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const { say, offScript } = view.lesson ?? {};
  return (
    <section class="preview" aria-label="On the projector">
      <div class="preview-screen" ref={box}>
        {/* Inert, or a click on it would take the clicker's keys away from this page. */}
        <iframe title="The projector" src={urlOf(`class/${view.class}`)} inert {...PROJECTOR} />
        <div role="status">
          {view.blank && (
            <p class="preview-blank">
              <b>The projector is blank.</b> Press Blank or <kbd>B</kbd> to bring it back.
            </p>
          )}
        </div>
      </div>
      <p class="visually-hidden" aria-live="polite">
        {!offScript && say}
      </p>
    </section>
  );
}
