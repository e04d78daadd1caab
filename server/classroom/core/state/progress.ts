import type { Progress } from "../../../../shared/classroom.ts";
import type { Transition, View } from "../../../../shared/game.ts";
import type { Freeze, Round } from "./round.ts";

/** The public side of a game. */
export interface Played {
  view: View;
  moves: number;
  distance?: number;
  transitions: readonly Transition[];
}

/** A round's freezes once the host has frozen or unfrozen it. */
export function withFreeze(freezes: readonly Freeze[], frozen: boolean, time: number): readonly Freeze[] {
  const last = freezes.at(-1);
  if (frozen === (last?.until === null)) return freezes;
  if (frozen) return [...freezes, { from: time, until: null }];
  return freezes.map((each) => (each === last ? { ...each, until: time } : each));
}

/** The milliseconds between two moments in which play was not frozen. */
export function playingTime(round: Round | null, start: number, end: number): number {
  let time = end - start;
  for (const { from, until } of round?.freezes ?? [])
    time -= Math.max(0, Math.min(until ?? end, end) - Math.max(from, start));
  return Math.max(0, time);
}

export function progressOf({ view, moves, distance, transitions }: Played, round: Round | null): Progress {
  return {
    state: view.state,
    status: view.status,
    moves,
    distance,
    milliseconds: playingTime(round, transitions[0]?.time ?? view.time, view.time),
    ...(view.state === "won" && { wonAt: view.time }),
  };
}
