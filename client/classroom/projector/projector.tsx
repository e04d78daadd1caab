import "../classroom.css";
import "./projector.css";
import type { VNode } from "preact";
import { plural } from "../../../shared/base/words.ts";
import type { ClassView } from "../../../shared/classroom.ts";
import { shortcutOf, useKeys } from "../../browser/keys.ts";
import type { PageProps } from "../../browser/navigation.ts";
import { Page } from "../../components/Page.tsx";
import { FullScreenButton, toggleFullScreen } from "../../game/GameScreen.tsx";
import { Joining, NoSuchClass } from "../Absent.tsx";
import { type ClassSession, useClassSession } from "../class-session.ts";
import { useClicker } from "../clicker.ts";
import { tidyCode } from "../code.ts";
import { Caption } from "../panes/Caption.tsx";
import { gamelessIn } from "../scene/gameless.ts";
import { roundTitle } from "../words.ts";
import { useAwake } from "./awake.ts";
import { GamelessRoom } from "./GamelessRoom.tsx";
import { JoinStrip } from "./JoinStrip.tsx";
import { LabScreen } from "./LabScreen.tsx";
import { Lobby } from "./Lobby.tsx";
import { ProgramScreen } from "./ProgramScreen.tsx";
import { RaceScreen } from "./RaceScreen.tsx";
import { SharedGameScreen } from "./SharedGameScreen.tsx";
import { FrozenBanner } from "./Split.tsx";

const SCREENS = { demo: SharedGameScreen, crowd: SharedGameScreen, race: RaceScreen, lab: LabScreen };

/** The round, or the lobby before the first. */
function RoundScreen({ session, view }: { session: ClassSession; view: ClassView }): VNode {
  const { round } = view;
  const Screen = round?.program ? ProgramScreen : SCREENS[round?.mode ?? "demo"];
  return (
    <>
      {round ? (
        <Screen key={round.number} session={session} view={view} round={round} />
      ) : (
        <Lobby session={session} view={view} />
      )}
      {!round?.game && <Caption view={view} />}
    </>
  );
}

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
  if (view.blank) return <main class="blanked" aria-label="The projector is blanked" />;

  const gameless = gamelessIn(view);
  // The header does not describe a round that is out of sight.
  const round = gameless ? null : view.round;
  const title = view.title ?? (view.lesson?.at ? view.lesson.title : gameless ? "A question" : "Come aboard");
  const header = (
    <>
      <h1>{round ? roundTitle(round) : title}</h1>
      {round?.endedAt && <span class="badge warn">Round over</span>}
      {round?.lenient && <span class="badge warn">File read leniently</span>}
      {typeof round?.showing === "number" && <span class="badge">Paused</span>}
      {round && !view.lab && <span class="badge">{plural(session.here, "student")}</span>}
      {/* The room is not told why a step failed, since the reason could quote a step that is still to come. */}
      {clicker.trouble.value && (
        <span class="badge warn" role="alert">
          That press did not go through
        </span>
      )}
      <div class="row push">
        {(gameless || (round && round.mode !== "race")) && <JoinStrip view={view} />}
        <FullScreenButton />
      </div>
    </>
  );
  return (
    <Page title={`Projector ${view.class}`} header={header} class="wide projector">
      {gameless ? (
        <GamelessRoom
          {...gameless}
          students={session.here}
          banner={<FrozenBanner view={view} />}
          caption={<Caption view={view} />}
        />
      ) : (
        <RoundScreen session={session} view={view} />
      )}
    </Page>
  );
}
