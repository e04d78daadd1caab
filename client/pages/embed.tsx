import "./embed.css";
import type { VNode } from "preact";
import { FACTS } from "../../shared/games/index.ts";
import type { PageProps } from "../browser/navigation.ts";
import { lazy } from "../components/lazy.tsx";
import { GameStage } from "../game/GameStage.tsx";
import { linkedMoment } from "../game/replay/linked-moment.ts";
import { useReplay } from "../game/replay/replay.ts";
import { Timeline, useReplayKeys } from "../game/replay/Timeline.tsx";
import { useGameSession } from "../game/session/session.ts";
import { offline } from "../net/status.ts";

const ProgramStage = lazy(() => import("../game/program/ProgramStage.tsx"));

/** Any site may frame this page, so it must use no token, change nothing and lead to no other page. */
export default function Embed({ id }: PageProps): VNode {
  const session = useGameSession(id);
  const replay = useReplay(session, linkedMoment());
  const view = replay.shown.value;
  useReplayKeys(replay);
  const trouble = session.failure.value?.message ?? (offline.value && "Offline. Reconnecting…");
  return (
    <main class="embed">
      <h1 class="visually-hidden">{view ? FACTS[view.kind].title : "A game"}</h1>
      <div role="status">{trouble && <p class="notice warn">{trouble}</p>}</div>
      {view && !session.failure.value && (
        <>
          {session.program.value ? (
            <ProgramStage session={session} view={view} />
          ) : (
            <GameStage view={view} overview />
          )}
          <Timeline replay={replay} />
        </>
      )}
    </main>
  );
}
