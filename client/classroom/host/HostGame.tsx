import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { View } from "../../../shared/game.ts";
import { isOver } from "../../../shared/view.ts";
import { useAction } from "../../components/action.ts";
import { Icon } from "../../components/Icon.tsx";
import { Controls, EntryNotice } from "../../game/Controls.tsx";
import BotControls from "../../game/coach/BotControls.tsx";
import { GameStage } from "../../game/GameStage.tsx";
import { useBoardInput } from "../../game/input.ts";
import { ConsolePane } from "../../game/panels/ConsolePane.tsx";
import type { Replay } from "../../game/replay/replay.ts";
import { Timeline } from "../../game/replay/Timeline.tsx";
import { type GameSession, useGameSession } from "../../game/session/session.ts";
import { Statechart } from "../../game/statechart/Statechart.tsx";
import { GAMES } from "../../games/index.ts";
import { api } from "../../net/api.ts";
import { Bars } from "../Bars.tsx";
import { revealed, useVoteOverlay } from "../ballots.ts";
import type { RoundProps } from "../class-session.ts";
import { Question, Reveal } from "../Prediction.tsx";
import { Trouble } from "../Trouble.tsx";
import { LastTurn, Turnout } from "../Vote.tsx";
import { AnswerSwitch, useAnswerView } from "./answer-view.tsx";
import { Pointed, Presenting, usePointing } from "./Presenting.tsx";
import { Act, Fold } from "./parts.tsx";
import { StartOver } from "./StartOver.tsx";
import { useSharedReplay } from "./shared-replay.ts";
import { VoteLength } from "./VoteLength.tsx";

/** Loading and validating are a game's first two transitions. */
const FIRST_TURN = 2;

/** Outlives the component, or a look at another tab would turn the next question into a move. */
const predictFirst = signal(false);

function Predictions({ session, view, round, game }: RoundProps & { game: GameSession }): VNode | null {
  const { ballot, students } = view;
  const result = revealed(view, game.view.value);
  if (!ballot) return result && <Reveal kind={round.kind} result={result} />;
  return (
    <section class="stack asked" aria-label="Prediction">
      <Question entry={ballot.entry ?? ""} />
      <p>
        {students > 0 ? `${ballot.answers} of ${students} answered` : "No phones: ask for a show of hands."}
      </p>
      <div class="row">
        <Act class="primary" run={() => session.call("POST", "/ballot/close", { ballot: ballot.id })}>
          Reveal
        </Act>
        <Act run={() => session.call("DELETE", "/ballot")}>Withdraw</Act>
      </div>
    </section>
  );
}

function Votes({ session, view, round }: RoundProps): VNode {
  const { ballot } = view;
  const timing = useAction();
  return (
    <>
      <Turnout session={session} view={view} />
      <Act
        class="primary large"
        disabled={!ballot?.answers || view.settings.frozen}
        run={() => session.call("POST", "/ballot/close", { ballot: ballot?.id })}
      >
        Close the turn
      </Act>
      <VoteLength
        seconds={round.voteSeconds}
        onChange={(voteSeconds) => timing.run(() => session.call("PATCH", "/round", { voteSeconds }))}
      />
      <Trouble error={timing.error} />
    </>
  );
}

/** Each makes a new game, to which the class moves. */
function Rewind({ game, replay, now }: { game: GameSession; replay: Replay; now: View }): VNode {
  const sequel = (path: string, body: object): Promise<void> =>
    api("POST", `api/games/${game.id}/${path}`, { body, token: game.token });
  return (
    <div class="stack">
      <Timeline replay={replay} />
      {!replay.live && <p class="muted">The room sees this moment. Go back to live to play on.</p>}
      <div class="row">
        {replay.live ? (
          <Act
            class="small"
            disabled={now.seq <= FIRST_TURN}
            run={() => sequel("branch", { seq: now.seq - 1 })}
          >
            <Icon name="back" />
            Take back a move
          </Act>
        ) : (
          <Act class="small primary" run={() => sequel("branch", { seq: Math.max(FIRST_TURN, replay.seq) })}>
            <Icon name="branch" />
            Branch from here
          </Act>
        )}
        <StartOver kind={now.kind} again={(body) => sequel("again", body)} />
      </div>
    </div>
  );
}

/** A running demo or crowd, with the host's controls. */
export function HostGame(props: RoundProps): VNode {
  const { session, view, round } = props;
  const game = useGameSession(round.game ?? "", session.token);
  const replay = useSharedReplay(session, round, game);
  const shown = replay.shown.value;
  const now = game.view.value;
  const predicts = GAMES[round.kind].predictions !== undefined;
  const asking = predicts && predictFirst.value;
  const question = useAction();
  const answer = useAnswerView(session, shown);
  const votes = useVoteOverlay(view);
  const demo = round.mode === "demo";
  const playing = !isOver(now?.state ?? "");
  const steers = demo && playing && replay.live;
  const ask = (input: string): void => void question.run(() => session.call("POST", "/ballot", { input }));
  const enter = asking ? ask : game.enter;
  const { cursor } = useBoardInput(shown, steers ? enter : null);
  const pointing = usePointing(props, shown);
  if (!shown || !now) return <p class="muted">{game.failure.value?.message ?? "Finding the game…"}</p>;

  return (
    <div class="host-game">
      <div class="stack host-board">
        <GameStage
          key={shown.game}
          view={shown}
          board={answer.board}
          overlay={replay.live ? votes : undefined}
          cursor={cursor}
          {...pointing.input}
        />
        <Pointed view={shown} pointing={pointing} />
      </div>
      <div class="stack host-controls">
        {now.error && (
          <p class="notice">The room saw validating refuse this map. Start a new round to go on.</p>
        )}
        {demo && view.ballot && <Predictions {...props} game={game} />}
        {demo && playing && (
          <fieldset class="stack" disabled={!steers}>
            <Controls kind={now.kind} enter={enter} action={asking ? "Ask" : undefined} />
            {predicts && (
              <label class="check switch">
                <input
                  type="checkbox"
                  checked={asking}
                  onChange={() => {
                    predictFirst.value = !asking;
                  }}
                />
                Ask the class to predict first
              </label>
            )}
          </fieldset>
        )}
        <EntryNotice session={game} />
        <Trouble error={question.error} />
        {!demo && playing && <Votes {...props} />}
        <Presenting {...props} now={now} />
        {playing && <AnswerSwitch kind={now.kind} answer={answer} />}
        {demo && !view.ballot && <Predictions {...props} game={game} />}
        {!demo && <LastTurn kind={round.kind} view={view} />}
        {!demo && <Bars kind={round.kind} tally={view.ballot?.tally?.slice(0, 3) ?? []} />}
      </div>
      <div class="stack host-past">
        {now.error ? <Timeline replay={replay} /> : <Rewind game={game} replay={replay} now={now} />}
        {demo && <BotControls view={now} token={session.token ?? ""} />}
        <Fold title="Statechart and console">
          <Statechart feed={replay} />
          <ConsolePane feed={replay} />
        </Fold>
      </div>
    </div>
  );
}
