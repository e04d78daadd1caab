import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { shortcutOf, useKeys } from "../browser/keys.ts";
import { navigate, type PageProps, urlOf } from "../browser/navigation.ts";
import { Alert } from "../components/Alert.tsx";
import { useAction } from "../components/action.ts";
import { CopyButton } from "../components/CopyButton.tsx";
import { Icon } from "../components/Icon.tsx";
import { lazy } from "../components/lazy.tsx";
import { GameScreen, toggleFullScreen } from "../game/GameScreen.tsx";
import { GameStage } from "../game/GameStage.tsx";
import { togglePanel } from "../game/panels/Panels.tsx";
import { linkedMoment } from "../game/replay/linked-moment.ts";
import { type Replay, useReplay } from "../game/replay/replay.ts";
import { Timeline, useReplayKeys } from "../game/replay/Timeline.tsx";
import { startPlaying } from "../game/session/own-games.ts";
import { type GameSession, useGameSession } from "../game/session/session.ts";
import { Sharing } from "../game/sharing/Sharing.tsx";
import { publicUrl } from "../net/api.ts";
import { claimToken, tokenFor } from "../net/tokens.ts";

const ProgramStage = lazy(() => import("../game/program/ProgramStage.tsx"));
const ProgramConsole = lazy(() => import("../game/program/ProgramConsole.tsx"));
const DifferenceMark = lazy(() => import("../game/program/DifferenceMark.tsx"));

const KEYS = new Map([
  ["f", toggleFullScreen],
  ["s", () => togglePanel("statechart")],
  ["c", () => togglePanel("console")],
  ["q", () => togglePanel("link")],
]);

/** The games that this page has come through by following, in order. If the last has moved on too, so does the page. */
let trail: string[] = [];

function follow(next: string, through: string[]): void {
  trail = [...through, next];
  navigate(`watch/${next}`, { replace: true });
}

/** Goes along when the owner plays again. An old link opens the old game, so that replays keep their address. */
function useFollowing(session: GameSession, replay: Replay): void {
  const next = session.next.value;
  const { live } = replay;
  useEffect(() => {
    if (!next || !live) return;
    if (session.nextIsNews) follow(next, [session.id]);
    // Stored games may lead to each other in a circle.
    else if (trail.at(-1) === session.id && !trail.includes(next)) follow(next, trail);
  }, [next, live]);
}

function Branch({ id, token, replay }: { id: string; token: string; replay: Replay }): VNode {
  const action = useAction();
  const branch = (): Promise<void> => {
    replay.seek(replay.seq);
    return startPlaying(`api/games/${id}/branch`, { seq: replay.seq }, token);
  };
  return (
    <>
      <button type="button" class="small" onClick={() => action.run(branch)}>
        <Icon name="branch" />
        Branch from here
      </button>
      <a class="button small quiet" href={urlOf(`play/${id}`)}>
        Your seat
      </a>
      <Alert text={action.error?.message} />
    </>
  );
}

export default function Watch({ id }: PageProps): VNode {
  const token = useMemo(() => tokenFor("game", id) ?? claimToken("game", id), [id]);
  const session = useGameSession(id);
  const replay = useReplay(session, linkedMoment());
  const view = replay.shown.value;
  const next = session.next.value;
  const { live } = replay;
  const program = session.program.value;
  useFollowing(session, replay);
  useReplayKeys(replay);
  useKeys((event, target) => {
    const act = event.repeat || target.matches("select") ? undefined : KEYS.get(shortcutOf(event));
    act?.();
    return act !== undefined;
  });
  // Takes `?at=` out of the address, so that a reload does not return to that moment.
  useEffect(() => {
    if (live && location.search) navigate(`watch/${id}`, { replace: true });
  }, [live]);

  return (
    <GameScreen
      session={session}
      feed={replay}
      activity="Watching"
      output={program && view ? <ProgramConsole session={session} view={view} /> : undefined}
    >
      {view && (program ? <ProgramStage session={session} view={view} /> : <GameStage view={view} />)}
      {next && (
        <p class="notice row">
          The captain has gone on to another game.
          <button type="button" class="small primary" onClick={() => follow(next, [id])}>
            Follow
          </button>
        </p>
      )}
      <Timeline replay={replay} marks={program && <DifferenceMark session={session} replay={replay} />}>
        <CopyButton text={publicUrl(`watch/${id}?at=${replay.seq}`)}>Link to this moment</CopyButton>
        {view && <Sharing view={view} live={live} program={program} />}
        {token && <Branch id={id} token={token} replay={replay} />}
      </Timeline>
    </GameScreen>
  );
}
