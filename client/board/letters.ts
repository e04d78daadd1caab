import type { BoardArt } from "./art.ts";
import { centreOf } from "./geometry.ts";
import { write } from "./overlay.ts";
import { eachSquare } from "./sprites.ts";

/** For a game that has no art of its own: each square shows its character. */
export const LETTERS: BoardArt = {
  draw(frame, { board }) {
    const { pen, layout } = frame;
    eachSquare(frame, board, (symbol, at) => write(pen, symbol, ...centreOf(layout, at), layout.cell * 1.4));
  },
};
