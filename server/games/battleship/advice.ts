import type { BattleshipHint, BattleshipStatus } from "../../../shared/games/battleship.ts";
import type { Moment } from "../../engine/capabilities.ts";
import { shipChances } from "./heat.ts";

export function hint({ seq, board, status }: Moment): BattleshipHint {
  const chances = shipChances(board, (status as BattleshipStatus).targets);
  let best = { chance: -1, input: "" };
  chances.forEach((line, row) => {
    line.forEach((chance, col) => {
      if (board[row]?.[col] === "~" && chance > best.chance) best = { chance, input: `${row} ${col}` };
    });
  });
  const heat = chances.map((line) => line.map((chance) => Math.round(chance * 100)));
  return { kind: "battleship", seq, input: best.input, heat };
}
