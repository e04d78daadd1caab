import { useMemo } from "preact/hooks";
import type { ClassView } from "../../shared/classroom.ts";
import type { Overlay } from "../board/overlay.ts";
import { GAMES } from "../games/index.ts";

/** A crowd's votes, to draw on its board. Until the first comes in, the last turn's tie is marked. */
export function useVoteOverlay(view: ClassView, own: string | null = null): Overlay | undefined {
  const { round, ballot, result } = view;
  const tally = ballot?.purpose === "vote" ? ballot.tally : undefined;
  const tied = tally?.length === 0 && !own ? (result?.tied ?? []) : [];
  return useMemo(
    () => (round && tally ? GAMES[round.kind].voting?.overlay?.(tally, tied, own) : undefined),
    [round?.kind, JSON.stringify([tally, tied]), own],
  );
}
