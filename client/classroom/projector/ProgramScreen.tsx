import "../panes/panes.css";
import "./room.css";
import "./program.css";
import type { VNode } from "preact";
import ProgramConsole from "../../game/program/ProgramConsole.tsx";
import ProgramStage from "../../game/program/ProgramStage.tsx";
import { useGameSession } from "../../game/session/session.ts";
import type { RoundProps } from "../class-session.ts";
import { PointerLabel } from "../panes/PointerLabel.tsx";
import { pointedSquare, useRoomFeed } from "../panes/room.ts";
import { FrozenBanner } from "./Split.tsx";

/** A game made by `crowsnest run`, in the panes that the host has chosen. */
export function ProgramScreen({ view, round }: RoundProps): VNode {
  const game = useGameSession(round.game ?? "");
  const shown = useRoomFeed(game, round).shown.value;
  if (!shown || game.failure.value)
    return <p class="muted waiting">{game.failure.value && "This game has been deleted."}</p>;
  const pointer = pointedSquare(round);
  return (
    <div class="room program-room">
      <FrozenBanner view={view} />
      <ProgramStage
        session={game}
        view={shown}
        pointer={pointer}
        arrange={(boards) => (
          <div class="room-floor">
            {round.panes.includes("board") && boards}
            {round.panes.includes("console") && (
              <div class="program-output">
                <ProgramConsole session={game} view={shown} />
              </div>
            )}
          </div>
        )}
      />
      <div class="room-foot">
        <PointerLabel view={shown} square={pointer} />
      </div>
    </div>
  );
}
