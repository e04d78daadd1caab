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

/** Each seat's game in one race. */
export type GamesBySeat = (seat: string) => Played | undefined;

/** A longer wait between two entries is a break, such as the week between two labs, and is not playing time. */
const LONGEST_WAIT_MS = 3_600_000;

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

function timeTaken({ view, transitions }: Played, round: Round | null): number {
  let last = transitions[0]?.time ?? view.time;
  if (view.time - last <= LONGEST_WAIT_MS) return playingTime(round, last, view.time);
  let total = 0;
  for (const { time } of transitions) {
    const wait = playingTime(round, last, time);
    if (wait <= LONGEST_WAIT_MS) total += wait;
    last = time;
  }
  return total;
}

export function progressOf(game: Played, round: Round | null): Progress {
  const { view, moves, distance } = game;
  return {
    state: view.state,
    status: view.status,
    moves,
    distance,
    milliseconds: timeTaken(game, round),
    ...(view.state === "won" && { wonAt: view.time }),
  };
}
