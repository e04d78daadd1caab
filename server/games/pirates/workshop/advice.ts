import type { PiratesHint, PiratesStatus } from "../../../../shared/games/pirates.ts";
import type { Debrief, Move } from "../../../../shared/workshop.ts";
import { type Moment, STATE_BUDGET } from "../../../engine/capabilities.ts";
import type { Conditions } from "../rules/rules.ts";
import { routeLengths } from "./distances.ts";
import { playTurn, readSearchMap, SQUARES, STEPS, shipOf } from "./position.ts";
import { solve } from "./solve.ts";

/** With no escape in sight: survive this turn, as near to the exit as may be. */
function bravestMove(board: readonly string[], conditions: Conditions): Move {
  const map = readSearchMap(board, conditions);
  const lengths = routeLengths(map);
  const cost = (offset: number): number => {
    const ship = shipOf(map.start) + offset;
    return playTurn(map, map.start, ship) ? Math.min(lengths[ship] as number, SQUARES) : SQUARES + 1;
  };
  return STEPS.reduceRight((best, step) => (cost(step[1]) < cost(best[1]) ? step : best))[0];
}

export function hint({ seq, board, rules, status }: Moment): PiratesHint {
  const conditions = { rules, status: status as PiratesStatus };
  const solution = solve(board, STATE_BUDGET, conditions);
  const input = (solution.result === "escape" && solution.moves[0]) || bravestMove(board, conditions);
  return { kind: "pirates", seq, input, solution };
}

export function debrief(turns: readonly Moment[], budget?: number): Debrief {
  let certain = true;
  for (const { seq, board, rules, status, reason } of turns.toReversed()) {
    const solution = solve(board, budget, { rules, status: status as PiratesStatus });
    if (solution.result === "escape") {
      const { turn } = status as PiratesStatus;
      return { lastChance: { seq, turn, board, status, reason, moves: solution.moves }, certain };
    }
    // If a turn has no escape then no later one has, so a proof settles earlier doubt.
    certain = solution.result === "impossible";
  }
  return { lastChance: null, certain };
}
