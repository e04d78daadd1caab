import { isOver } from "../../../../shared/view.ts";
import { type Difference, type Evidence, type Step, sameBoard } from "../../../engine/program-checks.ts";

/** One map a turn may be the captain's half. The enemies' half then shows on the next. */
function showsCaptainsHalf(steps: Step[]): boolean {
  const turns = steps.slice(1).filter(({ after }) => !isOver(after.state));
  return (
    steps.length > 2 &&
    turns.every(({ boards, views }) => boards.length === 1 && sameBoard(boards[0], views[0]?.board))
  );
}

/** The wording is free and the last board is open, so only the map that the captain steers by is compared. */
export function compare({ step, steps }: Evidence): Difference | null {
  if (isOver(step.after.state)) return null;
  if (step.boards.length === 0) return { symptom: "no_board", saw: "" };
  if (sameBoard(step.boards.at(-1), step.after.board)) return null;
  if (step.input !== null && showsCaptainsHalf(steps)) return null;
  return {
    symptom: "board",
    saw: `The map ${step.input === null ? "at the start" : "after that turn"} is not the one expected.`,
  };
}
