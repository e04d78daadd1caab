import { findAll } from "../../../shared/base/grid.ts";
import { plural } from "../../../shared/base/words.ts";
import type { View } from "../../../shared/game.ts";
import type { BattleshipHint, BattleshipStatus } from "../../../shared/games/battleship.ts";
import type { Advice } from "../../game-module/module.ts";

/** Only the hottest squares carry their number, or the map would be a table. */
const LABELLED_SHARE = 0.95;

function oddsOfWinning(luck: boolean, { board, status }: View): string {
  const { shotsLeft, hits, targets } = status as BattleshipStatus;
  if (shotsLeft < targets - hits) return ". Too few shots are left to win.";
  const unknown = plural(findAll(board, "~").length, "square");
  return luck ? `. With ${plural(shotsLeft, "shot")} for ${unknown}, a win is a matter of luck.` : "";
}

/** After a loss, when the board shows the ships: nothing leads to a ship of one square, so missing it is no mistake. */
export function explainLoss({ state, board }: View): string {
  if (state !== "lost") return "";
  const isShip = (row: number, col: number): boolean => /[BH]/.test(board[row]?.[col] ?? "");
  const missed = findAll(board, "B");
  const lone = missed.filter(
    ({ row, col }) =>
      !(isShip(row - 1, col) || isShip(row + 1, col) || isShip(row, col - 1) || isShip(row, col + 1)),
  );
  if (lone.length === 0) return "";
  const shots = findAll(board, "H").length + findAll(board, "M").length;
  const squares = board.join("").length;
  return `No hit leads to a ship of one square. With ${plural(shots, "shot")} for ${squares} squares, a win was a matter of luck.`;
}

export function heatMap({ heat: chances, input, luck }: BattleshipHint, view: View): Advice {
  const [row = 0, col = 0] = input.split(" ").map(Number);
  const best = chances[row]?.[col] ?? 0;
  const heat = chances.flatMap((line, row) =>
    line.map((chance, col) => ({
      row,
      col,
      // Squared, because early in a game the chances differ little.
      weight: chance ** 2,
      label: chance >= best * LABELLED_SHARE ? `${chance}` : undefined,
    })),
  );
  return {
    text: `Best shot: ${input} (${best}%)${oddsOfWinning(luck, view)}`,
    drawing: { overlay: { heat, marks: [{ row, col, tone: "good" }] } },
  };
}
