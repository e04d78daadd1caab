import "./program.css";
import type { ComponentChildren, VNode } from "preact";
import type { Square } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
import type { ProgramStep } from "../../../shared/program.ts";
import { isOver } from "../../../shared/view.ts";
import { GameStage } from "../GameStage.tsx";
import type { GameSession } from "../session/session.ts";
import { BoardPair } from "./BoardPair.tsx";
import { Finding, Typed } from "./Finding.tsx";
import { stepsUpTo, useProgramSteps } from "./steps.ts";

interface BoardsProps {
  view: View;
  pointer?: Square | null;
  onPick?: (square: Square) => void;
}

/** The program's latest board stays up until it prints another. Its marks last while the machine has not moved. */
function Boards({ view, steps, ...input }: BoardsProps & { steps: readonly ProgramStep[] }): VNode {
  const drawn = steps.findLast(({ board }) => board !== null);
  const last = steps.at(-1);
  const stands = drawn === last || (last?.difference === undefined && !isOver(view.state));
  const marked = stands && last?.seq === view.seq ? drawn : undefined;
  const { kind, board, reason, status, state } = view;
  return (
    <BoardPair
      kind={kind}
      program={drawn?.board ?? null}
      earlier={drawn && !stands}
      machine={{ board, reason, status, lost: state === "lost" }}
      differs={marked?.differs}
      revealed={isOver(state)}
      {...input}
    />
  );
}

interface StageProps extends BoardsProps {
  session: GameSession;
  /** Sets the boards among other things, or leaves them out. */
  arrange?: (boards: VNode) => ComponentChildren;
}

/** A game made by `crowsnest run`: the program's board beside the machine's, and what differs. */
export default function ProgramStage({ session, arrange, ...props }: StageProps): VNode {
  const { all, error } = useProgramSteps(session);
  const { view } = props;
  const steps = stepsUpTo(all.value, view.seq);
  const cutShort = session.runEnded.value && view.seq === session.view.value?.seq && !isOver(view.state);
  const around = (empty: VNode): VNode => {
    const boards = view.board.length > 0 ? <Boards {...props} steps={steps} /> : empty;
    return (
      <>
        {arrange ? arrange(boards) : boards}
        <Finding steps={steps} view={view} error={error.value} cutShort={cutShort} />
      </>
    );
  };
  // The first half of a turn belongs to the step that the second half ends.
  const input = all.value.find(({ seq }) => seq >= view.seq)?.input;
  const lead = (
    <p class="program-lead">
      {input !== undefined && <Typed input={input} />}
      The machine:
    </p>
  );
  return <GameStage view={view} lead={lead} arrange={around} />;
}
