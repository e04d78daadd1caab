import type { BattleshipHint, BattleshipStatus } from "../../../../shared/games/battleship.ts";
import type { Moment } from "../../../engine/capabilities.ts";
import { type Outlook, outlook } from "./heat.ts";

/** Chances closer than this are equal, and differ only by rounding. */
const TIE = 1e-9;

/**
 * Whether the best play seems more likely to lose than to win. The coldest squares will have to stay unshot, and a
 * ship is lost there if all of its squares are among them.
 */
function needsLuck({ chances, shipSize }: Outlook, squares: string, shotsLeft: number): boolean {
  const unshot = chances.filter((_, at) => squares[at] === "~").sort((a, b) => a - b);
  const spared = unshot.slice(0, Math.max(0, unshot.length - shotsLeft));
  const squaresMissed = spared.reduce((sum, chance) => sum + chance, 0);
  const shipsMissed = (squaresMissed * (spared.length / unshot.length) ** (shipSize - 1)) / shipSize;
  return Math.exp(-shipsMissed) < 0.5;
}

export function hint({ seq, board, status }: Moment): BattleshipHint {
  const { targets, hits, shotsLeft } = status as BattleshipStatus;
  const seen = outlook(board, targets);
  const [squares, cols] = [board.join(""), board[0]?.length ?? 0];
  const best = seen.chances.reduce(
    (best, chance, at) => (squares[at] === "~" && chance > (seen.chances[best] as number) + TIE ? at : best),
    squares.indexOf("~"),
  );
  // An estimate stays below 100%, unless every square that is left must be a ship.
  const most = squares.split("~").length - 1 === targets - hits ? 100 : 99;
  const percent = seen.chances.map((chance) => Math.min(most, Math.round(chance * 100)));
  return {
    kind: "battleship",
    seq,
    input: `${Math.floor(best / cols)} ${best % cols}`,
    heat: board.map((_, row) => percent.slice(row * cols, (row + 1) * cols)),
    luck: shotsLeft < targets - hits || needsLuck(seen, squares, shotsLeft),
  };
}
