import { useMemo } from "preact/hooks";
import type { BallotResult, ClassView } from "../../shared/classroom.ts";
import type { View } from "../../shared/game.ts";
import type { Overlay } from "../board/overlay.ts";
import { GAMES } from "../games/index.ts";

/** The revealed prediction, until the game moves past it. */
export function revealed({ result, round }: ClassView, game: View | null): BallotResult | null {
  const current = result?.purpose === "prediction" && round?.endedAt === null;
  return current && game && game.seq <= result.seq ? result : null;
}

/** While a prediction is open, the last move's message would read as its answer. */
export function headlined({ ballot }: ClassView, game: View): View {
  return ballot?.purpose === "prediction"
    ? { ...game, message: "Make your prediction.", outcome: null }
    : game;
}

/** A crowd's votes, to draw on its board. Until the first comes in, the last turn's tie is marked. */
export function useVoteOverlay(view: ClassView, own: string | null = null): Overlay | undefined {
  const { round, ballot, result } = view;
  const tally = ballot?.tally;
  const tied = tally?.length === 0 && !own ? (result?.tied ?? []) : [];
  return useMemo(
    () => (round && tally ? GAMES[round.kind].voting?.overlay?.(tally, tied, own) : undefined),
    [round?.kind, JSON.stringify([tally, tied]), own],
  );
}
