import type { Stop } from "../../shared/recording.ts";

/** One press of Next. */
export interface Slide extends Stop {
  /** Which of the recording's games. */
  game: number;
}

interface Outline {
  from: number;
  end: number;
  stops: readonly Stop[];
}

/** A game's every step, with its stops among them. The panes stay as the last stop left them. */
export function slidesOf({ from, end, stops }: Outline, game: number): Slide[] {
  const slides: Slide[] = [];
  let next = from;
  let panes: Stop["panes"];
  const playUpTo = (last: number): void => {
    for (; next <= last; next++) slides.push({ game, seq: next, panes });
  };
  for (const stop of stops) {
    // A question hides the last move's message, so that gets a slide of its own first.
    if (!stop.revealed) playUpTo(stop.ballot?.purpose === "prediction" ? stop.seq : stop.seq - 1);
    panes = stop.panes ?? panes;
    slides.push({ ...stop, game, panes });
    next = Math.max(next, stop.seq + 1);
  }
  playUpTo(end);
  return slides;
}
