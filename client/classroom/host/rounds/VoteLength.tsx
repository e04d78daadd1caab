import type { VNode } from "preact";
import { DEFAULT_VOTE_SECONDS } from "../../../../shared/class-limits.ts";

const LENGTHS = [5, 10, DEFAULT_VOTE_SECONDS, 30, 60, 120];

interface LengthProps {
  seconds: number | null;
  onChange: (seconds: number | null) => void;
}

export function VoteLength({ seconds, onChange }: LengthProps): VNode {
  const lengths = [...new Set([...LENGTHS, seconds ?? DEFAULT_VOTE_SECONDS])].sort((a, b) => a - b);
  return (
    <label class="check">
      Turns close
      <select value={seconds ?? ""} onChange={(event) => onChange(Number(event.currentTarget.value) || null)}>
        {lengths.map((length) => (
          <option key={length} value={length}>
            after {length} s
          </option>
        ))}
        <option value="">on my word</option>
      </select>
    </label>
  );
}
