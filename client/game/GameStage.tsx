import "./stage.css";
import "./steering.css";
import type { ComponentChildren, VNode } from "preact";
import { sizeOf } from "../../shared/base/grid.ts";
import type { View } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import { isOver, isRejection } from "../../shared/view.ts";
import type { Scene } from "../board/art.ts";
import { Board, type BoardInput } from "../board/Board.tsx";
import type { Overlay } from "../board/overlay.ts";
import { artOf, GAMES } from "../games/index.ts";
import { BoardText, placeName, statsOf } from "./BoardText.tsx";
import { RulesNote } from "./RulesNote.tsx";

interface StageProps extends BoardInput, Pick<Scene, "pointer" | "lit"> {
  view: View;
  overlay?: Overlay;
  /** Drawn in place of the view's own board, as for the host's answer view. */
  board?: readonly string[];
  /** Another moment of the game, shown in place of the present one. */
  moment?: Partial<View>;
  /** Goes before the message. */
  lead?: ComponentChildren;
  /** Sets the board among other things, or leaves it out. */
  arrange?: (board: VNode) => VNode;
}

function toneOf({ kind, state, outcome }: View): string {
  if (isOver(state)) return state === "won" ? "good" : "bad";
  if (isRejection(kind, outcome)) return "warn";
  return GAMES[kind].cheers?.includes(outcome ?? "") ? "cheer" : "";
}

function NoBoard({ view: { error } }: { view: View }): VNode {
  return (
    <div class="stage-empty">
      {error ? (
        <p class="notice bad">
          <code>{error.code}</code> {error.message}
        </p>
      ) : (
        <p class="muted">No board yet.</p>
      )}
    </div>
  );
}

/**
 * A game as the room sees it: the last message or the verdict, the score, and the board.
 * It grows to fill a flex column or a grid cell; on a phone it takes the board's own shape.
 */
export function GameStage({
  view: present,
  moment,
  board: otherBoard,
  lead,
  arrange,
  ...boardProps
}: StageProps): VNode {
  const view = { ...present, ...moment };
  const board = otherBoard ?? view.board;
  const explanation = GAMES[view.kind].explain?.(view);
  const { rows, cols } = sizeOf(board);
  const { cursor } = boardProps;
  const message = view.error ? "This map is invalid." : view.message || "Waiting for a map.";
  const chart = (
    <div class="stage-board" style={{ "--shape": rows ? (cols + 1) / (rows + 1) : 2 }}>
      {rows > 0 ? (
        <Board
          art={artOf(view.kind)}
          board={board}
          reason={view.reason}
          status={view.status}
          revealed={isOver(view.state)}
          lost={view.state === "lost" && board === view.board}
          label={`${FACTS[view.kind].title} board, ${rows} rows by ${cols} columns`}
          {...boardProps}
        />
      ) : (
        <NoBoard view={view} />
      )}
    </div>
  );
  return (
    <div class="stage" data-state={present.state} data-seq={view.seq}>
      <div class="stage-top">
        {lead}
        <div class={`stage-news ${toneOf(view)}`} data-over={Boolean(view.verdict)}>
          <p class="stage-message" key={view.seq}>
            {message}
          </p>
          <p class="stage-verdict" aria-live="polite">
            {view.verdict}
          </p>
        </div>
        <dl class="stage-stats">
          {statsOf(view).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {(explanation || view.reason || present.reason) && <p class="stage-reason">{explanation}</p>}
      {arrange ? arrange(chart) : chart}
      <RulesNote kind={view.kind} rules={view.rules} />
      <BoardText view={view} />
      <p class="visually-hidden" aria-live="polite">
        {cursor &&
          `Aiming at ${placeName(cursor)}: ${GAMES[view.kind].legend[board[cursor.row]?.[cursor.col] ?? ""]}`}
      </p>
    </div>
  );
}
