import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { phaseOf } from "../../shared/view.ts";
import { navigate, type PageProps, urlOf } from "../browser/navigation.ts";
import { lazy } from "../components/lazy.tsx";
import { Controls, EntryNotice, Instructions } from "../game/Controls.tsx";
import { GameScreen } from "../game/GameScreen.tsx";
import { GameStage } from "../game/GameStage.tsx";
import { useBoardInput } from "../game/input.ts";
import { OwnerActions } from "../game/OwnerActions.tsx";
import { useGameSession } from "../game/session/session.ts";
import type { Drawing } from "../game-module/module.ts";
import { claimToken, rejectToken } from "../net/tokens.ts";
import { noteGame } from "./games-in-progress.ts";

const PlayerAids = lazy(() => import("../game/coach/PlayerAids.tsx"));

/** After Back, or a branch in another tab, the player may be in a game that has a sequel. */
function LeftBehind({ next }: { next: string }): VNode {
  return (
    <p class="notice warn row" role="status">
      You started another game, and your spectators went with it.
      <a class="button small primary" href={urlOf(`play/${next}`)}>
        Go to that game
      </a>
    </p>
  );
}

function Player({ id, token }: { id: string; token: string }): VNode {
  const session = useGameSession(id, token);
  const view = session.shown.value;
  const playing = view !== null && phaseOf(view.state) === "playing";
  const next = session.next.value;
  const input = useBoardInput(view, playing ? session.enter : null);
  const [drawing, setDrawing] = useState<Drawing | null>(null);
  const refused = session.failure.value?.code === "forbidden";
  useEffect(() => {
    if (refused) rejectToken("game", id, token);
  }, [refused]);
  useEffect(() => {
    if (view) noteGame(view);
  }, [view]);

  return (
    <GameScreen session={session} feed={session} activity="Playing">
      {view && (
        <>
          {playing && next && <LeftBehind next={next} />}
          <GameStage view={view} {...input} {...drawing} />
          <EntryNotice session={session} />
          <div class="screen-bar">
            {playing && <Controls kind={view.kind} enter={session.enter} />}
            <div class="screen-extras">
              <PlayerAids view={view} token={token} waiting={session.outbox.size.value} onDraw={setDrawing} />
              <OwnerActions view={view} token={token} />
            </div>
          </div>
          <Instructions kind={view.kind} />
        </>
      )}
    </GameScreen>
  );
}

/** Someone who was sent the player's address, and so has no token, gets to watch. */
export default function Play({ id }: PageProps): VNode | null {
  const token = useMemo(() => claimToken("game", id), [id]);
  useEffect(() => {
    if (!token) navigate(`watch/${id}`, { replace: true });
  }, [token]);
  return token ? <Player id={id} token={token} /> : null;
}
