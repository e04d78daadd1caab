import "./board.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Direction, Square } from "../../shared/base/grid.ts";
import { sizeOf } from "../../shared/base/grid.ts";
import type { Scene } from "./art.ts";
import { clamp } from "./geometry.ts";
import { Painter } from "./painter.ts";
import { smallScreen } from "./small-screen.ts";

/** In CSS pixels: the smallest squares that can be hit, and the travel that makes a tap a drag. */
const SMALLEST_TARGET = { touch: 22, mouse: 9 };
const DRAG_FROM = 10;
const SWIPE_FROM = 28;

export interface BoardInput {
  /** A click or tap. Where squares are too small to hit, the first one zooms in instead. */
  onPick?: (square: Square) => void;
  onSwipe?: (direction: Direction) => void;
  /** Painting: the square pressed (`first`), then each one dragged over. */
  onPaint?: (square: Square, first: boolean) => void;
  cursor?: Square | null;
  /** A small screen starts on the whole board, and follows no piece. */
  overview?: boolean;
}

export interface BoardProps extends Scene, BoardInput {
  /** For screen readers. */
  label: string;
}

interface Press {
  x: number;
  y: number;
  /** The middle of the zoomed view when the press began. */
  centre: Square | null;
  last: Square | null;
  dragged: boolean;
}

/** Every square from the one after `from` to `to`, since a quick stroke skips some. */
function squaresBetween(from: Square, to: Square): Square[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length }, (_, index) => ({
    row: Math.round(from.row + ((to.row - from.row) * (index + 1)) / length),
    col: Math.round(from.col + ((to.col - from.col) * (index + 1)) / length),
  }));
}

/** A board on its canvas. It fills its parent, which must have a height. A new `overlay` object means a redraw. */
export function Board({ label, onPick, onSwipe, onPaint, overview, ...scene }: BoardProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter | null>(null);
  const press = useRef<Press | null>(null);
  const [focus, setFocus] = useState<Square | null>(null);
  const zooms = !scene.thumbnail && !onSwipe && !onPaint;
  const [whole, setWhole] = useState(false);
  const follow =
    smallScreen.value && !scene.thumbnail && !onPaint && !overview ? scene.art.follow : undefined;
  const followed = follow && (scene.pointer ?? scene.lit ?? follow.square(scene));
  const zoom = (zooms && focus) || (!whole && followed) || null;
  const { cursor } = scene;

  useLayoutEffect(() => {
    const created = new Painter(canvas.current as HTMLCanvasElement);
    painter.current = created;
    return () => created.stop();
  }, []);
  useLayoutEffect(() => painter.current?.show(scene, zoom));
  useLayoutEffect(() => {
    if (cursor) setFocus((zoomed) => zoomed && cursor);
  }, [cursor?.row, cursor?.col]);

  useLayoutEffect(
    () => setFocus(null),
    [scene.revealed, followed?.row, followed?.col, overview && scene.lit?.row],
  );

  function pressed(event: PointerEvent): void {
    const layout = painter.current?.layout;
    if (!event.isPrimary || event.button !== 0 || !layout) {
      press.current = null;
      return;
    }
    const square = painter.current?.squareUnder(event) ?? null;
    const { first, rows, cols } = layout;
    const centre = zoom && { row: first.row + (rows - 1) / 2, col: first.col + (cols - 1) / 2 };
    press.current = { x: event.clientX, y: event.clientY, centre, last: square, dragged: false };
    canvas.current?.setPointerCapture(event.pointerId);
    if (square) onPaint?.(square, true);
  }

  function moved(event: PointerEvent): void {
    const square = painter.current?.squareUnder(event) ?? null;
    if (event.pointerType === "mouse" && (onPick || onPaint)) painter.current?.point(square);
    const held = press.current;
    if (!held) return;
    const [across, down] = [event.clientX - held.x, event.clientY - held.y];
    held.dragged ||= Math.hypot(across, down) > DRAG_FROM;
    if (onPaint && square) {
      if (held.last) for (const each of squaresBetween(held.last, square)) onPaint(each, false);
      else onPaint(square, true);
      held.last = square;
    } else if (zooms && held.centre && held.dragged) {
      const side = painter.current?.squareSize || 1;
      const { rows, cols } = sizeOf(scene.board);
      setFocus({
        row: clamp(held.centre.row - down / side, 0, rows),
        col: clamp(held.centre.col - across / side, 0, cols),
      });
    }
  }

  function released(event: PointerEvent): void {
    const held = press.current;
    press.current = null;
    if (!held || !painter.current) return;
    const [across, down] = [event.clientX - held.x, event.clientY - held.y];
    if (onSwipe && Math.hypot(across, down) >= SWIPE_FROM) {
      onSwipe(Math.abs(across) > Math.abs(down) ? (across > 0 ? "e" : "w") : down > 0 ? "s" : "n");
    } else if (zooms && held.last && !held.dragged) {
      const smallest = SMALLEST_TARGET[event.pointerType === "mouse" ? "mouse" : "touch"];
      if (painter.current.squareSize < smallest) setFocus(held.last);
      else onPick?.(held.last);
    }
  }

  const interactive = !scene.thumbnail;
  return (
    <div
      class="board"
      data-aims={Boolean(onPick || onPaint)}
      data-drags={Boolean(onSwipe || onPaint || zoom)}
      data-means={zoom && zooms ? "zoomed" : undefined}
      data-follows={Boolean(followed)}
    >
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        onPointerDown={interactive ? pressed : undefined}
        onPointerMove={interactive ? moved : undefined}
        onPointerUp={released}
        onPointerCancel={() => {
          press.current = null;
        }}
        onPointerLeave={() => painter.current?.point(null)}
      />
      {(zoom || followed) && (
        <p class="board-zoom">
          {zoom && zooms && <span>Drag to look around.</span>}
          <button
            type="button"
            class="small"
            onClick={() => {
              setFocus(null);
              setWhole(zoom !== null);
            }}
          >
            {zoom ? "Whole board" : follow?.label}
          </button>
        </p>
      )}
    </div>
  );
}
