import type { Size } from "../../../../shared/base/grid.ts";
import { isRuleLine, type Printed } from "../../../engine/program-checks.ts";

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

const frameOf = (line = ""): string => line.replace(/[~MHB\d\s]/g, "");

export function readBoards(text: string, { rows, cols }: Size): Printed {
  const printed: Printed = { boards: [], lines: [] };
  let run: { row: string; line: string }[] = [];
  const endRun = (): void => {
    // A line of waves next to a board is a banner, if the board is whole without it.
    const endsInTitle = frameOf(run.at(-1)?.line) !== frameOf(run.at(-2)?.line);
    const extra = run.length % rows;
    const above = extra === 2 || (extra === 1 && !endsInTitle) ? 1 : 0;
    for (let top = above; extra <= 2 && top + rows <= run.length; top += rows) {
      printed.boards.push(run.slice(top, top + rows).map(({ row }) => row));
    }
    run = [];
  };
  for (const line of text.split("\n")) {
    if (isRuleLine(line)) continue;
    const row = readRow(line, cols);
    // Words on a row's line may be a heading, a legend or the prompt.
    if (row === null || /[a-z]{2}|HIT|MISS/.test(line)) printed.lines.push(line.trim());
    if (row === null) endRun();
    else run.push({ row, line });
  }
  endRun();
  return printed;
}
