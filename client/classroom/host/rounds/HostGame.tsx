import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "../../../../shared/base/grid.ts";
import type { View } from "../../../../shared/game.ts";
import { isOver } from "../../../../shared/view.ts";
import { Icon } from "../../../components/Icon.tsx";
import BotControls from "../../../game/coach/BotControls.tsx";
import { GameStage } from "../../../game/GameStage.tsx";
import { ConsolePane } from "../../../game/panels/ConsolePane.tsx";
import type { Replay } from "../../../game/replay/replay.ts";
import { Timeline } from "../../../game/replay/Timeline.tsx";
import { type GameSession, useGameSession } from "../../../game/session/session.ts";
import { Sharing } from "../../../game/sharing/Sharing.tsx";
import { Statechart } from "../../../game/statechart/Statechart.tsx";
import { api } from "../../../net/api.ts";
import { Bars } from "../../Bars.tsx";
import { useVoteOverlay } from "../../ballots.ts";
import type { RoundProps } from "../../class-session.ts";
import { fileOrBoard } from "../../questions/AskedFile.tsx";
import { askedIn } from "../../questions/asked.ts";
import { useQuestionOnBoard } from "../../questions/on-board.ts";
import { LastTurn, Turnout } from "../../Vote.tsx";
import { AnswerSwitch, useAnswerView } from "../parts/answer-view.tsx";
import { Act, Fold } from "../parts/parts.tsx";
import { CloseTurn } from "./CloseTurn.tsx";
import { DemoControls } from "./DemoControls.tsx";
import { Pointed, Presenting, usePointing } from "./Presenting.tsx";
import { StartOver } from "./StartOver.tsx";
import { useSharedReplay } from "./shared-replay.ts";
import { VoteLength } from "./VoteLength.tsx";

/** Loading and validating are a game's first two transitions. */
const FIRST_TURN = 2;

function Votes({ session, view, round }: RoundProps): VNode {
  return (
    <>
      <Turnout session={session} view={view} />
      <CloseTurn session={session} view={view} />
      <VoteLength
        seconds={round.voteSeconds}
        onChange={(voteSeconds) => session.commands.send(() => ["PATCH", "/round", { voteSeconds }])}
      />
    </>
  );
}

interface RewindProps {
  game: GameSession;
  replay: Replay;
  now: View;
  /** Whether a question is open. Nothing is taken back until it has been revealed or withdrawn. */
  held: boolean;
}

/** Each makes a new game, to which the class moves. */
function Rewind({ game, replay, now, held }: RewindProps): VNode {
  const sequel = (path: string, body: object): Promise<void> =>
    api("POST", `api/games/${game.id}/${path}`, { body, token: game.token });
  return (
    <div class="stack">
      <Timeline replay={replay}>
        <Sharing view={replay.shown.value ?? now} live={replay.live} />
      </Timeline>
      {!replay.live && <p class="muted">The room sees this moment. Go back to live to play on.</p>}
      <fieldset class="row" disabled={held}>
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
      </fieldset>
    </div>
  );
}

/** A tap to point must not give the board the focus, or a clicker's next arrow would play. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** A running demo or crowd, with the host's controls. */
export function HostGame(props: RoundProps): VNode {
  const { session, view, round } = props;
  const game = useGameSession(round.game ?? "", session.token);
  const replay = useSharedReplay(session, round, game);
  const shown = replay.shown.value;
  const now = game.view.value;
  const answer = useAnswerView(session, shown);
  const votes = useVoteOverlay(view);
  const demo = round.mode === "demo";
  const held = demo && view.ballot !== null;
  const playing = !isOver(now?.state ?? "");
  // A lesson has gone back to a game that the class has left. It can be shown, not played.
  const left = round.game !== view.host?.rounds.at(-1)?.game;
  const [cursor, setCursor] = useState<Square | null>(null);
  const asked = askedIn(view, shown);
  const question = useQuestionOnBoard(asked, shown);
  const pointing = usePointing(props, shown);
  if (!shown || !now) return <p class="muted">{game.failure.value?.message ?? "Finding the game…"}</p>;

  return (
    <div class="host-game">
      {/* In a lesson the arrows are the clicker's, and play only while the board has the focus. */}
      <section
        class="stack host-board"
        aria-label="Board"
        tabIndex={view.lesson ? 0 : undefined}
        onMouseDown={keepFocus}
      >
        <GameStage
          key={shown.game}
          view={shown}
          board={answer.board}
          overlay={replay.live ? votes : undefined}
          cursor={cursor}
          arrange={fileOrBoard(asked)}
          {...question}
          {...pointing.input}
        />
        <Pointed view={shown} pointing={pointing} />
      </section>
      <div class="stack host-controls">
        {now.error && !view.lesson && (
          <p class="notice">The room saw validating refuse this map. Start a new round to go on.</p>
        )}
        {demo && !left && (
          <DemoControls {...props} game={game} now={now} live={replay.live} onAim={setCursor} />
        )}
        {!demo && playing && !left && <Votes {...props} />}
        <Presenting {...props} now={now} />
        {playing && <AnswerSwitch kind={now.kind} answer={answer} />}
        {!demo && <LastTurn kind={round.kind} view={view} />}
        {!demo && <Bars kind={round.kind} tally={view.ballot?.tally?.slice(0, 3) ?? []} />}
      </div>
      <div class="stack host-past">
        {now.error || left ? (
          <Timeline replay={replay} />
        ) : (
          <Rewind game={game} replay={replay} now={now} held={held} />
        )}
        {demo && !left && (
          <fieldset disabled={held}>
            {/* A new `key` resets the controls, which clears a refusal that a freeze caused. */}
            <BotControls key={view.settings.frozen} view={now} token={session.token ?? ""} />
          </fieldset>
        )}
        <Fold title="Statechart and console">
          <Statechart feed={replay} />
          <ConsolePane feed={replay} />
        </Fold>
      </div>
    </div>
  );
}
