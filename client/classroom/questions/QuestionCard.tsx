import "./questions.css";
import type { VNode } from "preact";
import { sizeOf } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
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

/** A board with more columns than this to a row needs the whole width to be read square by square. */
const WIDE_BOARD = 1.5;
const BARS_IN_A_STRIP = 4;

interface CardProps {
  game: View;
  asked: Asked;
  /** Left out where nobody is answering, as in a replay. */
  students?: number;
}

/** The question as the room sees it. Its sizes are in em. */
export function QuestionCard({ game: { kind, board }, asked, students }: CardProps): VNode {
  const { rows, cols } = sizeOf(board);
  const strip = (asked.options?.length ?? 0) <= BARS_IN_A_STRIP && cols > rows * WIDE_BOARD;
  return (
    <section
      class="card stack side-card asking question-card"
      aria-label="Prediction"
      data-ask={asked.ask}
      data-strip={strip}
    >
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
