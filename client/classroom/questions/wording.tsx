import type { VNode } from "preact";
import type { Kind } from "../../../shared/game.ts";
import { choiceName } from "../words.ts";
import type { Asked } from "./asked.ts";
import { squareOf } from "./on-board.ts";

const NAMES = new Map([
  ["goes_on", "The game goes on"],
  ["won", "It is won"],
  ["lost", "It is lost"],
  ["no_error", "No error"],
]);

/** An entry exactly as typed, since its spaces and commas are often the point. */
export function Entry({ text }: { text: string }): VNode {
  if (text.trim() === "") return <em class="typed">an empty line</em>;
  return (
    <code class="typed" translate={false} data-long={text.length > 14}>
      {text}
    </code>
  );
}

/** A choice in running text. A `choice` question's option goes by its letter, and has no game. */
export function answerName(kind: Kind | undefined, { ask, options, labels }: Asked, choice: string): string {
  if (ask === "choice") return choice;
  if (!options) {
    const { row, col } = squareOf(choice);
    return `Row ${row}, col ${col}`;
  }
  if (ask === "outcome" && kind) return choiceName(kind, choice);
  return NAMES.get(choice) ?? (labels?.[choice] ?? choice).replace(/^./, (first) => first.toUpperCase());
}

interface OptionProps {
  kind?: Kind;
  asked: Asked;
  choice: string;
}

/** A choice on its button or its bar. */
export function Option({ kind, asked, choice }: OptionProps): VNode {
  if (asked.ask !== "choice") return <>{answerName(kind, asked, choice)}</>;
  return (
    <span class="lettered">
      <span class="letter">{choice}</span> <span class="as-typed">{asked.labels?.[choice]}</span>
    </span>
  );
}

/** An entry that ends a question, with a question mark that cannot wrap away from it. */
function LastWord({ text }: { text: string }): VNode {
  return (
    <span class="last-word">
      <Entry text={text} />?
    </span>
  );
}

export function QuestionText({ asked }: { asked: Asked }): VNode {
  const { ask, choose, entry, enemy, square: [row, col] = [] } = asked;
  if (ask === "choice") return <span class="as-typed">{choose}</span>;
  if (ask === "error") return <>Which error does this file give?</>;
  if (ask === "outcome")
    return (
      <>
        What happens on <LastWord text={entry} />
      </>
    );
  if (ask === "ending")
    return (
      <>
        After <Entry text={entry} />, does the game go on?
      </>
    );
  if (ask === "square")
    return (
      <>
        Which square is <LastWord text={`map[${row}][${col}]`} />
      </>
    );
  return (
    <>
      Where will the {enemy} at ({row},&nbsp;{col}) be after <LastWord text={entry} />
    </>
  );
}

/** Null for a question that counts toward the marks. */
export function whyUnscored({ poll, repeat }: Asked): string | null {
  if (poll) return "A poll: there is no right answer.";
  return repeat ? "Not scored: the answer has been shown." : null;
}

export function Question({ asked }: { asked: Asked }): VNode {
  return (
    <h2 class="question">
      <QuestionText asked={asked} />
    </h2>
  );
}
