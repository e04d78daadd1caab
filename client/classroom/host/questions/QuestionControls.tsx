import "./host-questions.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../../shared/base/words.ts";
import { Dialog } from "../../../components/Dialog.tsx";
import type { Command } from "../../commands.ts";
import type { Asked } from "../../questions/asked.ts";
import { QuestionText } from "../../questions/wording.tsx";
import { can, type HostProps } from "../parts/parts.tsx";

interface ControlsProps extends HostProps {
  asked: Asked | null;
  /** Leaves out Reveal, on a page whose Next does that. */
  nextReveals?: boolean;
}

function Standing({ asked, students }: { asked: Asked; students: number }): VNode {
  const { phase, answers, first, answer, tally } = asked;
  if (phase === "closed") return <>Closed. The room sees the bars.</>;
  if (phase === "revealed") {
    if (answer === undefined || answers === 0) return <>Revealed.</>;
    return (
      <>
        Revealed. <b>{new Map(tally).get(answer) ?? 0}</b> of {answers} were right.
      </>
    );
  }
  if (students === 0) return <>No phones: ask for a show of hands.</>;
  return (
    <>
      <b>{answers}</b> of {students} answered{first && " again"}
    </>
  );
}

/** The open question and what can be done with it. It keeps its size, so nothing moves under a finger. */
export function QuestionControls({ session, view, asked, nextReveals }: ControlsProps): VNode {
  const [doubting, setDoubting] = useState<string | null>(null);
  const pending = asked && asked.phase !== "revealed" ? asked : null;
  const sending = (command: Command) => (): void => session.commands.send(() => command);
  const post = (path: string): (() => void) => sending(["POST", path, { ballot: pending?.id }]);
  function withdraw(): void {
    setDoubting(null);
    sending(["DELETE", `/ballot?ballot=${pending?.id}`])();
  }
  const answered = pending && (pending.answers > 0 || pending.first !== undefined);
  // Not `disabled`, which would drop the keyboard's focus.
  const control = (label: string, allowed: boolean, act: () => void, style = ""): VNode => (
    <button type="button" class={style} aria-disabled={!allowed} onClick={allowed ? act : undefined}>
      {label}
    </button>
  );
  return (
    <section class="activity" aria-label="Prediction" data-open={pending !== null}>
      <div class="activity-words">
        {asked ? (
          <>
            <h2>
              <QuestionText asked={asked} />
            </h2>
            <p>
              <Standing asked={asked} students={session.here} />
            </p>
          </>
        ) : (
          <p class="muted">No question is open.</p>
        )}
      </div>
      <div class="activity-buttons">
        {!nextReveals && control("Reveal", can(view, "reveal"), post("/ballot/close"), "primary")}
        {pending?.phase === "closed"
          ? control("Ask again", can(view, "again"), post("/ballot/again"))
          : control("Show bars", can(view, "tally"), post("/ballot/tally"))}
        {asked?.phase === "revealed"
          ? control("Put away", !view.host?.lesson?.lookingBack, sending(["DELETE", "/result"]))
          : control("Withdraw", can(view, "withdraw"), answered ? () => setDoubting(pending.id) : withdraw)}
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
