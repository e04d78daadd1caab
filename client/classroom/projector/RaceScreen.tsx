import "./race.css";
import type { VNode } from "preact";
import type { RosterRow } from "../../../shared/classroom.ts";
import type { Kind } from "../../../shared/game.ts";
import { isOver, phaseOf } from "../../../shared/view.ts";
import { Board } from "../../board/Board.tsx";
import { RulesNote } from "../../game/RulesNote.tsx";
import { artOf } from "../../games/index.ts";
import type { RoundProps } from "../class-session.ts";
import { RaceCounts } from "../RaceCounts.tsx";
import { endedUnwon, leadersOf, type Racer, racersOf } from "../standings.ts";
import { ordinal, progressText } from "../words.ts";
import { Split } from "./Split.tsx";
import { Wall } from "./Wall.tsx";

const LEADERS_SHOWN = 10;

function Leaderboard({
  kind,
  rows,
  ended,
}: {
  kind: Kind;
  rows: readonly RosterRow[];
  ended: boolean;
}): VNode {
  const leaders = leadersOf(kind, rows).slice(0, LEADERS_SHOWN);
  const unwon = endedUnwon(rows, ended);
  return (
    <section class="card stack side-card" aria-labelledby="leaderboard">
      <h2 id="leaderboard">{unwon ? "Nobody won" : ended ? "Final standings" : "Leaderboard"}</h2>
      <RaceCounts rows={rows} ended={ended} />
      {leaders.length === 0 && <p class="muted">Nobody has moved{ended ? "" : " yet"}.</p>}
      <ol class="leaders">
        {leaders.map(({ racer: { id, name, progress }, place }) => (
          <li key={id} data-phase={phaseOf(progress.state)}>
            {!unwon && <span class="place">{place}</span>}
            <b>{name}</b>
            <small>{progressText(kind, progress)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Winners only: nobody is put on a podium for losing least. */
function Podium({ kind, rows }: { kind: Kind; rows: readonly RosterRow[] }): VNode | null {
  const winners = leadersOf(kind, rows).filter(
    ({ racer, place }) => place <= 3 && racer.progress.state === "won",
  );
  if (winners.length === 0) return null;
  return (
    <ol class="podium" aria-label="Podium">
      {winners.map(({ racer, place }) => (
        <li key={racer.id}>
          {ordinal(place)}
          <b>{racer.name}</b>
          {progressText(kind, racer.progress)}
        </li>
      ))}
    </ol>
  );
}

function Spotlight({
  kind,
  racer: { name, board = [], reason, progress },
}: {
  kind: Kind;
  racer: Racer;
}): VNode {
  return (
    <section class="spotlight" aria-label="Spotlight">
      <h2>
        {name} <small>{progressText(kind, progress)}</small>
      </h2>
      <div>
        <Board
          art={artOf(kind)}
          board={board}
          reason={reason}
          status={progress.status}
          revealed={isOver(progress.state)}
          label={`${name}'s board`}
        />
      </div>
    </section>
  );
}

export function RaceScreen({ session, view, round }: RoundProps): VNode {
  const rows = session.rows.value;
  const racers = racersOf(rows);
  const ended = round.endedAt !== null;
  const star = racers.find(({ id }) => id === round.spotlight);
  return (
    <Split view={view} side={<Leaderboard kind={round.kind} rows={rows} ended={ended} />}>
      {ended && <Podium kind={round.kind} rows={rows} />}
      {star ? (
        <Spotlight key={star.id} kind={round.kind} racer={star} />
      ) : (
        <Wall round={round} racers={racers} />
      )}
      <RulesNote kind={round.kind} rules={round.rules} />
    </Split>
  );
}
