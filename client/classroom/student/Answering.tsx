import "../questions/questions.css";
import "./answering.css";
import type { VNode } from "preact";
import { plural } from "../../../shared/base/words.ts";
import type { ClassView, Seat } from "../../../shared/classroom.ts";
import type { ClassSession } from "../class-session.ts";
import { Caption } from "../panes/Caption.tsx";
import { CodeAlone } from "../panes/CodePane.tsx";
import { Answers } from "../questions/Answers.tsx";
import type { Asked } from "../questions/asked.ts";
import { Option, Question, whyUnscored } from "../questions/wording.tsx";
import type { Gameless } from "../scene/gameless.ts";
import { Receipt } from "./Receipt.tsx";

interface AnsweringProps {
  session: ClassSession;
  view: ClassView;
  asked: Asked;
}

/** The question's words, which come before what it is about. */
export function Asking({ view, asked }: Omit<AnsweringProps, "session">): VNode {
  const unscored = whyUnscored(asked);
  return (
    <div class="seat-question">
      <div role="status">
        <Question asked={asked} />
        {unscored && <p class="unscored">{unscored}</p>}
      </div>
      <Caption view={view} />
    </div>
  );
}

/** A button for each option while the question is open, and then its bars. Squares are picked on the board. */
export function Answering({ session, view, asked }: AnsweringProps): VNode | null {
  const { id, ask, phase, options } = asked;
  const kind = view.round?.kind;
  const answer = session.seat.value?.answer;
  if (phase !== "open")
    return <Answers kind={kind} asked={asked} own={answer?.ballot === id ? answer.choice : null} />;
  if (!options) return null;
  return (
    <fieldset class="choices" data-ask={ask} aria-label="Your prediction" disabled={view.settings.frozen}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === session.choiceIn(id)}
          onClick={() => session.vote(id, option)}
        >
          <Option kind={kind} asked={asked} choice={option} />
        </button>
      ))}
    </fieldset>
  );
}

/** Code or a question with no game beside it, on a student's own screen. */
export function GamelessSeat({ code, asked, ...props }: Omit<AnsweringProps, "asked"> & Gameless): VNode {
  return (
    <>
      <div class="stack seat-gameless" data-means={asked?.id}>
        {asked && <Asking view={props.view} asked={asked} />}
        {code && <CodeAlone code={code} />}
        {asked ? <Answering {...props} asked={asked} /> : <Caption view={props.view} />}
      </div>
      <Receipt {...props} asked={asked} />
    </>
  );
}

/** For the end of a demo. */
export function Score({ seat }: { seat: Seat | null }): VNode | null {
  const { predictionsRight: right = 0, predictionsAsked: asked = 0, allPredictions: all } = seat ?? {};
  const earlier = all && all.asked > asked;
  if (asked === 0 && !earlier) return null;
  return (
    <p class="notice score" role="status">
      {asked > 0 && (
        <b>
          You got {right} of {plural(asked, "question")} right.
        </b>
      )}{" "}
      {earlier && `In this class so far: ${all.right} of ${all.asked} right.`}
    </p>
  );
}
