import "../classroom.css";
import "./projector.css";
import type { VNode } from "preact";
import { plural } from "../../../shared/base/words.ts";
import { shortcutOf, useKeys } from "../../browser/keys.ts";
import type { PageProps } from "../../browser/navigation.ts";
import { Page } from "../../components/Page.tsx";
import { FullScreenButton, toggleFullScreen } from "../../game/GameScreen.tsx";
import { Joining, NoSuchClass } from "../Absent.tsx";
import { useClassSession } from "../class-session.ts";
import { useClicker } from "../clicker.ts";
import { tidyCode } from "../code.ts";
import { Caption } from "../panes/Caption.tsx";
import { roundTitle } from "../words.ts";
import { useAwake } from "./awake.ts";
import { JoinStrip } from "./JoinStrip.tsx";
import { Lobby } from "./Lobby.tsx";
import { ProgramScreen } from "./ProgramScreen.tsx";
import { RaceScreen } from "./RaceScreen.tsx";
import { SharedGameScreen } from "./SharedGameScreen.tsx";

export default function Projector({ id }: PageProps): VNode {
  const session = useClassSession(tidyCode(id), "projector");
  const view = session.view.value;
  const clicker = useClicker(session);
  useAwake();
  useKeys((event) => {
    const wanted = shortcutOf(event) === "f";
    if (wanted && !event.repeat) toggleFullScreen();
    return wanted;
  });
  if (session.failure.value) return <NoSuchClass code={session.code} />;
  if (!view) return <Joining />;

  const { round } = view;
  const Screen = round?.mode === "race" ? RaceScreen : round?.program ? ProgramScreen : SharedGameScreen;
  const header = (
    <>
      <h1>
        {round ? roundTitle(round) : (view.title ?? (view.lesson?.at ? view.lesson.title : "Come aboard"))}
      </h1>
      {round?.endedAt && <span class="badge warn">Round over</span>}
      {round?.lenient && <span class="badge warn">File read leniently</span>}
      {typeof round?.showing === "number" && <span class="badge">Paused</span>}
      {round && <span class="badge">{plural(view.students, "student")}</span>}
      {/* The cause could quote a step that is still to come. */}
      {clicker.trouble.value && (
        <span class="badge warn" role="alert">
          That press did not go through
        </span>
      )}
      <div class="row push">
        {round && round.mode !== "race" && <JoinStrip view={view} />}
        <FullScreenButton />
      </div>
    </>
  );
  return (
    <Page title={`Projector ${view.class}`} header={header} class="wide projector">
      {round ? (
        <Screen key={round.number} session={session} view={view} round={round} />
      ) : (
        <Lobby session={session} view={view} />
      )}
      {!round?.game && <Caption view={view} />}
    </Page>
  );
}
