import { useEffect } from "preact/hooks";
import type { ClassView } from "../../shared/classroom.ts";
import type { GameSession } from "../game/session/session.ts";

/** Whether a freeze is holding up a round or a question. */
export function isFrozen({ settings, round, ballot }: ClassView): boolean {
  return settings.frozen && (round?.endedAt === null || ballot !== null);
}

/** Takes down the refusal of an entry once the freeze or the round that caused it is over. */
export function useThaw({ settings, round }: ClassView, game: GameSession): void {
  useEffect(() => {
    if (!settings.frozen) game.refusal.value = null;
  }, [settings.frozen, round?.endedAt]);
}
