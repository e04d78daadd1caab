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

export function answerName(kind: Kind, { ask, options, labels }: Asked, choice: string): string {
  if (!options) {
    const { row, col } = squareOf(choice);
    return `Row ${row}, col ${col}`;
  }
  if (ask === "outcome") return choiceName(kind, choice);
  return NAMES.get(choice) ?? (labels?.[choice] ?? choice).replace(/^./, (first) => first.toUpperCase());
}

export function QuestionText({ asked }: { asked: Asked }): VNode {
  const { ask, enemy, square: [row, col] = [] } = asked;
  const entry = <Entry text={asked.entry} />;
  if (ask === "outcome") return <>What happens on {entry}?</>;
  if (ask === "ending") return <>After {entry}, does the game go on?</>;
  if (ask === "error") return <>Which error does this file give?</>;
  if (ask === "square")
    return (
      <>
        Which square is <Entry text={`map[${row}][${col}]`} />?
      </>
    );
  return (
    <>
      Where will the {enemy} at ({row},&nbsp;{col}) be after {entry}?
    </>
  );
}

export function Question({ asked }: { asked: Asked }): VNode {
  return (
    <h2 class="question">
      <QuestionText asked={asked} />
    </h2>
  );
}
