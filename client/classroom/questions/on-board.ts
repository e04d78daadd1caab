import { useMemo } from "preact/hooks";
import type { Square } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
import type { Code } from "../../../shared/lesson.ts";
import type { Pane } from "../../../shared/presenting.ts";
import type { Overlay } from "../../board/overlay.ts";
import type { Asked } from "./asked.ts";

/** What a question does to a `GameStage`. Spread it on one. */
export interface QuestionOnBoard {
  moment?: Partial<View>;
  overlay?: Overlay;
  lit?: Square | null;
  overview?: boolean;
}

export function choiceOf({ row, col }: Square): string {
  return `${row} ${col}`;
}

export function squareOf(choice: string): Square {
  const [row = 0, col = 0] = choice.split(" ").map(Number);
  return { row, col };
}

/** The square to light. A question that asks for a square by its indices gets none until the reveal. */
function subjectOf({ ask, square, phase, answer }: Asked): Square | null {
  if (answer && (ask === "square" || ask === "enemy")) return squareOf(answer);
  return square && (ask !== "square" || phase === "revealed") ? { row: square[0], col: square[1] } : null;
}

function overlayOf(asked: Asked, own: string | null): Overlay | undefined {
  if (asked.options) return undefined;
  const subject = subjectOf(asked);
  const revealed = asked.phase === "revealed";
  const marks: NonNullable<Overlay["marks"]>[number][] = [];
  if (subject) marks.push({ ...subject, tone: revealed ? "good" : "chosen" });
  // Last, because it may be on the subject's square.
  if (own && own !== asked.answer) marks.push({ ...squareOf(own), tone: revealed ? "bad" : "own" });
  return {
    heat: asked.tally.map(([choice, count]) => ({ ...squareOf(choice), weight: count, label: `${count}` })),
    marks,
  };
}

/** A phone that follows a piece shows at least this many squares on each side of it. */
const IN_VIEW = 3;

/** Whether a phone must show the whole board, so that neither the answer nor the viewer's own is off it. */
function needsOverview(asked: Asked, own: string | null): boolean {
  if (asked.options) return false;
  const subject = subjectOf(asked);
  if (asked.ask === "square" || !subject) return true;
  const { row, col } = own ? squareOf(own) : subject;
  return Math.max(Math.abs(row - subject.row), Math.abs(col - subject.col)) > IN_VIEW;
}

/** The panes and the code for the room. A tally of tapped squares is drawn on the board, so that joins them. */
export function panesAsked(
  panes: readonly Pane[],
  asked: Asked | null,
  code?: Code,
): { panes: readonly Pane[]; code?: Code } {
  if (!asked || asked.options || asked.phase === "open") return { panes, code };
  if (code) return { panes: ["board"], code: { ...code, beside: true } };
  return { panes: panes.includes("board") ? panes : ["board", ...panes.slice(0, 1)] };
}

/** What goes above the board in place of the last move's message, which would read as the answer. */
function headline({ ask, phase, options, message, error }: Asked): Partial<View> | undefined {
  const blank = { outcome: null, reason: undefined, verdict: undefined, error: undefined };
  // The file is not the game's, so nothing of the game goes above it.
  const quiet = ask === "error" ? { ...blank, state: "loading", status: null, rules: undefined } : blank;
  if (phase === "closed") return { ...quiet, message: "Talk it over." };
  if (phase === "open") return { ...quiet, message: options ? "Make your prediction." : "Tap a square." };
  if (error) return { ...quiet, state: "invalid", error, verdict: error.message };
  return ask === "square" || ask === "error" ? { ...quiet, message } : undefined;
}

/** A question is drawn only on the step that it belongs to. `own` is the viewer's answer. */
export function useQuestionOnBoard(
  asked: Asked | null,
  view: View | null,
  own: string | null = null,
): QuestionOnBoard {
  const here = asked && asked.ask !== "choice" && asked.seq === view?.seq ? asked : null;
  const overlay = useMemo(
    () => (here ? overlayOf(here, own) : undefined),
    [here?.id, here?.phase, JSON.stringify(here?.tally), own],
  );
  if (!here) return {};
  return {
    moment: headline(here),
    lit: subjectOf(here),
    overview: needsOverview(here, own),
    ...(overlay && { overlay }),
  };
}
