// What the bots play and the coach says. All of it comes from public views, never from a game's map.
import type { BattleshipStatus, PiratesStatus, View } from "../../../shared/game.ts";
import type { Debrief, Hint, Move } from "../../../shared/workshop.ts";
import { shipChances } from "../battleship/heat.ts";
import { routeLengths } from "./distances.ts";
import { playTurn, readSearchMap, SQUARES, STEPS, shipOf } from "./position.ts";
import { solve } from "./solve.ts";

export type Moment = Pick<View, "seq" | "board" | "status">;

function battleshipHint({ seq, board, status }: Moment): Hint {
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

/** With no escape in sight: survive this turn, as near to the exit as may be. */
function bravestMove(board: readonly string[]): Move {
  const map = readSearchMap(board);
  const lengths = routeLengths(map);
  const cost = (offset: number): number => {
    const ship = shipOf(map.start) + offset;
    return playTurn(map, map.start, ship) ? Math.min(lengths[ship] as number, SQUARES) : SQUARES + 1;
  };
  return STEPS.reduceRight((best, step) => (cost(step[1]) < cost(best[1]) ? step : best))[0];
}

function piratesHint({ seq, board }: Moment): Hint {
  const solution = solve(board);
  const input = (solution.result === "escape" && solution.moves[0]) || bravestMove(board);
  return { kind: "pirates", seq, input, solution };
}

/** For a view that awaits an entry. */
export function hintFor(view: Moment & Pick<View, "kind">): Hint {
  return view.kind === "battleship" ? battleshipHint(view) : piratesHint(view);
}

/** `turns` are the moments at which a lost game of Pirates awaited the captain, in order. */
export function debrief(turns: readonly Moment[], budget?: number): Debrief {
  let certain = true;
  for (const { seq, board, status } of turns.toReversed()) {
    const solution = solve(board, budget);
    if (solution.result === "escape") {
      const { turn } = status as PiratesStatus;
      return { lastChance: { seq, turn, board, moves: solution.moves }, certain };
    }
    // If a turn has no escape then no later one has, so a proof settles earlier doubt.
    certain = solution.result === "impossible";
  }
  return { lastChance: null, certain };
}
