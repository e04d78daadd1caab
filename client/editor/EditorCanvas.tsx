import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Square, STEPS, sizeOf } from "../../shared/base/grid.ts";
import { FACTS } from "../../shared/games/index.ts";
import { Board } from "../board/Board.tsx";
import { clamp } from "../board/geometry.ts";
import type { Overlay } from "../board/overlay.ts";
import { smallScreen } from "../board/small-screen.ts";
import { placeName } from "../game/BoardText.tsx";
import { ARROWS } from "../game/input.ts";
import { artOf } from "../games/index.ts";
import { boardOf } from "./draft.ts";
import { symbolName } from "./Palette.tsx";
import { store } from "./store.ts";

/** More squares than this along a side are too small to paint one by one. */
const CROWDED_FROM = { phone: 15, desktop: 60 };

interface CanvasProps {
  brush: string;
  overlay: Overlay;
  cursor: Signal<Square | null>;
}

/** The board that is painted on, by pointer or by keyboard. */
export function EditorCanvas({ brush, overlay, cursor }: CanvasProps): VNode {
  const [precise, setPrecise] = useState(false);
  const draft = store.draft.value;
  // A map is painted as a whole, so the view follows no piece.
  const art = useMemo(() => ({ ...artOf(draft.kind), follow: undefined }), [draft.kind]);
  const board = boardOf(draft);
  const { rows, cols } = sizeOf(board);
  const onBoard = ({ row, col }: Square): Square => ({
    row: clamp(row, 0, rows - 1),
    col: clamp(col, 0, cols - 1),
  });
  const at = cursor.value && onBoard(cursor.value);
  const crowded = Math.max(rows, cols) >= CROWDED_FROM[smallScreen.value ? "phone" : "desktop"];

  function paint(square: Square, startsStroke = true): void {
    cursor.value = null;
    store.paint(square, brush, startsStroke);
  }

  function keyPressed(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = ARROWS[event.key];
    if (!direction && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    const from = cursor.value && onBoard(cursor.value);
    const step = direction ? STEPS[direction] : { row: 0, col: 0 };
    cursor.value = from
      ? onBoard({ row: from.row + step.row, col: from.col + step.col })
      : { row: 0, col: 0 };
    if (from && (!direction || event.shiftKey)) store.paint(cursor.value, brush, !direction || !event.repeat);
  }

  return (
    <>
      <div
        id="easel"
        class="easel"
        style={{ "--shape": (cols + 1) / (rows + 1) }}
        role="application"
        aria-label="Map"
        aria-describedby="easel-keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted on with the arrow keys
        tabIndex={0}
        onKeyDown={keyPressed}
      >
        <Board
          art={art}
          board={board}
          overlay={overlay}
          cursor={at}
          revealed
          label={`${FACTS[draft.kind].title} map, ${rows} rows by ${cols} columns`}
          {...(crowded && precise ? { onPick: paint } : { onPaint: paint })}
        />
      </div>
      <p class="visually-hidden" aria-live="polite">
        {at && `${placeName(at)}: ${symbolName(draft.kind, draft.rows[at.row]?.[at.col])}`}
      </p>
      {crowded && (
        <label class="check">
          <input type="checkbox" checked={precise} onChange={() => setPrecise(!precise)} />
          Tap to zoom in, then tap to paint
        </label>
      )}
      <p id="easel-keys" class="muted easel-keys">
        On the map, the arrow keys move, <kbd>Space</kbd> paints, and <kbd>Shift</kbd> paints as you move.{" "}
        <kbd>Ctrl</kbd> <kbd>Z</kbd> undoes.
      </p>
    </>
  );
}
