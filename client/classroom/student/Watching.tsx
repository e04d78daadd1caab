import type { VNode } from "preact";
import { showsMap } from "../../../shared/panes.ts";
import { isOver } from "../../../shared/view.ts";
import { EntryBox } from "../../game/Controls.tsx";
import { GameStage } from "../../game/GameStage.tsx";
import { useBoardInput } from "../../game/input.ts";
import { ConsolePane } from "../../game/panels/ConsolePane.tsx";
import { useGameSession } from "../../game/session/session.ts";
import { GAMES } from "../../games/index.ts";
import { useVoteOverlay } from "../ballots.ts";
import type { RoundProps } from "../class-session.ts";
import { Caption } from "../panes/Caption.tsx";
import { Panes } from "../panes/Panes.tsx";
import { PointerLabel } from "../panes/PointerLabel.tsx";
import { pointedSquare, useRoomFeed, useRoundFile } from "../panes/room.ts";
import { fileOrBoard } from "../questions/AskedFile.tsx";
import { askedIn } from "../questions/asked.ts";
import { choiceOf, useQuestionOnBoard } from "../questions/on-board.ts";
import { LastTurn, Turnout } from "../Vote.tsx";
import { choiceName } from "../words.ts";
import { Answering, Receipt, Score } from "./Answering.tsx";

const LONGEST_CHOICE = 64;

/** A demo or a crowd on a student's own screen. */
export function Watching(props: RoundProps): VNode {
  const { session, view, round } = props;
  const { ballot } = view;
  const game = useGameSession(round.game ?? "");
  const feed = useRoomFeed(game, round);
  const file = useRoundFile(session, round);
  const shown = feed.shown.value;
  const pointer = pointedSquare(round);
  const voting = round.mode === "crowd" && round.endedAt === null && !isOver(game.view.value?.state ?? "");
  const own = voting ? session.choiceIn(ballot?.id) : null;
  const vote = (choice: string): void => {
    if (ballot) session.vote(ballot.id, choice.slice(0, LONGEST_CHOICE));
  };
  const asked = askedIn(view, shown);
  const taps = asked?.phase === "open" && !asked.options;
  const picks = (voting || taps) && feed.live && !view.settings.frozen;
  const input = useBoardInput(shown, picks ? vote : null, taps ? choiceOf : undefined);
  const question = useQuestionOnBoard(asked, shown, session.choiceIn(asked?.id));
  const over = !ballot && (round.endedAt !== null || isOver(shown?.state ?? ""));
  const overlay = useVoteOverlay(view, own);
  if (!shown) return <p class="muted">{game.failure.value?.message ?? "Finding the game…"}</p>;
  const mapPanes = round.panes.filter(showsMap);
  const panesOf = (panes: typeof mapPanes): VNode => (
    <Panes panes={panes} view={shown} feed={feed} file={file} pointer={pointer} />
  );
  // The top of a phone has room for one of the things that the projector shows, and the caption.
  const above = asked || shown.error || round.panes.includes("board") ? [] : mapPanes.slice(0, 1);
  const below = ballot || asked?.file ? [] : mapPanes.slice(above.length);
  const { Buttons, voting: words } = GAMES[round.kind];
  return (
    <div class="seat-round" data-mode={round.mode} data-means={ballot?.id}>
      <GameStage
        key={shown.game}
        view={shown}
        overlay={feed.live ? overlay : undefined}
        pointer={pointer}
        arrange={above.length > 0 ? () => panesOf(above) : fileOrBoard(asked)}
        {...question}
        {...input}
      />
      <div class="stack seat-side">
        {over && <Score seat={session.seat.value} />}
        <PointerLabel view={shown} square={pointer} />
        <Caption view={view} />
        {below.length > 0 && panesOf(below)}
        {asked && <Answering {...props} asked={asked} />}
        {round.mode === "demo" && !asked && mapPanes.length === 0 && <ConsolePane feed={feed} />}
        {voting && (
          <>
            <Turnout session={session} view={view} />
            <Receipt
              session={session}
              chosen={own && choiceName(round.kind, own)}
              prompt={words?.prompt ?? "Type a move to vote for it."}
            />
            <fieldset class="controls" aria-label="Your vote" disabled={view.settings.frozen}>
              {Buttons ? (
                <Buttons enter={vote} chosen={own} />
              ) : (
                <EntryBox kind={round.kind} enter={vote} action="Vote" />
              )}
            </fieldset>
          </>
        )}
        {round.mode === "crowd" && <LastTurn kind={round.kind} view={view} />}
      </div>
    </div>
  );
}
