import { type BattleshipStatus, battleship as facts } from "../../../shared/games/battleship.ts";
import { defineGame, type Game } from "../../engine/definition.ts";
import { programChecks } from "./program/index.ts";
import { battleshipFormat } from "./rules/format.ts";
import { machine } from "./rules/machine.ts";
import { type Aim, type Battle, MESSAGES, readAim, revealShips, squareAt } from "./rules/rules.ts";
import { hint } from "./workshop/advice.ts";
import { canDeal, dealShips } from "./workshop/deal.ts";
import { FLAGS, generate } from "./workshop/generator.ts";

export const battleship: Game = defineGame<Battle, Aim>(
  facts,
  {
    machine,
    readEntry: readAim,
    resume: (map, { board, status }) => ({ ships: map.rows, board, ...(status as BattleshipStatus) }),
    show: (battle, over) => ({
      board: over ? revealShips(battle) : battle.board,
      status: { shotsLeft: battle.shotsLeft, hits: battle.hits, targets: battle.targets },
    }),
    verdict: (state) =>
      state === "won"
        ? "Captain, we have sunk all the battleships. You win!"
        : "Captain, we ran out of ammo. You lose!",
  },
  {
    format: battleshipFormat,
    isMove: ({ outcome }) => outcome === "hit" || outcome === "miss",
    predictions: Object.keys(MESSAGES),
    predictionFor: (outcome) => outcome,
    canonicalMove: (board, input) => {
      const aim = readAim(input);
      return aim.words === 2 && squareAt(board, aim) === "~" ? `${aim.row} ${aim.col}` : null;
    },
    aimOf: (board, input) => {
      const { words, row, col } = readAim(input);
      return words === 2 && squareAt(board, { row, col }) ? { row, col } : null;
    },
    deal: { once: dealShips, isPossible: canDeal },
    reveal: (map, board) => revealShips({ ships: map.rows, board }),
    conceal: (board) => board.map((row) => row.replaceAll("B", "~")),
    hint,
    generate: { flags: FLAGS, map: generate },
    program: programChecks,
  },
);
