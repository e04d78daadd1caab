// The yardstick for the solver: breadth-first search with no heuristic.

import { seededRandom } from "../../../server/base/random.ts";
import { GAMES } from "../../../server/games/index.ts";
import { playTurn, readSearchMap, STEPS, shipOf } from "../../../server/games/pirates/workshop/position.ts";
import { initialView } from "../../../shared/view.ts";

/** `turn(state, step)` gives the next state as a string, null for a loss, or true for an escape. */
function breadthFirst(start, turn, budget) {
  const seen = new Set([start]);
  for (let level = [start], length = 1; level.length > 0; length++) {
    const nextLevel = [];
    for (const state of level) {
      if (seen.size > budget) return { result: "unknown", states: seen.size };
      for (const step of STEPS) {
        const next = turn(state, step);
        if (next === true) return { result: "escape", length, states: seen.size };
        if (next === null || seen.has(next)) continue;
        seen.add(next);
        nextLevel.push(next);
      }
    }
    level = nextLevel;
  }
  return { result: "impossible", states: seen.size };
}

/** On the game's own machine, sharing nothing with the solver. Slow. */
export function searchByRules(board, budget, rules = undefined) {
  const turn = (state, [move]) => {
    const [board, sharksOnIce] = JSON.parse(state);
    const status = { turn: 0, sharksOnIce: sharksOnIce ?? undefined };
    const view = { ...initialView("", "pirates", 0), state: "playing.captain", board, status, rules };
    const actor = GAMES.pirates.actor(view, { rows: board });
    actor.send({ type: "ENTRY", input: move }, 0);
    if (!actor.awaitsEntry) return actor.view.state === "won" || null;
    return JSON.stringify([actor.view.board, actor.view.status.sharksOnIce]);
  };
  return breadthFirst(JSON.stringify([board, null]), turn, budget);
}

/** On the solver's compact positions, so that a race between the two measures the search alone. */
export function searchByPositions(board, budget, rules = undefined) {
  const chart = readSearchMap(board, { rules });
  const turn = (position, [, offset]) => {
    const ship = shipOf(position) + offset;
    return ship === chart.exit || playTurn(chart, position, ship);
  };
  return breadthFirst(chart.start, turn, budget);
}

/** A valid map with everything placed uniformly, winnable or not. */
export function randomSea(seed, { sharks = 5, icePercent = 12 } = {}) {
  const random = seededRandom(seed);
  const grid = Array.from({ length: 15 }, (_, row) =>
    Array.from({ length: 30 }, (_, col) =>
      row % 14 === 0 || col % 29 === 0 || random(100) < icePercent ? "*" : " ",
    ),
  );
  const place = (symbol, allowed = (_row, _col) => true) => {
    for (;;) {
      const [row, col] = [1 + random(13), 1 + random(28)];
      if (grid[row][col] !== " " || !allowed(row, col)) continue;
      grid[row][col] = symbol;
      return [row, col];
    }
  };
  const [shipRow, shipCol] = place("P");
  place("B", (row, col) => Math.abs(row - shipRow) > 1 || Math.abs(col - shipCol) > 1);
  for (let count = 0; count < sharks; count++) place("$");
  const gap = random(2 * 28 + 2 * 13);
  if (gap < 56) grid[(gap % 2) * 14][1 + (gap >> 1)] = "X";
  else grid[1 + ((gap - 56) >> 1)][(gap % 2) * 29] = "X";
  return grid.map((squares) => squares.join(""));
}
