import type { Square } from "../../../shared/base/grid.ts";
import type { Voting } from "../../game-module/module.ts";

const SQUARE = /^(\d+) (\d+)$/;

function squaresOf(choice: string | null): Square[] {
  const [, row, col] = SQUARE.exec(choice ?? "") ?? [];
  return row && col ? [{ row: Number(row), col: Number(col) }] : [];
}

export function choiceName(choice: string): string | undefined {
  return SQUARE.test(choice) ? choice.replace(SQUARE, "Row $1, col $2") : undefined;
}

/** A square as it is typed, and on one line. */
export function shortChoiceName(choice: string): string | undefined {
  return SQUARE.test(choice) ? `“${choice.replace(" ", "\u00a0")}”` : undefined;
}

export const voting: Voting = {
  question: "Where do we fire?",
  prompt: "Pick a square to vote for it.",
  refusal: "Vote for a square that is on the board and has not been shot at, like 2 3.",
  overlay: (tally, tied, own) => ({
    heat: tally.flatMap(([choice, count]) =>
      squaresOf(choice).map((at) => ({ ...at, weight: count, label: `${count}` })),
    ),
    marks: [
      ...tied.flatMap(squaresOf),
      ...squaresOf(own).map((square) => ({ ...square, tone: "good" as const })),
    ],
  }),
};
