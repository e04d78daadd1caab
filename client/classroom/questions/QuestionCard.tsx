import "./questions.css";
import type { VNode } from "preact";
import type { Kind } from "../../../shared/game.ts";
import { Answers } from "./Answers.tsx";
import type { Asked } from "./asked.ts";
import { Question } from "./wording.tsx";

function Turnout({ asked: { phase, answers, first }, students }: { asked: Asked; students: number }): VNode {
  if (phase === "closed") return <>Answers are closed</>;
  if (students === 0) return <>Hands up!</>;
  return (
    <>
      <b>{answers}</b> of {students} answered{first && " again"}
    </>
  );
}

/** The question as the room sees it. Its sizes are in em. */
export function QuestionCard({
  kind,
  asked,
  students,
}: {
  kind: Kind;
  asked: Asked;
  /** Left out where nobody is answering, as in a replay. */
  students?: number;
}): VNode {
  return (
    <section class="card stack side-card asking question-card" aria-label="Prediction" data-ask={asked.ask}>
      <Question asked={asked} />
      <Answers kind={kind} asked={asked} />
      {asked.phase !== "revealed" && students !== undefined && (
        <p class="turnout">
          <Turnout asked={asked} students={students} />
        </p>
      )}
    </section>
  );
}
