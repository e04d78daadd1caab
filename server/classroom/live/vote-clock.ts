import type { Services } from "../../log/services.ts";
import { closeBallot } from "../ballots/asking.ts";
import { clockShouldRun } from "../ballots/votes.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { Ballot } from "../core/state/ballot.ts";
import type { ClassContext } from "../core/state/context.ts";

/** A clock that is noticed this long after it ran out was not being watched: the laptop slept, or the store was away. */
const UNWATCHED_AFTER_MS = 3000;

/** Whether, for all that this server can tell, there was a time when no server was there to take votes. */
function wasUnwatched(
  { round }: ClassContext,
  remaining: number,
  justLoaded: boolean,
  { log }: Services,
): boolean {
  const elapsed = (round?.voteSeconds ?? 0) * 1000 - remaining;
  // More time than a vote ever has means that the machine's clock was set back meanwhile.
  if (elapsed < -UNWATCHED_AFTER_MS) return true;
  if (!justLoaded) return remaining < -UNWATCHED_AFTER_MS;
  // A server that was up all along, and only opens the class late, leaves another server's clock alone.
  return remaining <= 0 || process.uptime() * 1000 < elapsed || !log.shared;
}

/**
 * What the open ballot's clock calls for: a decision that starts it, stops it or closes the turn; or else how many
 * milliseconds to wait, which is null if it is not running.
 */
export function clockNeeds(
  context: ClassContext,
  { id, closesAt }: Ballot,
  justLoaded: boolean,
  services: Services,
): ((draft: ClassDraft) => void) | number | null {
  const remaining = (closesAt ?? Number.POSITIVE_INFINITY) - services.now();
  const running = closesAt !== null;
  const unwatched = running && wasUnwatched(context, remaining, justLoaded, services);
  if (running === clockShouldRun(context) && remaining > 0 && !unwatched) return running ? remaining : null;
  return (draft) => {
    const seconds = draft.context.round?.voteSeconds ?? 0;
    const shouldRun = clockShouldRun(draft.context);
    if (running !== shouldRun || unwatched)
      draft.record({ type: "clock_set", closesAt: shouldRun ? draft.now + seconds * 1000 : null });
    else if (running && remaining <= 0) closeBallot(draft, id);
  };
}
