import type { VNode } from "preact";
import { BOT_PACE } from "../../../shared/bot-pace.ts";

const PACES = new Map([
  [2500, "Slow"],
  [BOT_PACE.usual, "Steady"],
  [400, "Brisk"],
  [BOT_PACE.fastest, "Full speed"],
]);

export function PaceSelect({ pace, onPace }: { pace: number; onPace: (pace: number) => void }): VNode {
  // A program may have set any pace.
  const paces = PACES.has(pace) ? PACES : new Map([...PACES, [pace, `${pace} ms`]]);
  return (
    <select
      class="pace"
      aria-label="The bot's speed"
      value={pace}
      onChange={(event) => onPace(Number(event.currentTarget.value))}
    >
      {[...paces].map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}
