import "./questions.css";
import type { VNode } from "preact";
import type { Kind } from "../../../shared/game.ts";
import { Bars } from "../Bars.tsx";
import type { Asked } from "./asked.ts";
import { Option } from "./wording.tsx";

/** How many of the most tapped squares get a bar. The heat map on the board shows them all. */
const LEADING_SQUARES = 3;

interface AnswersProps {
  kind?: Kind;
  asked: Asked;
  /** The viewer's own answer. */
  own?: string | null;
}

function choicesOf({ ask, phase, options, tally, first = [], answer }: Asked, own?: string | null): string[] {
  if (options) return options;
  // A bar's label gives a square's row and column, which would give away the answer to "Which square is this?".
  if (phase === "open" || (ask === "square" && phase === "closed")) return [];
  const picked = new Set([...tally, ...first].map(([choice]) => choice));
  const leading = [...picked].slice(0, LEADING_SQUARES);
  const always = [answer, own].flatMap((choice) => (choice && !leading.includes(choice) ? [choice] : []));
  return [...new Set([...leading, ...always])];
}

/** A bar for each choice: empty while the question is open, and marked once it is revealed. */
export function Answers({ kind, asked, own }: AnswersProps): VNode {
  const { phase, answer, answers } = asked;
  const counts = new Map(asked.tally);
  const first = phase === "revealed" && answers > 0 ? asked.first : undefined;
  const rightAtFirst = new Map(first).get(answer ?? "") ?? 0;
  return (
    <>
      <Bars
        tally={choicesOf(asked, own).map((choice) => [choice, counts.get(choice) ?? 0])}
        nameOf={(choice) => <Option kind={kind} asked={asked} choice={choice} />}
        first={first}
        right={answer}
        own={own}
        counted={asked.tally.length > 0}
      />
      {phase === "revealed" && answers > 0 && asked.poll && (
        <p class="turnout">
          <b>{answers}</b> answered
        </p>
      )}
      {phase === "revealed" && answers > 0 && !asked.poll && (
        <p class="turnout">
          <b>{counts.get(answer ?? "") ?? 0}</b> of {answers} got it right
          {first && <span class="at-first">{rightAtFirst} did the first time</span>}
        </p>
      )}
    </>
  );
}
