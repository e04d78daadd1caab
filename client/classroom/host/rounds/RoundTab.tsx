import "./round-tab.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { storedForTab } from "../../../browser/storage.ts";
import type { RoundProps } from "../../class-session.ts";
import { handedMap } from "../../handed-map.ts";
import { askedIn } from "../../questions/asked.ts";
import { roundTitle } from "../../words.ts";
import { LessonChooser } from "../lessons/LessonChooser.tsx";
import { Act, type HostProps, Opener } from "../parts/parts.tsx";
import { AskButton } from "../questions/AskButton.tsx";
import { QuestionControls } from "../questions/QuestionControls.tsx";
import { RoundGames } from "../results/Results.tsx";
import type { OpenStudent } from "../roster/StudentList.tsx";
import { Invitation } from "../settings/ClassTools.tsx";
import { FreezeButton } from "./FreezeButton.tsx";
import { HostGame } from "./HostGame.tsx";
import { HostLab } from "./HostLab.tsx";
import { HostProgram } from "./HostProgram.tsx";
import { HostRace } from "./HostRace.tsx";
import { NewRound } from "./NewRound.tsx";

function RoundActions({ session, view, round }: RoundProps): VNode {
  const end = (): Promise<void> => session.call("POST", "/round/end");
  return (
    <div class="row round-actions">
      {round.mode === "demo" && <AskButton session={session} view={view} class="small" />}
      {round.mode !== "lab" && <FreezeButton session={session} view={view} />}
      <Opener label="New round" title="End this round and start another" class="small">
        {(close) => <NewRound session={session} view={view} onStarted={close} />}
      </Opener>
      <Opener label="End round" title={`End round ${round.number}?`} class="small">
        {(close) => (
          <>
            <p>
              {round.mode === "lab"
                ? "It takes no more results. Those that were sent stay."
                : "Its games stop where they are, and cannot be resumed. Results and replays stay."}
            </p>
            <div class="row">
              <Act class="primary" run={end}>
                End the round
              </Act>
              <button type="button" onClick={close}>
                Play on
              </button>
            </div>
          </>
        )}
      </Opener>
    </div>
  );
}

/** The server's warning about this round's map, until the host has read it. */
function Warning({ view, round }: RoundProps): VNode | null {
  const subject = `${view.class}:${round.number}`;
  const [read, setRead] = useState(storedForTab.get("warned") === subject);
  if (read || !view.host?.warning) return null;
  function dismiss(): void {
    storedForTab.set("warned", subject);
    setRead(true);
  }
  return (
    <p class="notice warn look-up">
      {view.host.warning}
      <button type="button" class="small" onClick={dismiss}>
        OK
      </button>
    </p>
  );
}

function Round({ onOpen, ...props }: RoundProps & { onOpen: OpenStudent }): VNode {
  const { view, round } = props;
  const running = round.endedAt === null;
  const current = round.number === view.host?.rounds.at(-1)?.number;
  return (
    <section class="card stack" aria-labelledby="round">
      <div class="row round-head">
        <h2 id="round">{roundTitle(round)}</h2>
        {running && current ? (
          <RoundActions {...props} />
        ) : (
          <span class="badge warn">{current ? "Round over" : "An earlier round"}</span>
        )}
      </div>
      {running && view.settings.frozen && <p class="notice warn">Play is frozen: nobody can move or vote.</p>}
      {running && handedMap() && <p class="notice">The editor's map is ready under “New round”.</p>}
      {running && <Warning {...props} />}
      {round.mode === "race" && <HostRace {...props} onOpen={onOpen} />}
      {round.mode === "lab" && <HostLab {...props} onOpen={onOpen} />}
      {round.game && running && (round.program ? <HostProgram {...props} /> : <HostGame {...props} />)}
      {round.game && !running && <RoundGames session={props.session} round={round} />}
    </section>
  );
}

/** The host's multiple-choice question, where there are no demo's controls to hold it. */
function OwnQuestion(props: HostProps): VNode | null {
  const { round } = props.view;
  const asked = askedIn(props.view, null);
  const inDemo = round?.mode === "demo" && round.endedAt === null && !round.program;
  if (!asked || inDemo) return null;
  return (
    <div class="card stack">
      <QuestionControls {...props} asked={asked} />
    </div>
  );
}

/** What the class is doing now, and the way to what it does next. */
export function RoundTab({ onOpen, ...props }: HostProps & { onOpen: OpenStudent }): VNode {
  const { round, lesson } = props.view;
  return (
    <>
      <OwnQuestion {...props} />
      {round ? (
        <Round key={round.number} {...props} round={round} onOpen={onOpen} />
      ) : (
        <Invitation {...props} />
      )}
      {!lesson && <LessonChooser session={props.session} />}
      {round?.endedAt !== null && (
        <section class="card stack" aria-labelledby="next-round">
          <div class="row">
            <h2 id="next-round">{round ? "Start the next round" : "Start a round"}</h2>
            <AskButton {...props} class="small push" />
          </div>
          <NewRound {...props} />
        </section>
      )}
    </>
  );
}
