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
import { CodeAlone } from "../panes/CodePane.tsx";
import { Panes } from "../panes/Panes.tsx";
import { PointerLabel } from "../panes/PointerLabel.tsx";
import { pointedSquare, useRoomFeed, useRoundFile } from "../panes/room.ts";
import { shownCode } from "../panes/shown-code.ts";
import { fileOrBoard } from "../questions/AskedFile.tsx";
import { askedIn } from "../questions/asked.ts";
import { choiceOf, useQuestionOnBoard } from "../questions/on-board.ts";
import { LastTurn, Turnout } from "../Vote.tsx";
import { Answering, Asking, Score } from "./Answering.tsx";
import { Receipt } from "./Receipt.tsx";

const LONGEST_CHOICE = 64;

/** A demo or a crowd on a student's own screen. */
export function Watching({ session, view, round: projected }: RoundProps): VNode {
  const { ballot } = view;
  const game = useGameSession(projected.game ?? "");
  const voting =
    projected.mode === "crowd" && projected.endedAt === null && !isOver(game.view.value?.state ?? "");
  // Whoever is asked for a tap must see the board that it is for, even while the projector looks back.
  const stays = projected.showing !== null && (voting || (ballot !== null && !ballot.closed));
  const round = stays ? { ...projected, showing: null, pointer: null } : projected;
  const feed = useRoomFeed(game, round);
  const file = useRoundFile(session, round);
  const shown = feed.shown.value;
  const pointer = pointedSquare(round);
  const own = voting ? session.choiceIn(ballot?.id) : null;
  const vote = (choice: string): void => session.vote(ballot?.id, choice.slice(0, LONGEST_CHOICE));
  const asked = askedIn(view, shown);
  const onBoard = asked !== null && !asked.options;
  const taps = onBoard && asked.phase === "open";
  const picks = (voting || taps) && !view.settings.frozen;
  const input = useBoardInput(shown, picks ? vote : null, taps ? choiceOf : undefined);
  const question = useQuestionOnBoard(asked, shown, session.choiceIn(asked?.id));
  const over = !ballot && (round.endedAt !== null || isOver(shown?.state ?? ""));
  const overlay = useVoteOverlay(view, own);
  if (!shown) return <p class="muted">{game.failure.value?.message ?? "Finding the game…"}</p>;
  const code = voting || asked?.file ? undefined : shownCode(view);
  const chosen = code ? round.panes.slice(0, code.beside ? 1 : 0) : round.panes;
  const mapPanes = asked?.file || voting ? [] : chosen.filter(showsMap);
  // The options of a question about the code come straight after it, and the game after them.
  const codeFirst = code && asked?.ask === "choice";
  const panesOf = (panes: typeof mapPanes): VNode => (
    <Panes panes={panes} view={shown} feed={feed} file={file} pointer={pointer} />
  );
  // The top of a phone has room for one of the things that the projector shows.
  const above = onBoard || shown.error || chosen.includes("board") ? [] : mapPanes.slice(0, 1);
  const below = mapPanes.slice(above.length);
  const { Buttons } = GAMES[round.kind];
  return (
    <>
      <div
        class="seat-round"
        data-mode={round.mode}
        data-asked={asked ? (onBoard ? "square" : "options") : undefined}
        data-code={code && (codeFirst ? "first" : "after")}
        data-means={ballot?.id}
      >
        {asked && <Asking view={view} asked={asked} />}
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
          {codeFirst && <CodeAlone code={code} />}
          {asked && <Answering session={session} view={view} asked={asked} />}
          {over && <Score seat={session.seat.value} />}
          <PointerLabel view={shown} square={pointer} />
          {!asked && <Caption view={view} />}
          {code && !codeFirst && <CodeAlone code={code} />}
          {below.length > 0 && panesOf(below)}
          {round.mode === "demo" && !asked && !code && mapPanes.length === 0 && <ConsolePane feed={feed} />}
          {voting && (
            <>
              <Turnout session={session} view={view} />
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
      <Receipt session={session} view={view} asked={asked} voting={voting} />
    </>
  );
}
