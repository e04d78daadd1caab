import "../questions/questions.css";
import type { VNode } from "preact";
import { plural } from "../../../shared/base/words.ts";
import type { Seat } from "../../../shared/classroom.ts";
import type { ClassSession, RoundProps } from "../class-session.ts";
import { Answers } from "../questions/Answers.tsx";
import type { Asked } from "../questions/asked.ts";
import { answerName, Question } from "../questions/wording.tsx";

interface ReceiptProps {
  session: ClassSession;
  /** The student's choice in words, if they have made one. */
  chosen: string | null;
  prompt: string;
}

/** Says whether the server has this student's answer. */
export function Receipt({ session, chosen, prompt }: ReceiptProps): VNode {
  const refusal = session.refusal.value;
  const sending = session.unconfirmed.value !== null;
  const kept = !sending && session.seat.value?.answer?.kept;
  const tone = refusal ? "warn" : chosen && !sending && !kept ? "good" : "";
  const receipt = kept
    ? `Asked again. You said: ${chosen}. Pick it again, or change your mind.`
    : `${sending ? "Sending" : "Counted"}: ${chosen}. You can change it.`;
  return (
    <p class={`notice receipt ${tone}`} role="status">
      {refusal ?? (chosen ? receipt : prompt)}
    </p>
  );
}

type AnsweringProps = RoundProps & { asked: Asked };

function Mark({ session, round, asked }: AnsweringProps): VNode {
  const seat = session.seat.value;
  const own = seat?.answer?.ballot === asked.id ? seat.answer.choice : null;
  const right = own === asked.answer;
  const points = seat?.predictionsRight
    ? `You have ${plural(seat.predictionsRight, "point")} this round.`
    : "";
  return (
    <>
      <p class={`notice mark ${right ? "good" : own ? "bad" : ""}`} role="status">
        <b>{right ? "You were right!" : own ? "Not this time." : "No answer from you."}</b> The answer is “
        {answerName(round.kind, asked, asked.answer ?? "")}”.{" "}
        {asked.repeat ? "It was asked before, so it is not scored." : points}
      </p>
      <Answers kind={round.kind} asked={asked} own={own} />
    </>
  );
}

function Choices({ session, view, round, asked }: AnsweringProps): VNode {
  const { id, options } = asked;
  const own = session.choiceIn(id);
  // Naming the square would answer a question about its indices.
  const chosen = own && (options ? answerName(round.kind, asked, own) : "the square marked in white");
  return (
    <>
      {options && (
        <fieldset class="choices" aria-label="Your prediction" disabled={view.settings.frozen}>
          {options.map((option) => (
            <button
              key={option}
              type="button"
              aria-pressed={option === own}
              onClick={() => session.vote(id, option)}
            >
              {answerName(round.kind, asked, option)}
            </button>
          ))}
        </fieldset>
      )}
      <Receipt
        session={session}
        chosen={chosen}
        prompt={
          options
            ? "Pick one before the host reveals it."
            : "Tap it on the board, or use the arrow keys and Enter."
        }
      />
    </>
  );
}

/** A question on a student's own screen. Squares are picked on the board above it. */
export function Answering(props: AnsweringProps): VNode {
  const { session, round, asked } = props;
  return (
    <section class="stack" aria-label="Prediction">
      <div role="status">
        <Question asked={asked} />
      </div>
      {asked.phase === "open" && <Choices {...props} />}
      {asked.phase === "closed" && (
        <>
          <p class="notice receipt" role="status">
            {session.refusal.value ?? "Answers are closed. Convince your neighbour."}
          </p>
          <Answers kind={round.kind} asked={asked} own={session.choiceIn(asked.id)} />
        </>
      )}
      {asked.phase === "revealed" && <Mark {...props} />}
    </section>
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
