import type { VNode } from "preact";
import ProgramConsole from "../../game/program/ProgramConsole.tsx";
import ProgramStage from "../../game/program/ProgramStage.tsx";
import { useGameSession } from "../../game/session/session.ts";
import type { RoundProps } from "../class-session.ts";
import { PointerLabel } from "../panes/PointerLabel.tsx";
import { pointedSquare, useRoomFeed } from "../panes/room.ts";

/** A game made by `crowsnest run`, on a student's own screen. */
export default function WatchingProgram({ round }: RoundProps): VNode {
  const game = useGameSession(round.game ?? "");
  const shown = useRoomFeed(game, round).shown.value;
  if (!shown) return <p class="muted">{game.failure.value?.message ?? "Finding the game…"}</p>;
  const pointer = pointedSquare(round);
  return (
    <div class="stack">
      <ProgramStage session={game} view={shown} pointer={pointer} />
      <PointerLabel view={shown} square={pointer} />
      <ProgramConsole session={game} view={shown} />
    </div>
  );
}
