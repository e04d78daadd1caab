import "../classroom/classroom.css";
import "./projector.css";
import type { VNode } from "preact";
import { Joining, NoSuchClass } from "../classroom/Absent.tsx";
import { useClassSession } from "../classroom/class-session.ts";
import { tidyCode } from "../classroom/code.ts";
import { useAwake } from "../classroom/projector/awake.ts";
import { Lobby } from "../classroom/projector/Lobby.tsx";
import { RaceScreen } from "../classroom/projector/RaceScreen.tsx";
import { StageScreen } from "../classroom/projector/StageScreen.tsx";
import { plural, roundTitle } from "../classroom/words.ts";
import { Page } from "../components/Page.tsx";
import { FullScreenButton, toggleFullScreen } from "../game/GameScreen.tsx";
import { useKeys } from "../keys.ts";
import type { PageProps } from "../navigation.ts";
import { PanelToggles } from "../panels/Panels.tsx";

export default function Projector({ id }: PageProps): VNode {
  const session = useClassSession(tidyCode(id), "projector");
  const view = session.view.value;
  useAwake();
  useKeys(({ key, repeat }) => {
    if (key === "f" && !repeat) toggleFullScreen();
    return key === "f";
  });
  if (session.failure.value) return <NoSuchClass code={session.code} />;
  if (!view) return <Joining />;

  const { round } = view;
  const Screen = round?.mode === "race" ? RaceScreen : StageScreen;
  const header = (
    <>
      <h1>{round ? roundTitle(round) : "Come aboard"}</h1>
      {round?.endedAt && <span class="badge warn">Round over</span>}
      {round && <span class="badge">{plural(view.students, "student")}</span>}
      <div class="row push">
        {round?.mode === "demo" && <PanelToggles only={["statechart", "console"]} />}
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
    </Page>
  );
}
