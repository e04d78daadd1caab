import type { PiratesStatus } from "../../../shared/game.ts";
import { defineGame, type Game } from "../../engine/definition.ts";
import { stage } from "../../engine/lifecycle.ts";
import { piratesFormat } from "./format.ts";
import { captainsMove, drawSea, enemiesMove, HEADINGS, MESSAGES, readSea, type Sea } from "./rules.ts";

const VERDICTS: Record<string, string> = {
  escaped: "Captain, we have escaped. You win!",
  blasted: "Captain, we were blown to bits. You lose!",
  eaten: "Captain, we were eaten by sharks. You lose!",
  wrecked: "Captain, we were wrecked on an iceberg. You lose!",
};

const captain = stage(captainsMove, MESSAGES);
const enemies = stage(enemiesMove, MESSAGES);

export const pirates: Game = defineGame<Sea>({
  format: piratesFormat,
  playing: {
    initial: "captain",
    states: {
      captain: {
        on: {
          ENTRY: [
            captain.to("enemies", "moved or stayed", ({ outcome }) => !(outcome in VERDICTS)),
            captain.to("#won", "escaped", ({ outcome }) => outcome === "escaped"),
            captain.to("#lost", "wrecked, eaten or blasted"),
          ],
        },
      },
      enemies: {
        always: [
          enemies.to("captain", "enemies moved", ({ outcome }) => outcome === "enemies_moved"),
          enemies.to("#lost", "eaten or blasted"),
        ],
      },
    },
  },
  begin: (map) => readSea(map.rows),
  resume: (_map, { board, status }) => readSea(board, (status as PiratesStatus).turn),
  show: (sea) => ({ board: drawSea(sea), status: { turn: sea.turn, sharks: sea.sharks.length } }),
  verdict: (_state, outcome) => VERDICTS[outcome] ?? "",
  isMove: ({ from }) => from === "playing.captain",
  predictions: ["sails_on", "wrecked", "eaten", "blasted", "escaped"],
  predictionFor: (outcome) => (outcome in VERDICTS ? outcome : "sails_on"),
  canonicalMove: (_board, input) => (HEADINGS.has(input) || input === "wait" ? input : null),
});
