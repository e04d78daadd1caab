import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isOver } from "../../../shared/view.ts";
import { urlOf } from "../../browser/navigation.ts";
import { lazy } from "../../components/lazy.tsx";
import { Controls, EntryNotice, Instructions } from "../../game/Controls.tsx";
import { GameStage } from "../../game/GameStage.tsx";
import { useBoardInput } from "../../game/input.ts";
import { useGameSession } from "../../game/session/session.ts";
import type { Drawing } from "../../game-module/module.ts";
import type { RoundProps } from "../class-session.ts";
import { useThaw } from "../thaw.ts";

const Coach = lazy(() => import("../../game/coach/Coach.tsx"));

/** The student's own game in a race. */
export function Racing({ session, view, round, id }: RoundProps & { id: string }): VNode {
  const game = useGameSession(id, session.token);
  const shown = game.shown.value;
  const playing = round.endedAt === null && !isOver(shown?.state ?? "");
  const { frozen, hints } = view.settings;
  const [drawing, setDrawing] = useState<Drawing | null>(null);
  const input = useBoardInput(shown, playing && !frozen ? game.enter : null);
  useThaw(view, game);
  if (!shown) return <p class="muted">Dealing your game…</p>;
  return (
    <div class="seat-round" data-mode="race">
      <GameStage view={shown} {...input} {...drawing} />
      <div class="stack seat-side">
        {playing ? (
          <>
            <fieldset disabled={frozen}>
              <Controls kind={shown.kind} enter={game.enter} />
            </fieldset>
            <EntryNotice session={game} />
          </>
        ) : (
          <>
            {round.endedAt === null && (
              <p class="notice">Your game is over. Watch the projector for the rest.</p>
            )}
            <a class="button" href={urlOf(`watch/${id}?at=0`)} target="_blank" rel="noreferrer">
              Replay your game
            </a>
          </>
        )}
        {hints && (playing || isOver(shown.state)) && (
          <div>
            <Coach view={shown} token={session.token ?? ""} onDraw={setDrawing} />
          </div>
        )}
        {playing && <Instructions kind={shown.kind} />}
      </div>
    </div>
  );
}
