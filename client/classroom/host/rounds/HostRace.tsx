import type { VNode } from "preact";
import { GAMES } from "../../../games/index.ts";
import type { RoundProps } from "../../class-session.ts";
import { RaceCounts } from "../../RaceCounts.tsx";
import { endedUnwon, leadersOf, stuckOf } from "../../standings.ts";
import { Act, Setting, Switch } from "../parts/parts.tsx";
import { type OpenStudent, StudentList } from "../roster/StudentList.tsx";

export function HostRace({ session, view, round, onOpen }: RoundProps & { onOpen: OpenStudent }): VNode {
  const rows = session.rows.value;
  const ended = round.endedAt !== null;
  const stuck = stuckOf(rows).map((row) => ({ row }));
  const unwon = endedUnwon(rows, ended);
  const leaders = leadersOf(round.kind, rows).map(({ racer, place }) => ({
    row: racer,
    place: unwon ? undefined : place,
  }));
  const star = rows.find(({ id }) => id === round.spotlight);
  return (
    <div class="stack">
      <RaceCounts rows={rows} ended={ended} />
      <div>
        <Switch on={!round.covered} set={(shown) => session.call("PATCH", "/round", { covered: !shown })}>
          Show the boards on the wall
        </Switch>
        {!ended && GAMES[round.kind].hints && (
          <Setting session={session} view={view} name="hints">
            Let students ask for hints
          </Setting>
        )}
      </div>
      {star && (
        <div class="notice row">
          <span>
            <b>{star.name}</b> is in the spotlight.
          </span>
          <Act class="small push" run={() => session.call("PATCH", "/round", { spotlight: null })}>
            Back to the wall
          </Act>
        </div>
      )}
      <div class="race-lists">
        {!ended && (
          <section class="stack">
            <h3>Stuck{stuck.length > 0 && ` (${stuck.length})`}</h3>
            <StudentList kind={round.kind} label="Stuck" lines={stuck} most={5} onOpen={onOpen} />
            {stuck.length === 0 && <p class="muted">Nobody seems stuck.</p>}
          </section>
        )}
        <section class="stack">
          <h3>{unwon ? "Nobody won. Furthest on:" : ended ? "Final standings" : "Leaders"}</h3>
          <StudentList
            kind={round.kind}
            label="Standings"
            lines={leaders}
            most={ended ? 3 : 5}
            onOpen={onOpen}
          />
          <p class="muted">
            {leaders.length > 0 ? "Pick a name to watch or spotlight." : "Nobody has moved."}
          </p>
        </section>
      </div>
    </div>
  );
}
