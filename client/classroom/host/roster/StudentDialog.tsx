import type { VNode } from "preact";
import { plural } from "../../../../shared/base/words.ts";
import type { RosterRow } from "../../../../shared/classroom.ts";
import { isOver } from "../../../../shared/view.ts";
import { urlOf } from "../../../browser/navigation.ts";
import { Dialog } from "../../../components/Dialog.tsx";
import { GameStage } from "../../../game/GameStage.tsx";
import { useGameSession } from "../../../game/session/session.ts";
import { AnswerSwitch, useAnswerView } from "../parts/answer-view.tsx";
import { Act, Fold, type HostProps, Opener, Switch } from "../parts/parts.tsx";
import { RemoveSince } from "./RemoveSince.tsx";
import { HeldName, SeatTools } from "./SeatTools.tsx";
import { type OpenStudent, STUCK } from "./StudentList.tsx";
import { otherSeats } from "./students.ts";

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

const when = (time = 0): string =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export function StudentDialog({
  onClose,
  onOpen,
  ...props
}: StudentProps & { onClose: () => void; onOpen: OpenStudent }): VNode {
  const { session, row } = props;
  const others = otherSeats(session.rows.value, row);
  return (
    <Dialog title={row.name} onClose={onClose}>
      <p class="muted">
        Joined {when(row.joinedAt)}. {row.online ? "Here now." : "Away."}{" "}
        {row.stuck && <span class="badge warn">{STUCK[row.stuck]}</span>}
      </p>
      <HeldName {...props} />
      {row.game && <TheirGame key={row.game} {...props} id={row.game} />}
      <SeatTools {...props} />
      {others.length > 0 && (
        <Fold title={`${plural(others.length, "other seat")} with this number`}>
          <p>They count as one student. If one is someone else's, open it and correct its number.</p>
          {others.map(({ id, name, joinedAt }) => (
            <button key={id} type="button" onClick={() => onOpen(id)}>
              <bdi>{name}</bdi> <small class="muted">{when(joinedAt)}</small>
            </button>
          ))}
        </Fold>
      )}
      <Fold title="Remove from the class">
        <p>
          {others.length > 0
            ? "This seat goes. Its results stay with the student's other seats."
            : "Their seat and their results go for good. Lock joining to keep them from coming back."}
        </p>
        <div class="row">
          <Act class="danger" run={() => session.call("DELETE", `/students/${row.id}`)}>
            Remove {row.name}
          </Act>
          {session.rows.value.some(({ joinedAt = 0 }) => joinedAt > (row.joinedAt ?? 0)) && (
            <Opener label="Remove them and all who joined later…" title="Remove everyone who joined since">
              {(close) => <RemoveSince session={session} from={row.joinedAt} close={close} />}
            </Opener>
          )}
        </div>
      </Fold>
    </Dialog>
  );
}
