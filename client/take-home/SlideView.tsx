import "../classroom/classroom.css";
import "../classroom/projector/projector.css";
import "../classroom/projector/room.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { BallotResult } from "../../shared/classroom.ts";
import type { Kind, View } from "../../shared/game.ts";
import { showsMap } from "../../shared/panes.ts";
import type { Slide } from "../../shared/recording.ts";
import { Bars } from "../classroom/Bars.tsx";
import { Panes, panesFor } from "../classroom/panes/Panes.tsx";
import { PointerLabel } from "../classroom/panes/PointerLabel.tsx";
import { GamelessRoom } from "../classroom/projector/GamelessRoom.tsx";
import { AskedFile } from "../classroom/questions/AskedFile.tsx";
import { type Asked, askedAt } from "../classroom/questions/asked.ts";
import { panesAsked, useQuestionOnBoard } from "../classroom/questions/on-board.ts";
import { QuestionCard } from "../classroom/questions/QuestionCard.tsx";
import { Entry } from "../classroom/questions/wording.tsx";
import { shortName, tieText } from "../classroom/words.ts";
import { GameStage } from "../game/GameStage.tsx";
import { GAMES } from "../games/index.ts";
import type { OpenedGame } from "./unpack.ts";

const LEADING_VOTES = 5;

/** The reader gets to think before the answer and the tallies show. */
function askedOn({ ballot, revealed, seq }: Slide): Asked | null {
  if (ballot?.purpose !== "prediction") return null;
  if (revealed) return askedAt(ballot, ballot.question?.ask === "choice" ? ballot.seq : seq);
  return { ...askedAt(ballot, ballot.after - 1), phase: "open", tally: [] };
}

function Turn({ kind, turn }: { kind: Kind; turn: BallotResult }): VNode {
  return (
    <section class="card stack side-card asking" aria-label="Vote">
      <h2 class="question">The class voted</h2>
      <Bars kind={kind} tally={turn.tally.slice(0, LEADING_VOTES)} />
      <p class="turnout">{tieText(kind, turn) ?? `It chose ${shortName(kind, turn.entry)}.`}</p>
    </section>
  );
}

interface GameSlideProps {
  game: OpenedGame;
  slide: Slide;
  view: View;
  caption: ComponentChildren;
}

function GameSlide({ game, slide, view, caption }: GameSlideProps): VNode {
  const { kind, history } = game;
  const feed = useMemo(() => ({ shown: signal(view), history, live: false }), [view]);
  const asked = askedOn(slide);
  const question = useQuestionOnBoard(asked, view);
  const turn = slide.ballot?.purpose === "vote" ? slide.ballot : null;
  const pointer = slide.pointer ? { row: slide.pointer[0], col: slide.pointer[1] } : null;
  const entry = history.transitionAt(view.seq)?.entry ?? history.transitionAt(view.seq - 1)?.entry;
  const chosen = (slide.panes ?? ["board"]).filter((pane) => game.file || !showsMap(pane));
  const { panes: wanted, code } = panesAsked(chosen, asked, slide.code);
  const panes = panesFor(wanted, view);
  const file = { value: game.file ?? null, fresh: true, error: null };
  return (
    <div class="room">
      <GameStage
        key={view.game}
        view={view.error ? { ...view, verdict: view.error.message } : view}
        overlay={turn ? GAMES[kind].voting?.overlay?.(turn.tally, turn.tied, null) : undefined}
        pointer={pointer}
        lead={
          entry !== undefined &&
          !question.moment && (
            <p class="room-entry">
              Entered <Entry text={entry} />
            </p>
          )
        }
        {...question}
        arrange={(board) => (
          <div class="room-floor">
            {asked?.file ? (
              <AskedFile asked={asked} />
            ) : (
              <Panes
                panes={panes}
                code={code}
                view={view}
                board={board}
                feed={feed}
                file={file}
                pointer={pointer}
              />
            )}
            {slide.ballot && (
              <div class="room-side">
                {asked && <QuestionCard game={view} asked={asked} />}
                {turn && <Turn kind={kind} turn={turn} />}
              </div>
            )}
          </div>
        )}
      />
      <div class="room-foot">
        <PointerLabel view={view} square={pointer} />
        {caption}
      </div>
    </div>
  );
}

interface SlideProps {
  games: readonly OpenedGame[];
  slide: Slide;
  /** Whether to keep room for a caption, so that the board stays put. */
  captioned: boolean;
}

/** One moment, laid out as the projector had it. */
export function SlideView({ games, slide, captioned }: SlideProps): VNode {
  const game = games[slide.game ?? -1];
  const view = useMemo(() => game?.history.viewAt(slide.seq), [slide]);
  const caption = captioned && (
    <p class="caption" role="status" data-long={true}>
      {slide.caption}
    </p>
  );
  if (game && view) return <GameSlide game={game} slide={slide} view={view} caption={caption} />;
  if (!slide.code && !slide.ballot) return <div class="room caption-alone">{caption}</div>;
  return <GamelessRoom code={slide.code} asked={askedOn(slide)} caption={caption} />;
}
