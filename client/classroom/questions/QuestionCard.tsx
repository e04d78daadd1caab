import "./questions.css";
import type { VNode } from "preact";
import { sizeOf } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
import { useFit } from "../panes/fit.ts";
import { Answers } from "./Answers.tsx";
import type { Asked } from "./asked.ts";
import { Question, whyUnscored } from "./wording.tsx";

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
/**
 * In characters: the least that an option counts as, since it takes a whole line, and the length from which a question
 * needs the screen's whole height.
 */
const SHORTEST_LINE = 25;
const WORDY = 320;
const SCALES = [2, 1.8, 1.6, 1.45, 1.3, 1.2, 1.1, 1];

/** How much there is to read in a `choice` question, in characters. */
function lengthOf({ ask, choose = "", labels = {} }: Asked): number {
  const texts = ask === "choice" ? [choose, ...Object.values(labels)] : [];
  return texts.reduce((sum, text) => sum + Math.max(text.length, SHORTEST_LINE), 0);
}

interface CardProps {
  /** A `choice` question needs none. */
  game?: View;
  asked: Asked;
  /** Left out where nobody is answering, as in a replay. */
  students?: number;
}

/** The question as the room sees it. Its sizes are in em. */
export function QuestionCard({ game, asked, students }: CardProps): VNode {
  const ref = useFit<HTMLElement>(`${asked.id} ${asked.phase}`, SCALES);
  const { rows, cols } = sizeOf(game?.board ?? []);
  const length = lengthOf(asked);
  const wordy = length > WORDY;
  const strip = !wordy && (asked.options?.length ?? 0) <= BARS_IN_A_STRIP && cols > rows * WIDE_BOARD;
  const unscored = whyUnscored(asked);
  return (
    <section
      ref={ref}
      class="card stack side-card asking question-card"
      aria-label="Prediction"
      data-ask={asked.ask}
      data-strip={strip}
      data-wordy={wordy}
      style={{ "--length": length }}
    >
      <Question asked={asked} />
      <Answers kind={game?.kind} asked={asked} />
      {asked.phase !== "revealed" && students !== undefined && (
        <p class="turnout">
          <Turnout asked={asked} students={students} />
        </p>
      )}
      {unscored && <p class="unscored">{unscored}</p>}
    </section>
  );
}
