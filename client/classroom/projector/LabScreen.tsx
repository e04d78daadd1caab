import "./lab.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { capitalised } from "../../../shared/base/words.ts";
import type { Kind } from "../../../shared/game.ts";
import type { LabTally, ShownMistake } from "../../../shared/lab.ts";
import { diffBoards } from "../../../shared/view.ts";
import { BoardPair } from "../../game/program/BoardPair.tsx";
import type { RoundProps } from "../class-session.ts";
import { JoinCode } from "../JoinCode.tsx";

const MISTAKES_SHOWN = 3;
const MOST_IN_TWO_COLUMNS = 16;

function Example({ kind, shown: { mistake, advice, game } }: { kind: Kind; shown: ShownMistake }): VNode {
  const differs = useMemo(
    () =>
      game?.actual &&
      diffBoards(game.expected, game.actual).map(([row, col]): [number, number] => [row, col]),
    [JSON.stringify(game)],
  );
  return (
    <section class="lab-example" aria-labelledby="mistake">
      <h2 id="mistake">{capitalised(mistake)}</h2>
      {game && (
        <>
          <p class="lab-typed">
            {game.inputs.length === 0 ? "Before any entry" : "Typed"}
            {game.inputs.map((input, index) => (
              <kbd key={index}>{input}</kbd>
            ))}
            {game.message && <span class="muted">The machine says: {game.message}</span>}
          </p>
          <BoardPair
            kind={kind}
            program={game.actual}
            machine={{ board: game.expected }}
            differs={differs ?? undefined}
            revealed
          />
        </>
      )}
      {advice && <p class="lab-advice">{advice}</p>}
    </section>
  );
}

function Tally({ lab: { judged, finished, checks, mistakes } }: { lab: LabTally }): VNode {
  const few = checks.length <= MOST_IN_TWO_COLUMNS;
  return (
    <>
      <div class="lab-top">
        <p class="lab-finished" style={{ "--passing": finished / judged }}>
          <b>
            {finished} <small>of {judged}</small>
          </b>
          {finished === 1 ? "passes" : "pass"} every check
        </p>
        {mistakes.length === 0 ? (
          <p class="lab-clear">Nothing left to mend.</p>
        ) : (
          <ol class="lab-mistakes" aria-label="The commonest mistakes">
            {mistakes.slice(0, MISTAKES_SHOWN).map(({ mistake, students }) => (
              <li key={mistake}>
                <b>{students}</b> {capitalised(mistake)}
              </li>
            ))}
          </ol>
        )}
      </div>
      <ul
        class="lab-checks"
        aria-label="How many pass each check"
        style={{ "--rows": Math.ceil(checks.length / (few ? 2 : 3)) }}
        data-few={few}
      >
        {checks.map(({ name, passed }) => (
          <li key={name} style={{ "--passing": passed / judged }} data-all={passed === judged}>
            <span>{name}</span> <b>{passed === judged ? "✓ all" : passed}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A lab, with no names: how many pass each check, the commonest mistakes, or the example that the host has put up. */
export function LabScreen({ view, round }: RoundProps): VNode {
  const { lab } = view;
  return (
    <div class="lab">
      {lab?.shown ? (
        <Example kind={round.kind} shown={lab.shown} />
      ) : lab?.judged ? (
        <Tally lab={lab} />
      ) : round.endedAt === null ? (
        <div class="lobby">
          <JoinCode view={view} />
          <h2>Join on your laptop, and run the command on your page.</h2>
        </div>
      ) : (
        <p class="muted waiting">Nobody sent a result.</p>
      )}
    </div>
  );
}
