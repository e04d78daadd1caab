import type { BattleshipStatus } from "../../../shared/game.ts";
import { defineGame, type Game } from "../../engine/definition.ts";
import { stage } from "../../engine/lifecycle.ts";
import { battleshipFormat } from "./format.ts";
import { aim, type Battle, countTargets, defaultShots, fire, MESSAGES, revealShips } from "./rules.ts";

const shot = stage(fire, MESSAGES);

export const battleship: Game = defineGame<Battle>({
  format: battleshipFormat,
  playing: {
    on: {
      ENTRY: [
        shot.to("#won", "all sunk", ({ world }) => world.hits === world.targets),
        shot.to("#lost", "out of ammo", ({ world }) => world.shotsLeft === 0),
        shot.to("#playing", "hit, miss or error"),
      ],
    },
  },
  begin: ({ rows, shots }) => ({
    ships: rows,
    board: rows.map((row) => "~".repeat(row.length)),
    shotsLeft: shots ?? defaultShots(rows),
    hits: 0,
    targets: countTargets(rows),
  }),
  resume: (map, { board, status }) => ({ ships: map.rows, board, ...(status as BattleshipStatus) }),
  show: (battle, over) => ({
    board: over ? revealShips(battle) : battle.board,
    status: { shotsLeft: battle.shotsLeft, hits: battle.hits, targets: battle.targets },
  }),
  verdict: (state) =>
    state === "won"
      ? "Captain, we have sunk all the battleships. You win!"
      : "Captain, we ran out of ammo. You lose!",
  isMove: ({ outcome }) => outcome === "hit" || outcome === "miss",
  predictions: Object.keys(MESSAGES),
  predictionFor: (outcome) => outcome,
  canonicalMove: (board, input) => {
    const target = aim(board, input);
    return typeof target === "string" ? null : `${target.row} ${target.col}`;
  },
});
