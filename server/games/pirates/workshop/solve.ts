import type { Move, Solution } from "../../../../shared/workshop.ts";
import { STATE_BUDGET } from "../../../engine/capabilities.ts";
import type { Conditions } from "../rules/rules.ts";
import { type EscapeDistance, emptySeaDistance, icySeaDistance, NO_ESCAPE } from "./distances.ts";
import {
  battleshipOf,
  type Position,
  playTurn,
  readSearchMap,
  type SearchMap,
  STEPS,
  shipOf,
} from "./position.ts";

/** Most maps are decided within this many, sooner than the tighter estimate could be made. */
const QUICK_BUDGET = 4000;

interface Node {
  position: Position;
  turns: number;
  move: Move;
  parent: Node | null;
}

export interface Search {
  solution: Solution;
  states: number;
}

function movesTo(end: Node): Move[] {
  const moves: Move[] = [];
  for (let node = end; node.parent; node = node.parent) moves.push(node.move);
  return moves.reverse();
}

function aStar(map: SearchMap, distance: EscapeDistance, budget: number): Search {
  const fewestTurns = new Map<Position, number>();
  // Estimates are small whole numbers that never fall along a path, so a list of stacks is the priority queue.
  const byEstimate: Node[][] = Array.from({ length: NO_ESCAPE }, () => []);
  const finish = (solution: Solution): Search => ({ solution, states: fewestTurns.size });

  const reach = (position: Position, turns: number, move: Move, parent: Node | null): void => {
    const left = distance(shipOf(position), battleshipOf(position));
    if (left === NO_ESCAPE || (fewestTurns.get(position) ?? NO_ESCAPE) <= turns) return;
    fewestTurns.set(position, turns);
    byEstimate[turns + left]?.push({ position, turns, move, parent });
  };

  reach(map.start, 0, "wait", null);
  for (const stack of byEstimate) {
    for (let node = stack.pop(); node; node = stack.pop()) {
      if (fewestTurns.get(node.position) !== node.turns) continue;
      if (fewestTurns.size > budget) return finish({ result: "unknown" });
      for (const [move, offset] of STEPS) {
        const ship = shipOf(node.position) + offset;
        if (ship === map.exit) return finish({ result: "escape", moves: [...movesTo(node), move] });
        const next = playTurn(map, node.position, ship);
        if (next) reach(next, node.turns + 1, move, node);
      }
    }
  }
  return finish({ result: "impossible" });
}

/** From a valid map, or from the board of a game that awaits the captain's move. */
export function search(board: readonly string[], budget = STATE_BUDGET, conditions?: Conditions): Search {
  const map = readSearchMap(board, conditions);
  const quick = aStar(map, emptySeaDistance(map.exit), Math.min(budget, QUICK_BUDGET));
  if (quick.solution.result !== "unknown" || budget <= QUICK_BUDGET) return quick;
  const { solution, states } = aStar(map, icySeaDistance(map), budget - quick.states);
  return { solution, states: quick.states + states };
}

export function solve(board: readonly string[], budget = STATE_BUDGET, conditions?: Conditions): Solution {
  return search(board, budget, conditions).solution;
}
