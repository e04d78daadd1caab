import "./panes.css";
import "./code.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { CODE_ROOM, widthOf } from "../../../shared/code.ts";
import type { Code } from "../../../shared/lesson.ts";
import type { Extent } from "./arrange.ts";
import type { Token } from "./colour.ts";
import { useFit } from "./fit.ts";

/** The width of a letter, the height of a line, and the width of the line numbers and margins, in em. See code.css. */
const LETTER = 0.61;
const LINE = 1.3;
const MARGINS = 2.6;

/** A lesson's code is checked to fit, but the host may put a question beside it. Small letters are better than lost lines. */
const SCALES = [1, 0.9, 0.8, 0.7, 0.6];

const colourer = signal<typeof import("./colour.ts") | null>(null);

/** The code is shown at once, and gains its colours when they have been fetched. */
function useTokens({ text, language }: Code): Token[][] {
  const loaded = colourer.value;
  useEffect(() => {
    import("./colour.ts").then(
      (module) => {
        colourer.value = module;
      },
      // Code without colours can still be read.
      () => {},
    );
  }, [text]);
  return useMemo(
    () => loaded?.colour({ text, language }) ?? text.split("\n").map((line) => [{ text: line }]),
    [loaded, text, language],
  );
}

/** The room that code needs with no line wrapped, in units of its lettering. */
export function codeExtent({ text }: Code): Extent {
  const widths = text.split("\n").map(widthOf);
  return { width: Math.max(...widths) * LETTER + MARGINS, height: widths.length * LINE };
}

/** Source text with line numbers, as large as its box allows. `share` is its part of a `.panes` that it shares. */
export function CodePane({ code, share = 1 }: { code: Code; share?: number }): VNode {
  const lines = useTokens(code);
  const ref = useFit<HTMLDivElement>(code.text, SCALES);
  const { width, height } = codeExtent(code);
  const narrowest = Math.min(width, (CODE_ROOM.shared.columns + 2) * LETTER + MARGINS);
  const style = { "--share": share, "--wide": width, "--tall": height, "--narrowest": narrowest };
  return (
    <section class="pane" data-pane="code" aria-label="Code" style={style}>
      <div ref={ref} class="source" translate={false}>
        <ol>
          {lines.map((tokens, index) => (
            <li key={index} aria-current={code.highlight.includes(index + 1) || undefined}>
              <code>
                {tokens.map(({ text, kind }, at) => (
                  <span key={at} data-token={kind}>
                    {text}
                  </span>
                ))}
              </code>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

/** Code with no game beside it, in place of `Panes`. */
export function CodeAlone({ code }: { code: Code }): VNode {
  return (
    <div class="panes">
      <CodePane code={code} />
    </div>
  );
}
