import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../../shared/base/words.ts";
import { Dialog } from "../../../components/Dialog.tsx";
import type { Asked } from "../../questions/asked.ts";
import { QuestionText } from "../../questions/wording.tsx";
import type { HostProps } from "../parts/parts.tsx";

interface StripProps extends HostProps {
  asked: Asked | null;
}

function standing({ phase, answers, first }: Asked, students: number): string {
  if (phase === "revealed") return "Revealed.";
  if (phase === "closed") return "Closed. The room sees the bars.";
  if (students === 0) return "No phones: ask for a show of hands.";
  return `${answers} of ${students} answered${first ? " again" : ""}`;
}

/** The open question and what can be done with it. It keeps its size, so nothing moves under a finger. */
export function QuestionControls({ session, view, asked }: StripProps): VNode {
  const [doubting, setDoubting] = useState<string | null>(null);
  const pending = asked && asked.phase !== "revealed" ? asked : null;
  const send = (path: string) => () => session.commands.send(() => ["POST", path, { ballot: pending?.id }]);
  const withdraw = (): void => {
    setDoubting(null);
    session.commands.send(() => ["DELETE", `/ballot?ballot=${pending?.id}`]);
  };
  const answered = pending && (pending.answers > 0 || pending.first !== undefined);
  // Not `disabled`, which would drop the keyboard's focus.
  const control = (label: ComponentChildren, act: (() => unknown) | null, style = ""): VNode => (
    <button type="button" class={style} aria-disabled={!act} onClick={() => act?.()}>
      {label}
    </button>
  );
  return (
    <section class="asked" aria-label="Prediction" data-open={pending !== null}>
      <div class="asked-words">
        {asked ? (
          <h3>
            <QuestionText asked={asked} />
          </h3>
        ) : (
          <p class="muted">No question is open.</p>
        )}
        <p>{asked && standing(asked, view.students)}</p>
      </div>
      <div class="asked-buttons">
        {control("Reveal", pending && send("/ballot/close"), "primary")}
        {pending?.phase === "closed"
          ? control("Ask again", send("/ballot/again"))
          : control("Show bars", pending && send("/ballot/tally"))}
        {asked?.phase === "revealed"
          ? control("Put away", () => session.commands.send(() => ["DELETE", "/result"]))
          : control("Withdraw", pending && (answered ? () => setDoubting(pending.id) : withdraw))}
      </div>
      {pending?.id === doubting && (
        <Dialog title="Withdraw the question?" onClose={() => setDoubting(null)}>
          <p>
            It is not marked, and {pending.first ? "its answers" : `its ${plural(pending.answers, "answer")}`}{" "}
            will be lost.
          </p>
          <div class="row">
            <button type="button" class="danger" onClick={withdraw}>
              Withdraw it
            </button>
            <button type="button" onClick={() => setDoubting(null)}>
              Keep it open
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
