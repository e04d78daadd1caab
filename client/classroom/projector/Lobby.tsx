import type { VNode } from "preact";
import { plural } from "../../../shared/base/words.ts";
import type { ClassView } from "../../../shared/classroom.ts";
import type { ClassSession } from "../class-session.ts";
import { JoinCode } from "../JoinCode.tsx";

/** This is more names than fit. The style sheet shows only whole lines of them. */
const NEWEST_NAMES = 30;

export function Lobby({ session, view }: { session: ClassSession; view: ClassView }): VNode {
  const newest = session.rows.value.slice(-NEWEST_NAMES).reverse();
  return (
    <div class="lobby">
      <JoinCode view={view} />
      <section class="lobby-crew" aria-labelledby="crew">
        <h2 id="crew">
          {session.here === 0 ? "Nobody aboard yet" : `${plural(session.here, "pirate")} aboard`}
        </h2>
        <ul>
          {newest.map(({ id, name }) => (
            <li key={id}>{name}</li>
          ))}
        </ul>
      </section>
    </div>
  );
}
