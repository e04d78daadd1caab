import { useEffect } from "preact/hooks";
import type { GameFeed } from "./session.ts";

/** More than one page of transitions is fetched only for a replay. */
const MOST_FETCHED_UNASKED = 1_000;

/** Fills in what a late joiner missed, if that is little, and renders the component again when it has. */
export function useRecentPast({ history }: GameFeed): void {
  const revision = history.revision.value;
  useEffect(() => {
    // A panel works without the past, so a failure here costs nothing.
    if (history.first <= MOST_FETCHED_UNASKED) history.loadPast().catch(() => {});
  }, [history, revision]);
}
