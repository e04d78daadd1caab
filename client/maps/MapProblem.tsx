import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { urlOf } from "../browser/navigation.ts";
import { ApiError } from "../net/api.ts";
import type { Reading } from "./own-map.ts";

const LINES_AROUND = 2;
/** Of a very long line, only this many characters either side of the place. */
const CHARACTERS_AROUND = 70;

function Excerpt({ text, line, column }: { text: string; line: number; column?: number }): VNode {
  const mark = useRef<HTMLElement>(null);
  useEffect(() => {
    // Not the page itself, which would slide from under someone who is typing.
    const pane = mark.current?.closest("section");
    if (mark.current && pane) pane.scrollLeft = mark.current.offsetLeft - pane.clientWidth / 2;
  }, [text, line, column]);
  const first = Math.max(1, line - LINES_AROUND);
  const lines = text.split(/\r\n|\r|\n/).slice(first - 1, line + LINES_AROUND);
  const place = (column ?? 1) - 1;
  const from = Math.max(0, place - CHARACTERS_AROUND);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must be reachable by keyboard
    <section class="excerpt" aria-label={`The file around line ${line}`} tabIndex={0}>
      {lines.map((content, index) => {
        const characters = [...content].slice(from, place + CHARACTERS_AROUND);
        const isFaulty = first + index === line;
        const [start, end] = column ? [place - from, place - from + 1] : [0, characters.length];
        return (
          <pre key={index} data-line={first + index} data-faulty={isFaulty}>
            {characters.slice(0, isFaulty ? start : undefined).join("")}
            {isFaulty && <mark ref={mark}>{characters.slice(start, end).join("") || " "}</mark>}
            {isFaulty && characters.slice(end).join("")}
          </pre>
        );
      })}
    </section>
  );
}

/** Why a map was refused. Given the file's text, it shows the line and marks the place. */
export function MapProblem({ error, text }: { error: Error; text?: string }): VNode {
  const refusal = error instanceof ApiError ? error : null;
  const { line, column } = refusal?.error ?? {};
  const game = (refusal?.body as { id?: string } | undefined)?.id;
  return (
    <div class="notice bad stack">
      <p role="alert">{error.message}</p>
      {text && line !== undefined && <Excerpt text={text} line={line} column={column} />}
      {game && <a href={urlOf(`watch/${game}`)}>See the machine refuse it</a>}
    </div>
  );
}

/** How a refused map stands as it is being mended. A fault stays up until the next reading; good news does not. */
export function MendingNews({ reading: { own, error }, fresh }: { reading: Reading; fresh: boolean }): VNode {
  const [tone, news] = fresh ? ["good", "The file has no fault left."] : ["", "Checking…"];
  return (
    <div class={`notice stack ${error ? "bad" : tone}`}>
      <p role="status">{error?.message ?? news}</p>
      {error?.line !== undefined && <Excerpt text={own.text} line={error.line} column={error.column} />}
    </div>
  );
}
