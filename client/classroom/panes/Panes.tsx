import "./panes.css";
import type { VNode } from "preact";
import { sizeOf } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
import type { Code } from "../../../shared/lesson.ts";
import type { Pane } from "../../../shared/presenting.ts";
import { ConsolePane } from "../../game/panels/ConsolePane.tsx";
import { Statechart } from "../../game/statechart/Statechart.tsx";
import { arrayExtent } from "./ArrayGrid.tsx";
import { arrange, type Extent, type Need } from "./arrange.ts";
import { useBox } from "./box.ts";
import { CodePane, codeExtent } from "./CodePane.tsx";
import { type Excerpt, measure } from "./excerpt.ts";
import { useExcerpt } from "./FileListing.tsx";
import { ArrayPane, FilePane, type MapPaneProps } from "./MapPanes.tsx";
import { PANE_TITLES } from "./titles.ts";

interface PanesProps extends MapPaneProps {
  panes: readonly Pane[];
  view: View;
  board?: VNode;
  /** A lesson's code, which takes the place of all the panes, or of all but the first. */
  code?: Code;
}

/** What the console prints about a board: the entry, the message, a heading, and a prompt that may wrap. */
const CONSOLE_LINES = 5;
const CONSOLE_COLUMNS = 35;
/** A pane's heading needs this, in em. */
const LEAST_WIDTH = 12;

/** A pane with more width than this to its height is better off with a question below it than beside it. */
const WIDE = 1.5;

/** A refused file has no board and no array. Where that leaves nothing, the room sees the machine refuse it. */
export function panesFor(panes: readonly Pane[], { error }: View): readonly Pane[] {
  const left = error ? panes.filter((pane) => pane !== "board" && pane !== "array") : panes;
  return left.length > 0 ? left : ["statechart"];
}

function needOf(pane: Pane, board: readonly string[], excerpt: Excerpt): Need {
  if (pane === "statechart") return { beside: { width: 26, height: 28 }, stacked: { width: 50, height: 17 } };
  const { rows, cols } = sizeOf(board);
  // A small board is worth more room than its letters would take, and a large one must do with less.
  const square = Math.max(18 / Math.max(rows, cols, 1), Math.min(0.75, 12 / Math.max(rows, 1)));
  const framed = ({ width, height }: Extent, lines: number): Extent => ({
    width: Math.max(width + 1, LEAST_WIDTH),
    height: height + lines,
  });
  const extent = {
    board: { width: cols * square + 2, height: rows * square + 2 },
    file: framed(measure(excerpt), 2),
    array: framed(arrayExtent(board), 3.5),
    console: framed(
      { width: Math.max(cols + 1, CONSOLE_COLUMNS) * 0.61, height: (rows + CONSOLE_LINES) * 1.12 },
      1,
    ),
  }[pane];
  return { beside: extent, stacked: extent };
}

function Contents({
  pane,
  view,
  board,
  ...props
}: Omit<PanesProps, "panes" | "code"> & { pane: Pane }): VNode | undefined {
  if (pane === "board") return board;
  if (pane === "file") return <FilePane {...props} />;
  if (pane === "array") return <ArrayPane {...props} />;
  return pane === "statechart" ? <Statechart feed={props.feed} /> : <ConsolePane feed={props.feed} />;
}

/** One or two panes that share the height left in a flex column; on a phone, each takes its own shape. */
export function Panes({ panes: chosen, code, ...props }: PanesProps): VNode {
  const panes = code ? chosen.slice(0, code.beside ? 1 : 0) : chosen;
  const [ref, box] = useBox<HTMLDivElement>();
  const { view, feed, file } = props;
  // The latest board, so that scrubbing to before the map was read moves nothing about.
  const board = feed.history.latest?.board ?? view.board;
  const excerpt = useExcerpt(file.value?.text ?? "", view.error);
  const codeNeeds = code ? [{ beside: codeExtent(code), stacked: codeExtent(code) }] : [];
  const [first, second] = [...codeNeeds, ...panes.map((pane) => needOf(pane, board, excerpt))];
  const { stacked, share } = first && second ? arrange(box, first, second) : { stacked: false, share: 1 };
  const { rows, cols } = sizeOf(board);
  const wide = first && !second && !code && first.beside.width > first.beside.height * WIDE;
  const printed = { "--lines": rows + CONSOLE_LINES, "--letters": Math.max(cols + 1, CONSOLE_COLUMNS) };
  return (
    <div ref={ref} class="panes" data-stacked={stacked} data-wide={wide} style={printed}>
      {code && <CodePane code={code} share={share} />}
      {panes.map((pane, index) => (
        <section
          key={pane}
          class="pane"
          data-pane={pane}
          aria-label={PANE_TITLES[pane]}
          style={{ "--share": index === 0 && !code ? share : 1 - share }}
        >
          <Contents pane={pane} {...props} />
        </section>
      ))}
    </div>
  );
}
