import type { Size } from "../../../shared/base/grid.ts";
import { isRuleLine, type Printed } from "../../engine/program-checks.ts";

const SEPARATORS = /[\s|[\](),\u2500-\u257f]/g;
const LABEL = /^[\s|[(#*\u2500-\u257f]*(?:row\s*|r)?\d+\s*[:.>-]?/i;

/** Evenly spaced squares. The first letter of a word beside them is no square. */
const SQUARE = "(?:~|[MHB](?![a-zI]))";
const RUN = new RegExp(`${SQUARE}(?:([^\\w~]{0,5})${SQUARE}(?:\\1${SQUARE})*)?`, "g");

function readRow(line: string, cols: number): string | null {
  if (line.length > 20 * cols + 200) return null;
  for (const [run] of line.matchAll(RUN)) {
    const squares = run.replace(/[^~MHB]/g, "");
    if (squares.length === cols) return squares;
  }
  // Unevenly spaced, or with a symbol of the program's own, which should show as a difference.
  const squares = line.replace(LABEL, "").replace(SEPARATORS, "").replace(/\d+$/, "");
  const known = squares.replace(/[^~MHB]/g, "").length;
  return squares.length === cols && known * 2 > cols ? squares : null;
}

export function readBoards(text: string, { rows, cols }: Size): Printed {
  const printed: Printed = { boards: [], lines: [] };
  let run: string[] = [];
  const endRun = (): void => {
    // A line of waves above a board is a banner, if the board is whole without it.
    const extra = run.length % rows;
    for (let top = extra === 2 ? 1 : extra; extra <= 2 && top + rows <= run.length; top += rows) {
      printed.boards.push(run.slice(top, top + rows));
    }
    run = [];
  };
  for (const line of text.split("\n")) {
    if (isRuleLine(line)) continue;
    const row = readRow(line, cols);
    // Words on a row's line may be a heading, a legend or the prompt.
    if (row === null || /[a-z]{2}|HIT|MISS/.test(line)) printed.lines.push(line.trim());
    if (row === null) endRun();
    else run.push(row);
  }
  endRun();
  return printed;
}
