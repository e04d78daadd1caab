import type { Square } from "../../shared/base/grid.ts";
import type { Reason, Status } from "../../shared/game.ts";
import type { Layout } from "./geometry.ts";
import type { Overlay } from "./overlay.ts";

export interface Scene {
  art: BoardArt;
  /** Rows in the console's characters. A short row's gap is hatched. */
  board: readonly string[];
  /** What the rules say of this board, where it is a moment of a game. */
  reason?: Reason;
  status?: Status | null;
  overlay?: Overlay;
  /** Draws a sight on this square. */
  cursor?: Square | null;
  /** Marks this square, and its row and column all the way to their numbers. */
  pointer?: Square | null;
  /** The square whose numbers are lit, in place of the last one shot at. Null lights none. */
  lit?: Square | null;
  /** Nothing on the board is secret any more. */
  revealed?: boolean;
  lost?: boolean;
  /** No numbers and no motion, for walls of boards. */
  thumbnail?: boolean;
}

/** How one board becomes the next, worked out from their difference alone. */
export interface Motion {
  /** Pieces that arrive on `to`; until they do, `under` shows there. */
  glides: { symbol: string; from: Square; to: Square; under: string }[];
  /** Pieces that are gone. */
  fades: { symbol: string; at: Square }[];
  /** The square that was aimed at. */
  shot: { symbol: string; at: Square } | null;
}

export const STILL: Motion = { glides: [], fades: [], shot: null };

export interface Frame {
  pen: CanvasRenderingContext2D;
  layout: Layout;
  motion: Motion;
  /** How far the motion has come, from 0 to 1. */
  progress: number;
}

/** How a game draws its squares. The water, the numbers and the overlays are the board's own work. */
export interface BoardArt {
  draw(frame: Frame, scene: Scene): void;
  /** Gets two boards of one height. */
  motion?(before: readonly string[], after: readonly string[]): Motion;
  /** The symbol of the piece that the player steers, if there is one. */
  piece?: string;
  /** A phone shows only the squares around this one, until it is asked for the whole board. */
  follow?: { label: string; square(scene: Scene): Square | undefined };
}

export function motionBetween(art: BoardArt, before: readonly string[], after: readonly string[]): Motion {
  return (before.length === after.length && art.motion?.(before, after)) || STILL;
}
