import "./bars.css";
import type { ComponentChildren, VNode } from "preact";
import type { Tally } from "../../shared/classroom.ts";
import type { Kind } from "../../shared/game.ts";
import { choiceName } from "./words.ts";

interface BarsProps {
  /** The game whose words name the choices, unless `nameOf` does. */
  kind?: Kind;
  tally: Tally;
  nameOf?: (choice: string) => ComponentChildren;
  /** An earlier tally, to show beside this one. */
  first?: Tally;
  /** The choice that came true. */
  right?: string;
  /** The viewer's own. */
  own?: string | null;
  /** False where nobody answered by phone, and a column of zeros would say nothing. */
  counted?: boolean;
}

export function Bars({
  kind,
  tally,
  right,
  own,
  first,
  counted = true,
  nameOf = (choice) => (kind ? choiceName(kind, choice) : choice),
}: BarsProps): VNode {
  const most = Math.max(1, ...[...tally, ...(first ?? [])].map(([, count]) => count));
  const before = new Map(first);
  return (
    <ul class="bars">
      {tally.map(([choice, count]) => (
        <li
          key={choice}
          data-right={right && choice === right}
          style={{ "--share": count / most, "--first": (before.get(choice) ?? 0) / most }}
        >
          <span>
            {choice === right && <span aria-hidden="true">✓ </span>}
            {nameOf(choice)}
            {choice === right && <span class="visually-hidden">, the right answer</span>}
          </span>
          {choice === own && <small>you</small>}
          {counted && (
            <b>
              {first && (count > 0 || before.has(choice)) && (
                <span class="bar-first">{before.get(choice) ?? 0} → </span>
              )}
              {count}
            </b>
          )}
        </li>
      ))}
    </ul>
  );
}
