import type { VNode } from "preact";
import type { RosterRow } from "../../../../shared/classroom.ts";
import { isOver } from "../../../../shared/view.ts";
import { urlOf } from "../../../browser/navigation.ts";
import { Dialog } from "../../../components/Dialog.tsx";
import { GameStage } from "../../../game/GameStage.tsx";
import { useGameSession } from "../../../game/session/session.ts";
import { AnswerSwitch, useAnswerView } from "../parts/answer-view.tsx";
import { Act, Fold, type HostProps, Switch } from "../parts/parts.tsx";
import { HeldName, SeatTools } from "./SeatTools.tsx";
import { STUCK } from "./StudentList.tsx";

type StudentProps = HostProps & { row: RosterRow };

function TheirGame({ session, view, row, id }: StudentProps & { id: string }): VNode {
  const shown = useGameSession(id).shown.value;
  const answer = useAnswerView(session, shown, row.id);
  const spotlight = (on: boolean): Promise<void> =>
    session.call("PATCH", "/round", { spotlight: on ? row.id : null });
  return (
    <>
      {shown && <GameStage view={shown} board={answer.board} />}
      <div>
        <Switch on={view.round?.spotlight === row.id} set={spotlight}>
          Spotlight on the projector
        </Switch>
        {shown && !isOver(shown.state) && <AnswerSwitch kind={shown.kind} answer={answer} />}
      </div>
      <a href={urlOf(`watch/${id}`)} target="_blank" rel="noreferrer">
        Open the replay
      </a>
    </>
  );
}

export function StudentDialog({ onClose, ...props }: StudentProps & { onClose: () => void }): VNode {
  const { session, row } = props;
  const { id, joinedAt = 0 } = row;
  const others = session.rows.value.filter((other) => (other.joinedAt ?? 0) >= joinedAt).length - 1;
  return (
    <Dialog title={row.name} onClose={onClose}>
      <p class="muted">
        Joined at {new Date(joinedAt).toLocaleTimeString()}. {row.online ? "Here now." : "Away."}{" "}
        {row.stuck && <span class="badge warn">{STUCK[row.stuck]}</span>}
      </p>
      <HeldName {...props} />
      {row.game && <TheirGame key={row.game} {...props} id={row.game} />}
      <SeatTools {...props} />
      <Fold title="Remove from the class">
        <p>Their seat and their results go for good. Lock joining to keep them from coming back.</p>
        <div class="row">
          <Act class="danger" run={() => session.call("DELETE", `/students/${id}`)}>
            Remove {row.name}
          </Act>
          {others > 0 && (
            <Act class="danger" run={() => session.call("DELETE", `/students?since=${joinedAt}`)}>
              Remove them and the {others} who joined later
            </Act>
          )}
        </div>
      </Fold>
    </Dialog>
  );
}
