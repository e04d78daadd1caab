import "../classroom/classroom.css";
import "../classroom/projector/projector.css";
import "../classroom/projector/room.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { BallotResult } from "../../shared/classroom.ts";
import type { Kind, View } from "../../shared/game.ts";
import { showsMap } from "../../shared/panes.ts";
import { Bars } from "../classroom/Bars.tsx";
import { Panes, panesFor } from "../classroom/panes/Panes.tsx";
import { PointerLabel } from "../classroom/panes/PointerLabel.tsx";
import { AskedFile } from "../classroom/questions/AskedFile.tsx";
import { type Asked, askedAt } from "../classroom/questions/asked.ts";
import { useQuestionOnBoard } from "../classroom/questions/on-board.ts";
import { QuestionCard } from "../classroom/questions/QuestionCard.tsx";
import { Entry } from "../classroom/questions/wording.tsx";
import { shortName, tieText } from "../classroom/words.ts";
import { GameStage } from "../game/GameStage.tsx";
import { GAMES } from "../games/index.ts";
import type { Slide } from "./slides.ts";
import type { OpenedGame } from "./unpack.ts";

const LEADING_VOTES = 5;

/** The reader gets to think before the answer and the tallies show. */
function askedOn({ ballot, revealed }: Slide): Asked | null {
  if (ballot?.purpose !== "prediction") return null;
  if (revealed) return askedAt(ballot, ballot.seq);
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

interface SlideProps {
  game: OpenedGame;
  slide: Slide;
  view: View;
  /** Whether to keep room for a caption, so that the board stays put. */
  captioned: boolean;
}

/** One moment, laid out as the projector had it. */
export function SlideView({ game, slide, view, captioned }: SlideProps): VNode {
  const { kind, history } = game;
  const feed = useMemo(() => ({ shown: signal(view), history, live: false }), [view]);
  const asked = askedOn(slide);
  const question = useQuestionOnBoard(asked, view);
  const turn = slide.ballot?.purpose === "vote" ? slide.ballot : null;
  const pointer = slide.pointer ? { row: slide.pointer[0], col: slide.pointer[1] } : null;
  const entry = history.transitionAt(view.seq)?.entry ?? history.transitionAt(view.seq - 1)?.entry;
  const panes = panesFor(
    (slide.panes ?? ["board"]).filter((pane) => game.file || !showsMap(pane)),
    view,
  );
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
              <Panes panes={panes} view={view} board={board} feed={feed} file={file} pointer={pointer} />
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
        {captioned && (
          <p class="caption" role="status" data-long={true}>
            {slide.caption}
          </p>
        )}
      </div>
    </div>
  );
}
