import type { VNode } from "preact";
import type { BallotResult } from "../../shared/classroom.ts";
import type { Kind } from "../../shared/game.ts";
import { GAMES } from "../games/index.ts";
import { Bars } from "./Bars.tsx";

/** An entry exactly as typed, since its spaces and commas are often the point. */
export function Entry({ text }: { text: string }): VNode {
  if (text.trim() === "") return <em class="typed">an empty line</em>;
  return (
    <code class="typed" data-long={text.length > 14}>
      {text}
    </code>
  );
}

/** The board is left unmarked: finding `map[row][col]` is part of the question. */
export function Question({ entry }: { entry: string }): VNode {
  return (
    <h2 class="question">
      What happens on <Entry text={entry} />?
    </h2>
  );
}

function totalOf({ tally }: BallotResult): number {
  return tally.reduce((sum, [, count]) => sum + count, 0);
}

interface RevealProps {
  kind: Kind;
  result: BallotResult;
  own?: string | null;
}

/** The marked answers. A result lists only those that were picked. */
export function Reveal({ kind, result, own }: RevealProps): VNode {
  const counts = new Map(result.tally);
  const total = totalOf(result);
  return (
    <>
      <Bars
        kind={kind}
        tally={(GAMES[kind].predictions ?? []).map((option) => [option, counts.get(option) ?? 0])}
        right={result.answer}
        own={own}
        counted={total > 0}
      />
      {total > 0 && (
        <p class="turnout">
          <b>{counts.get(result.answer ?? "") ?? 0}</b> of {total} got it right
        </p>
      )}
    </>
  );
}
