import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../../shared/base/words.ts";
import type { ClassView } from "../../shared/classroom.ts";
import type { Kind } from "../../shared/game.ts";
import type { ClassSession } from "./class-session.ts";
import { shortName, tieText } from "./words.ts";

const HURRY_SECONDS = 3;

function useSecondsLeft(session: ClassSession, closesAt: number | null): number | null {
  const [ticks, setTicks] = useState(0);
  const left = closesAt === null ? null : Math.max(0, closesAt - session.now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setTicks(ticks + 1), left % 1000 || 1000);
    return () => clearTimeout(timer);
  }, [closesAt, ticks]);
  return left === null ? null : Math.ceil(left / 1000);
}

function clockText({ round, ballot, settings }: ClassView): string {
  if (settings.frozen) return "Voting is frozen";
  if (!round?.voteSeconds) return "The host closes the turn";
  return ballot?.closesAt ? "The clock is running" : "The first vote starts the clock";
}

/** A crowd's turn: the time left and how many have voted. */
export function Turnout({ session, view }: { session: ClassSession; view: ClassView }): VNode {
  const length = view.round?.voteSeconds ?? null;
  const running = useSecondsLeft(session, view.ballot?.closesAt ?? null);
  const left = length && Math.min(length, running ?? length);
  return (
    <div class="turn">
      {left !== null && (
        <div class="countdown" role="timer" data-hurry={running !== null && left <= HURRY_SECONDS}>
          <svg viewBox="0 0 40 40" aria-hidden="true">
            <circle cx="20" cy="20" r="17.5" />
            <circle cx="20" cy="20" r="17.5" pathLength={1} style={{ "--left": left / (length ?? 1) }} />
          </svg>
          <b>{left}</b>
          <span class="visually-hidden"> seconds left</span>
        </div>
      )}
      <div>
        <p class="turnout">
          <b>{view.ballot?.answers ?? 0}</b> {session.role !== "student" && `of ${session.here} `}voted
        </p>
        <p class="muted turn-clock">{clockText(view)}</p>
      </div>
    </div>
  );
}

/** What the class chose last, and whether chance had a hand in it. */
export function LastTurn({ view: { result }, kind }: { view: ClassView; kind: Kind }): VNode {
  const votes = result?.tally[0]?.[1] ?? 0;
  const tie = result && tieText(kind, result);
  return (
    <div role="status" class="last-turn">
      {result?.unplayed && <p class="notice warn">{result.message}</p>}
      {result && !result.unplayed && (
        <p key={result.id} class={`notice ${tie ? "warn" : ""}`}>
          Last turn:{" "}
          {tie ?? (
            <>
              <b>{shortName(kind, result.entry)}</b>, with {plural(votes, "vote")}
            </>
          )}
        </p>
      )}
    </div>
  );
}
