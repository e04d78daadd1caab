import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassView } from "../../../shared/classroom.ts";
import { GAMES } from "../../games/index.ts";
import type { ClassSession } from "../class-session.ts";
import type { Asked } from "../questions/asked.ts";
import { answerName } from "../questions/wording.tsx";
import { choiceName } from "../words.ts";
import { missed, type Standing, type Told, whenClosed, whenRevealed, whileOpen } from "./receipts.ts";

/** For how long a tap that missed its ballot is reported over whatever came next. */
const MISSED_MS = 4_000;

interface ReceiptProps {
  session: ClassSession;
  view: ClassView;
  asked: Asked | null;
  /** Whether a crowd's game is taking votes. */
  voting?: boolean;
}

function standingIn(
  { session, view }: ReceiptProps,
  id: string | undefined,
  name: (choice: string) => string,
): Standing {
  const own = <Vote extends { ballot?: string }>(vote?: Vote | null): Vote | null =>
    vote && vote.ballot === id ? vote : null;
  const [answer, unconfirmed] = [own(session.seat.value?.answer), own(session.unconfirmed.value)];
  return {
    counted: answer && name(answer.choice),
    kept: answer?.kept ?? false,
    sending: unconfirmed && name(unconfirmed.choice),
    refusal: own(session.refusal.value),
    frozen: view.settings.frozen,
  };
}

function toldOfQuestion(props: ReceiptProps, asked: Asked): Told {
  const name = (choice: string): string => answerName(props.view.round?.kind, asked, choice);
  const standing = standingIn(props, asked.id, name);
  if (asked.phase === "closed") return whenClosed(standing);
  if (asked.phase === "revealed")
    return whenRevealed(
      standing,
      asked,
      name(asked.answer ?? ""),
      props.session.seat.value?.predictionsRight ?? 0,
    );
  if (asked.options) return whileOpen(standing, "Pick one before the host reveals it.");
  // Naming the square would answer a question about its indices.
  const marked = standingIn(props, asked.id, () => "the square marked in white");
  return whileOpen(marked, "Tap it on the board. If the squares are small, the first tap zooms in.");
}

function toldOfTurn(props: ReceiptProps): Told | null {
  const { round, ballot } = props.view;
  if (!round || !props.voting) return null;
  const words = GAMES[round.kind].voting;
  const standing = standingIn(props, ballot?.id, (choice) => choiceName(round.kind, choice));
  return whileOpen(
    standing,
    ballot ? (words?.prompt ?? "Type a move to vote for it.") : "The next turn is about to open.",
    words?.refusal,
  );
}

/** True until `time`, when it renders again. */
function useUntil(time: number): boolean {
  const [, setPassed] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(time), Math.max(0, time - Date.now()) + 1);
    return () => clearTimeout(timer);
  }, [time]);
  return Date.now() < time;
}

/** What became of this student's tap, and their mark. It keeps to the foot of the screen, below every control. */
export function Receipt(props: ReceiptProps): VNode {
  const { session, asked } = props;
  const refusal = session.refusal.value;
  const late = refusal?.code === "stale" && !(asked && asked.id === refusal.ballot) ? refusal : null;
  const recent = useUntil(late ? late.at + MISSED_MS : 0);
  const told = late && recent ? missed(late) : asked ? toldOfQuestion(props, asked) : toldOfTurn(props);
  return (
    <div class="receipt" role="status">
      {told && (
        <p class={`notice ${told.tone}`}>
          {told.lead && <b>{told.lead}</b>} {told.text}
        </p>
      )}
    </div>
  );
}
