import type { VNode } from "preact";
import { isOver } from "../../../shared/view.ts";
import { GameStage } from "../../game/GameStage.tsx";
import { Panels } from "../../game/panels/Panels.tsx";
import { useRecentPast } from "../../game/session/recent-past.ts";
import { type GameSession, useGameSession } from "../../game/session/session.ts";
import { Statechart } from "../../game/statechart/Statechart.tsx";
import { GAMES } from "../../games/index.ts";
import { Bars } from "../Bars.tsx";
import { headlined, revealed, useVoteOverlay } from "../ballots.ts";
import type { RoundProps } from "../class-session.ts";
import { Entry, Question, Reveal } from "../Prediction.tsx";
import { LastTurn, Turnout } from "../Vote.tsx";
import { Split } from "./Split.tsx";

const LEADING_VOTES = 5;

type SideProps = RoundProps & { game: GameSession };

/** The console pane has it too, but in letters too small for the back row. */
function LastEntry({ game }: { game: GameSession }): VNode | null {
  useRecentPast(game);
  const seq = game.shown.value?.seq ?? 0;
  const entry = game.history.transitionAt(seq)?.entry ?? game.history.transitionAt(seq - 1)?.entry;
  if (entry === undefined) return null;
  return (
    <p class="card side-card last-entry">
      Entered <Entry text={entry} />
    </p>
  );
}

function DemoSide({ view, round, game }: SideProps): VNode {
  const { ballot, students } = view;
  const result = revealed(view, game.view.value);
  if (!ballot && !result) {
    return (
      <>
        <LastEntry game={game} />
        <Panels feed={game} only={game.shown.value?.error ? ["console"] : ["statechart", "console"]} />
      </>
    );
  }
  return (
    <section class="card stack side-card asking" aria-label="Prediction">
      <Question entry={ballot?.entry ?? result?.entry ?? ""} />
      {ballot && (
        <Bars kind={round.kind} tally={(ballot.options ?? []).map((option) => [option, 0])} counted={false} />
      )}
      {ballot && (
        <p class="turnout">
          {students === 0 ? (
            "Hands up!"
          ) : (
            <>
              <b>{ballot.answers}</b> of {students} answered
            </>
          )}
        </p>
      )}
      {!ballot && result && <Reveal kind={round.kind} result={result} />}
    </section>
  );
}

function CrowdSide({ session, view, round, game }: SideProps): VNode {
  if (round.endedAt !== null || isOver(game.view.value?.state ?? "")) {
    return (
      <>
        <div class="side-card">
          <LastTurn kind={round.kind} view={view} />
        </div>
        <Panels feed={game} only={["statechart", "console"]} />
      </>
    );
  }
  return (
    <section class="card stack side-card asking" aria-label="Vote">
      <h2 class="question">{GAMES[round.kind].voting?.question ?? "What is our move?"}</h2>
      <Turnout session={session} view={view} />
      <Bars kind={round.kind} tally={view.ballot?.tally?.slice(0, LEADING_VOTES) ?? []} />
      <LastTurn kind={round.kind} view={view} />
    </section>
  );
}

/** A demo or a crowd: one game that the whole room watches. */
export function SharedGameScreen(props: RoundProps): VNode {
  const { view, round } = props;
  const game = useGameSession(round.game ?? "");
  const overlay = useVoteOverlay(view);
  const shown = game.shown.value;
  const Side = round.mode === "demo" ? DemoSide : CrowdSide;
  return (
    <Split view={view} side={<Side {...props} game={game} />}>
      {shown && <GameStage key={shown.game} view={headlined(view, shown)} overlay={overlay} />}
      {/* With no board to show, the machine gets its space. */}
      {shown?.error && (
        <div class="card refusing">
          <Statechart feed={game} />
        </div>
      )}
      {game.failure.value && <p class="muted waiting">The host has deleted this game.</p>}
    </Split>
  );
}
