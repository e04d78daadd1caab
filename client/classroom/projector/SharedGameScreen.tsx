import "./room.css";
import type { VNode } from "preact";
import { sizeOf } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
import { isOver } from "../../../shared/view.ts";
import { GameStage } from "../../game/GameStage.tsx";
import { useRecentPast } from "../../game/session/recent-past.ts";
import { type GameFeed, useGameSession } from "../../game/session/session.ts";
import { GAMES } from "../../games/index.ts";
import { Bars } from "../Bars.tsx";
import { useVoteOverlay } from "../ballots.ts";
import type { RoundProps } from "../class-session.ts";
import { Caption } from "../panes/Caption.tsx";
import { Panes, panesFor } from "../panes/Panes.tsx";
import { PointerLabel } from "../panes/PointerLabel.tsx";
import { pointedSquare, useRoomFeed, useRoundFile } from "../panes/room.ts";
import { shownCode } from "../panes/shown-code.ts";
import { AskedFile } from "../questions/AskedFile.tsx";
import { askedIn } from "../questions/asked.ts";
import { panesAsked, useQuestionOnBoard } from "../questions/on-board.ts";
import { QuestionCard } from "../questions/QuestionCard.tsx";
import { Entry } from "../questions/wording.tsx";
import { LastTurn, Turnout } from "../Vote.tsx";
import { JoinCard } from "./JoinStrip.tsx";
import { FrozenBanner } from "./Split.tsx";

const LEADING_VOTES = 5;

/** A board with up to this many columns to a row leaves room at its side. */
const NARROW_BOARD = 1.3;

/** What the host typed for this turn. It stays up through all of the turn's transitions. */
function LastEntry({ feed }: { feed: GameFeed }): VNode | null {
  useRecentPast(feed);
  const seq = feed.shown.value?.seq ?? 0;
  const entry = feed.history.transitionAt(seq)?.entry ?? feed.history.transitionAt(seq - 1)?.entry;
  if (entry === undefined) return null;
  return (
    <p class="room-entry">
      Entered <Entry text={entry} />
    </p>
  );
}

function VoteCard({ session, view, round }: RoundProps): VNode {
  return (
    <section class="card stack side-card asking" aria-label="Vote">
      <h2 class="question">{GAMES[round.kind].voting?.question ?? "What is our move?"}</h2>
      <Turnout session={session} view={view} />
      <Bars kind={round.kind} tally={view.ballot?.tally?.slice(0, LEADING_VOTES) ?? []} />
      <LastTurn kind={round.kind} view={view} />
    </section>
  );
}

/** In the headline, an error's message leaves the panes to show where it is. */
function withError(view: View): View {
  return view.error ? { ...view, verdict: view.error.message } : view;
}

/** A demo or a crowd: one game that the whole room watches, in the panes that the host has chosen. */
export function SharedGameScreen(props: RoundProps): VNode {
  const { session, view, round } = props;
  const game = useGameSession(round.game ?? "");
  const feed = useRoomFeed(game, round);
  const file = useRoundFile(session, round);
  const votes = useVoteOverlay(view);
  const shown = feed.shown.value;
  const now = game.view.value;
  const asked = askedIn(view, shown);
  const question = useQuestionOnBoard(asked, shown);
  if (!shown || !now || game.failure.value)
    return <p class="muted waiting">{game.failure.value && "The host has deleted this game."}</p>;

  const pointer = pointedSquare(round);
  const { panes: wanted, code } = panesAsked(round.panes, asked, shownCode(view));
  const panes = panesFor(wanted, now);
  const voting = round.mode === "crowd" && round.endedAt === null && !isOver(now.state);
  const { rows, cols } = sizeOf(now.board);
  const spare = !code && panes.join() === "board" && cols <= rows * NARROW_BOARD;
  const inviting = !view.settings.locked && !asked && (voting || spare);
  return (
    <div class="room">
      <FrozenBanner view={view} />
      <GameStage
        key={shown.game}
        view={withError(shown)}
        overlay={feed.live ? votes : undefined}
        pointer={pointer}
        lead={!view.ballot && !question.moment && <LastEntry feed={feed} />}
        {...question}
        arrange={(board) => (
          <div class="room-floor">
            {asked?.file ? (
              <AskedFile asked={asked} />
            ) : (
              <Panes
                panes={panes}
                code={code}
                view={shown}
                board={board}
                feed={feed}
                file={file}
                pointer={pointer}
              />
            )}
            {(inviting || voting || asked) && (
              <div class="room-side">
                {inviting && <JoinCard view={view} />}
                {voting && <VoteCard {...props} />}
                {asked && <QuestionCard game={shown} asked={asked} students={session.here} />}
              </div>
            )}
          </div>
        )}
      />
      <div class="room-foot">
        <PointerLabel view={shown} square={pointer} />
        {round.mode === "crowd" && !voting && <LastTurn kind={round.kind} view={view} />}
        <Caption view={view} />
      </div>
    </div>
  );
}
