import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Direction, type Square, STEPS, sizeOf } from "../../shared/base/grid.ts";
import type { View } from "../../shared/game.ts";
import type { BoardInput } from "../board/Board.tsx";
import { clamp } from "../board/geometry.ts";
import { isPressable, takesKeys, useKeys } from "../browser/keys.ts";
import { GAMES } from "../games/index.ts";

export const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: "n",
  ArrowRight: "e",
  ArrowDown: "s",
  ArrowLeft: "w",
};

/** The entry for the square that the arrow keys have aimed at. An empty entry box sends it. */
export const aimedEntry = signal<string | null>(null);

/** While the entry box is empty it has no use for the arrows, so they go to the board. */
function isEmptyEntryBox(target: HTMLElement): boolean {
  return target instanceof HTMLInputElement && "entry" in target.dataset && target.value === "";
}

/**
 * Turns taps, swipes and arrow keys into entries, as far as the game takes them. Spread the result on a `GameStage`.
 * Pass null for `enter` while nothing may be entered, and `nameSquare` to pick squares in any game.
 */
export function useBoardInput(
  view: View | null,
  enter: ((input: string) => void) | null,
  nameSquare?: (square: Square) => string,
): BoardInput {
  const cursor = useSignal<Square | null>(null);
  const game = view && GAMES[view.kind];
  const entryForSquare = nameSquare ?? game?.entryForSquare;
  const entryForDirection = game?.entryForDirection;
  const pick = entryForSquare && ((square: Square): void => enter?.(entryForSquare(square)));
  const steer = entryForDirection && ((direction: Direction): void => enter?.(entryForDirection(direction)));

  const aimed = (enter && cursor.value && entryForSquare?.(cursor.value)) ?? null;
  useLayoutEffect(() => {
    aimedEntry.value = aimed;
    return () => {
      aimedEntry.value = null;
    };
  }, [aimed]);

  useKeys((event, target) => {
    if (!view || !enter || !(pick || steer)) return false;
    // Typing takes over from aiming, so that Enter sends what the box holds.
    if (event.key === "Escape" || (event.key.length === 1 && !isPressable(target))) cursor.value = null;
    if (event.shiftKey || (takesKeys(target) && !isEmptyEntryBox(target))) return false;
    const direction = ARROWS[event.key];
    if (direction && pick) {
      const { rows, cols } = sizeOf(view.board);
      const from = cursor.value;
      cursor.value = {
        row: from ? clamp(from.row + STEPS[direction].row, 0, rows - 1) : 0,
        col: from ? clamp(from.col + STEPS[direction].col, 0, cols - 1) : 0,
      };
      // The focus moves off the button that was last clicked, so that Enter fires and does not press it.
      if (isPressable(target)) target.blur();
      return true;
    }
    // A key held down must not spend turn after turn.
    if (direction && !event.repeat) steer?.(direction);
    if (direction) return true;
    if (event.key !== "Enter" || !cursor.value || isPressable(target)) return false;
    if (!event.repeat) pick?.(cursor.value);
    return true;
  });

  if (!view || !enter) return {};
  if (!pick) return { onSwipe: steer };
  return {
    cursor: cursor.value,
    onPick(square) {
      cursor.value &&= square;
      pick(square);
    },
  };
}
