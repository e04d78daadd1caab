import "./presenter.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassView } from "../../../../shared/classroom.ts";
import type { LessonNotes, LessonView } from "../../../../shared/lesson.ts";
import { urlOf } from "../../../browser/navigation.ts";
import { Page } from "../../../components/Page.tsx";
import { useGameSession } from "../../../game/session/session.ts";
import type { RoundProps } from "../../class-session.ts";
import { useRoomFeed } from "../../panes/room.ts";
import { BlankButton, LessonKeys, Place } from "../lessons/LessonKeys.tsx";
import { Outline } from "../lessons/Outline.tsx";
import type { HostProps } from "../parts/parts.tsx";
import { AskButton } from "../questions/AskButton.tsx";
import { usePointing } from "../rounds/Presenting.tsx";
import { LoopbackWarning } from "../settings/Reach.tsx";
import { Activity } from "./Activity.tsx";
import { Preview } from "./Preview.tsx";

const MINUTE_MS = 60_000;

function Clock(): VNode {
  const [now, setNow] = useState(new Date());
  useEffect(() => {
    const timer = setTimeout(() => setNow(new Date()), MINUTE_MS - (now.getTime() % MINUTE_MS));
    return () => clearTimeout(timer);
  }, [now]);
  return <time>{now.toLocaleTimeString([], { timeStyle: "short" })}</time>;
}

/** Under the preview while the room watches a game. Shift and an arrow points at its squares. */
function GameActivity(props: RoundProps): VNode {
  const shown = useRoomFeed(useGameSession(props.round.game ?? ""), props.round).shown.value;
  usePointing(props, shown);
  return <Activity {...props} shown={shown} />;
}

function statusOf({ lesson, host, settings }: ClassView): string | null {
  if (host?.lesson?.lookingBack) return "The room is looking back. Nothing has been undone.";
  if (settings.frozen) return "Play is frozen: nobody can move or answer.";
  return lesson?.offScript ? "You are off the script." : null;
}

function Note({ view, notes: { note } }: { view: ClassView; notes: LessonNotes }): VNode {
  const status = statusOf(view);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls, by keyboard too
    <section class="presenter-note" aria-labelledby="note" tabIndex={0} key={view.lesson?.at}>
      {status && <p class="notice warn">{status}</p>}
      <h2 id="note">Your note</h2>
      {view.lesson?.at === 0 ? (
        <>
          <p>
            Open the projector, let the room join, and press Next. A clicker or the arrow keys work here and
            on this browser's projector page.
          </p>
          <LoopbackWarning view={view} />
        </>
      ) : (
        <p class={note ? undefined : "muted"}>{note ?? "This step has none."}</p>
      )}
    </section>
  );
}

function ComingUp({ notes: { next } }: { notes: LessonNotes }): VNode {
  return (
    <section class="presenter-next" aria-labelledby="coming-up">
      <h2 id="coming-up">Coming up</h2>
      <p>
        {next?.does && <b>{next.does}</b>} {next ? next.say : "That was the last step."}
      </p>
    </section>
  );
}

interface PresenterProps extends HostProps {
  lesson: LessonView;
  notes: LessonNotes;
  onLeave: () => void;
}

/** The host's page while a lesson runs. */
export function Presenter({ lesson, notes, onLeave, ...props }: PresenterProps): VNode {
  const { view } = props;
  const header = (
    <>
      <h1>{lesson.title}</h1>
      <Place lesson={lesson} />
      <Clock />
    </>
  );
  return (
    <Page title={`Hosting ${view.title ?? view.class}`} header={header} class="host presenter">
      {view.round?.game ? (
        <GameActivity {...props} round={view.round} />
      ) : (
        <Activity {...props} shown={null} />
      )}
      <Preview view={view} />
      <div class="presenter-script">
        <Note view={view} notes={notes} />
        <ComingUp notes={notes} />
      </div>
      <div class="presenter-tools">
        <AskButton {...props} />
        <Outline {...props} />
        <BlankButton {...props} />
        <a class="button" href={urlOf(`class/${view.class}`)} target="_blank" rel="noreferrer">
          Open the projector
        </a>
        <button type="button" onClick={onLeave}>
          All controls
        </button>
      </div>
      <LessonKeys {...props} />
    </Page>
  );
}
