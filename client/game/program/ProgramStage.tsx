import "./program.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Square, sizeOf } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
import type { ProgramStep } from "../../../shared/program.ts";
import { isOver } from "../../../shared/view.ts";
import { Board } from "../../board/Board.tsx";
import { artOf } from "../../games/index.ts";
import { GameStage } from "../GameStage.tsx";
import type { GameSession } from "../session/session.ts";
import { type Differences, withDifferences } from "./difference-art.ts";
import { Finding, Typed } from "./Finding.tsx";
import { stepsUpTo, useProgramSteps } from "./steps.ts";

/** A board with more columns than this to a row goes above the other, unless there is a great deal of width. */
const WIDE = 1.4;

interface BoardsProps {
  view: View;
  pointer?: Square | null;
  onPick?: (square: Square) => void;
}

/** The program's latest board stays up until it prints another. Its marks last while the machine has not moved. */
function Boards({ view, steps, ...input }: BoardsProps & { steps: readonly ProgramStep[] }): VNode {
  const art = useMemo(() => withDifferences(artOf(view.kind)), [view.kind]);
  const drawn = steps.findLast(({ board }) => board !== null);
  const last = steps.at(-1);
  const stands = drawn === last || (last?.difference === undefined && !isOver(view.state));
  const marked = stands && last?.seq === view.seq ? drawn : undefined;
  const overlay = useMemo(
    (): Differences => ({ squares: marked?.differs.map(([row, col]) => ({ row, col })) ?? [] }),
    [marked],
  );
  const { rows, cols } = sizeOf(view.board);
  const scene = {
    art,
    overlay,
    lit: overlay.squares[0],
    revealed: isOver(view.state),
    overview: true,
    ...input,
  };
  const count = `${overlay.squares.length} of its squares marked as different`;
  return (
    <div
      class="pair"
      data-wide={cols > rows * WIDE}
      data-marks={overlay.squares.length}
      style={{ "--shape": (cols + 1) / (rows + 1) }}
    >
      <div>
        <figure>
          <figcaption>The program{drawn && !stands && <small>, earlier</small>}</figcaption>
          {drawn?.board ? (
            <Board {...scene} board={drawn.board} label={`The program's board, ${count}`} />
          ) : (
            <p class="stage-empty muted">No map in its output.</p>
          )}
        </figure>
        <figure>
          <figcaption>The machine</figcaption>
          <Board
            {...scene}
            board={view.board}
            reason={view.reason}
            status={view.status}
            lost={view.state === "lost"}
            label={`The machine's board, ${count}`}
          />
        </figure>
      </div>
    </div>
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
