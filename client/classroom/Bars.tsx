import "./bars.css";
import type { VNode } from "preact";
import type { Tally } from "../../shared/classroom.ts";
import type { Kind } from "../../shared/game.ts";
import { choiceName } from "./words.ts";

interface BarsProps {
  kind: Kind;
  tally: Tally;
  /** The choice that came true. */
  right?: string;
  /** The viewer's own. */
  own?: string | null;
  /** False where nobody answered by phone, and a column of zeros would say nothing. */
  counted?: boolean;
}

export function Bars({ kind, tally, right, own, counted = true }: BarsProps): VNode {
  const most = Math.max(1, ...tally.map(([, count]) => count));
  return (
    <ul class="bars">
      {tally.map(([choice, count]) => (
        <li key={choice} data-right={right && choice === right} style={{ "--share": count / most }}>
          <span>
            {choice === right && <span aria-hidden="true">✓ </span>}
            {choiceName(kind, choice)}
            {choice === right && <span class="visually-hidden">, the right answer</span>}
            {choice === own && <small> you</small>}
          </span>
          {counted && <b>{count}</b>}
        </li>
      ))}
    </ul>
  );
}
