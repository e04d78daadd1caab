import "./program.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { sizeOf } from "../../../shared/base/grid.ts";
import type { Kind } from "../../../shared/game.ts";
import type { ProgramStep } from "../../../shared/program.ts";
import { Board, type BoardProps } from "../../board/Board.tsx";
import { artOf } from "../../games/index.ts";
import { type Differences, withDifferences } from "./difference-art.ts";

/** A board with more columns than this to a row goes above the other, unless there is a great deal of width. */
const WIDE = 1.4;

interface PairProps extends Pick<BoardProps, "revealed" | "pointer" | "onPick"> {
  kind: Kind;
  /** Null if the program printed none. */
  program: string[] | null;
  /** Set if the program printed its board before the latest entry. */
  earlier?: boolean;
  machine: Pick<BoardProps, "board" | "reason" | "status" | "lost">;
  differs: ProgramStep["differs"] | undefined;
}

/** A program's board beside the machine's, with the squares that differ marked. */
export function BoardPair({ kind, program, earlier, machine, differs, ...both }: PairProps): VNode {
  const art = useMemo(() => withDifferences(artOf(kind)), [kind]);
  const overlay = useMemo(
    (): Differences => ({ squares: differs?.map(([row, col]) => ({ row, col })) ?? [] }),
    [differs],
  );
  const { rows, cols } = sizeOf(machine.board);
  const scene = { art, overlay, lit: overlay.squares[0], overview: true, ...both };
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
          <figcaption>The program{earlier && <small>, earlier</small>}</figcaption>
          {program ? (
            <Board {...scene} board={program} label={`The program's board, ${count}`} />
          ) : (
            <p class="stage-empty muted">No map in its output.</p>
          )}
        </figure>
        <figure>
          <figcaption>The machine</figcaption>
          <Board {...scene} {...machine} label={`The machine's board, ${count}`} />
        </figure>
      </div>
    </div>
  );
}
