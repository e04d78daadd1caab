import type { VNode } from "preact";
import { plural } from "../../../shared/base/words.ts";
import type { BallotResult } from "../../../shared/classroom.ts";
import type { Kind } from "../../../shared/game.ts";
import { showsMap } from "../../../shared/panes.ts";
import { isOver } from "../../../shared/view.ts";
import { EntryBox } from "../../game/Controls.tsx";
import { GameStage } from "../../game/GameStage.tsx";
import { useBoardInput } from "../../game/input.ts";
import { ConsolePane } from "../../game/panels/ConsolePane.tsx";
import { type GameFeed, useGameSession } from "../../game/session/session.ts";
import { GAMES } from "../../games/index.ts";
import { headlined, revealed, useVoteOverlay } from "../ballots.ts";
import type { ClassSession, RoundProps } from "../class-session.ts";
import { Entry, Question, Reveal } from "../Prediction.tsx";
import { Caption } from "../panes/Caption.tsx";
import { Panes } from "../panes/Panes.tsx";
import { PointerLabel } from "../panes/PointerLabel.tsx";
import { pointedSquare, useRoomFeed, useRoundFile } from "../panes/room.ts";
import { LastTurn, Turnout } from "../Vote.tsx";
import { choiceName } from "../words.ts";

const LONGEST_CHOICE = 64;

/** Says whether the server has this student's answer. */
function Receipt({ session, kind, prompt }: { session: ClassSession; kind: Kind; prompt: string }): VNode {
  const choice = session.choiceIn(session.view.value?.ballot?.id);
  const refusal = session.refusal.value;
  const sending = session.unconfirmed.value !== null;
  const tone = refusal ? "warn" : choice && !sending ? "good" : "";
  const receipt =
    choice && `${sending ? "Sending" : "Counted"}: ${choiceName(kind, choice)}. You can change it.`;
  return (
    <p class={`notice receipt ${tone}`} role="status">
      {refusal ?? receipt ?? prompt}
    </p>
  );
}

function Marked({ session, round, result }: RoundProps & { result: BallotResult }): VNode {
  const own = session.seat.value?.answer?.ballot === result.id ? session.seat.value.answer.choice : null;
  const right = own === result.answer;
  const score = session.seat.value?.predictionsRight ?? 0;
  return (
    <section class="stack" aria-label="Prediction">
      <p class={`notice mark ${right ? "good" : own ? "bad" : ""}`} role="status">
        <b>{right ? "You were right!" : own ? "Not this time." : "No answer from you."}</b>{" "}
        <Entry text={result.entry} /> gave “{choiceName(round.kind, result.answer ?? "")}”.{" "}
        {score > 0 && `${plural(score, "point")} this round.`}
      </p>
      <Reveal kind={round.kind} result={result} own={own} />
    </section>
  );
}

function Predicting(props: RoundProps & { game: GameFeed }): VNode {
  const { session, view, round, game } = props;
  const { ballot } = view;
  const result = revealed(view, game.shown.value);
  if (!ballot) return result ? <Marked {...props} result={result} /> : <ConsolePane feed={game} />;
  const chosen = session.choiceIn(ballot.id);
  return (
    <section class="stack" aria-label="Prediction">
      <div role="status">
        <Question entry={ballot.entry ?? ""} />
      </div>
      <fieldset class="choices" aria-label="Your prediction" disabled={view.settings.frozen}>
        {ballot.options?.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === chosen}
            onClick={() => session.vote(ballot.id, option)}
          >
            {choiceName(round.kind, option)}
          </button>
        ))}
      </fieldset>
      <Receipt kind={round.kind} session={session} prompt="Pick one before the host reveals it." />
    </section>
  );
}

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
  const input = useBoardInput(shown, voting && feed.live && !view.settings.frozen ? vote : null);
  const overlay = useVoteOverlay(view, own);
  if (!shown) return <p class="muted">{game.failure.value?.message ?? "Finding the game…"}</p>;
  const mapPanes = round.panes.filter(showsMap);
  const { Buttons, voting: words } = GAMES[round.kind];
  return (
    <div class="seat-round" data-mode={round.mode}>
      <GameStage
        key={shown.game}
        view={headlined(view, shown)}
        overlay={feed.live ? overlay : undefined}
        pointer={pointer}
        {...input}
      />
      <div class="stack seat-side">
        <PointerLabel view={shown} square={pointer} />
        <Caption view={view} />
        {!ballot && mapPanes.length > 0 && (
          <Panes panes={mapPanes} view={shown} feed={feed} file={file} pointer={pointer} />
        )}
        {round.mode === "demo" && <Predicting {...props} game={feed} />}
        {voting && (
          <>
            <Turnout session={session} view={view} />
            <Receipt
              kind={round.kind}
              session={session}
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
