import { useMemo } from "preact/hooks";
import type { BallotResult, ClassView, Tally } from "../../shared/classroom.ts";
import type { Kind, View } from "../../shared/game.ts";
import type { Direction, Square } from "../../shared/grid.ts";
import type { Overlay } from "../board/overlay.ts";
import { SQUARE } from "./words.ts";

/** What can be predicted, in the order that the choices are shown. A result lists only those that were picked. */
export const PREDICTIONS: Record<Kind, string[]> = {
  battleship: [
    "hit",
    "miss",
    "not_coordinates",
    "illegal_row",
    "illegal_column",
    "out_of_bounds",
    "already_shot",
  ],
  pirates: ["sails_on", "wrecked", "eaten", "blasted", "escaped"],
};

/** The revealed prediction, until the game moves past it. */
export function revealed({ result, round }: ClassView, game: View | null): BallotResult | null {
  const current = result?.purpose === "prediction" && round?.endedAt === null;
  return current && game && game.seq <= result.seq ? result : null;
}

/** While a prediction is open, the last move's "MISS!" would read as its answer. */
export function headlined({ ballot }: ClassView, game: View): View {
  return ballot?.purpose === "prediction"
    ? { ...game, message: "Make your prediction.", outcome: null }
    : game;
}

function squaresOf(choice: string | null): Square[] {
  const [, row, col] = SQUARE.exec(choice ?? "") ?? [];
  return row && col ? [{ row: Number(row), col: Number(col) }] : [];
}

function voteOverlay(kind: Kind, tally: Tally, tied: string[], own: string | null): Overlay {
  if (kind === "pirates") {
    return { arrows: tally.map(([choice, weight]) => ({ direction: choice as Direction, weight })) };
  }
  return {
    heat: tally.flatMap(([choice, count]) =>
      squaresOf(choice).map((at) => ({ ...at, weight: count, label: `${count}` })),
    ),
    marks: [
      ...tied.flatMap(squaresOf),
      ...squaresOf(own).map((square) => ({ ...square, tone: "good" as const })),
    ],
  };
}

/** A crowd's votes, to draw on its board. Until the first comes in, the last turn's tie is marked. */
export function useVoteOverlay(view: ClassView, own: string | null = null): Overlay | undefined {
  const { round, ballot, result } = view;
  const tally = ballot?.tally;
  const tied = tally?.length === 0 && !own ? (result?.tied ?? []) : [];
  return useMemo(
    () => (round && tally ? voteOverlay(round.kind, tally, tied, own) : undefined),
    [round?.kind, JSON.stringify([tally, tied]), own],
  );
}
