import type { VNode } from "preact";
import type { Kind } from "../../../shared/game.ts";
import { Bars } from "../Bars.tsx";
import type { Asked } from "./asked.ts";
import { answerName } from "./wording.tsx";

/** The heat map on the board shows them all. */
const LEADING_SQUARES = 4;

interface AnswersProps {
  kind: Kind;
  asked: Asked;
  /** The viewer's own answer. */
  own?: string | null;
}

function choicesOf({ ask, phase, options, tally, first = [], answer }: Asked): string[] {
  if (options) return options;
  // A bar names its square by the very indices that the room is asked to find.
  if (phase === "open" || (ask === "square" && phase === "closed")) return [];
  const picked = new Set([...tally, ...first].map(([choice]) => choice));
  const leading = [...picked].slice(0, LEADING_SQUARES);
  return answer && !leading.includes(answer) ? [...leading.slice(0, LEADING_SQUARES - 1), answer] : leading;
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
        kind={kind}
        tally={choicesOf(asked).map((choice) => [choice, counts.get(choice) ?? 0])}
        nameOf={(choice) => answerName(kind, asked, choice)}
        first={first}
        right={answer}
        own={own}
        counted={asked.tally.length > 0}
      />
      {phase === "revealed" && answers > 0 && (
        <p class="turnout">
          <b>{counts.get(answer ?? "") ?? 0}</b> of {answers} got it right
          {first && <span class="at-first">{rightAtFirst} did the first time</span>}
        </p>
      )}
    </>
  );
}
