import { type Ending, pirates as facts, type PiratesStatus } from "../../../shared/games/pirates.ts";
import { defineGame, type Game } from "../../engine/definition.ts";
import { programChecks } from "./program/index.ts";
import { piratesFormat } from "./rules/format.ts";
import { machine } from "./rules/machine.ts";
import { drawSea, HEADINGS, type Heading, readHeading, readSea, type Sea } from "./rules/rules.ts";
import { nameAt, reasonOf, squareAfter, statusOf } from "./rules/show.ts";
import { debrief, hint } from "./workshop/advice.ts";
import { FLAGS, generate } from "./workshop/generator.ts";
import { solve } from "./workshop/solve.ts";

const VERDICTS: Record<string, string> = {
  escaped: "Captain, we have escaped. You win!",
  blasted: "Captain, we were blown to bits. You lose!",
  eaten: "Captain, we were eaten by sharks. You lose!",
  wrecked: "Captain, we were wrecked on an iceberg. You lose!",
};

export const pirates: Game = defineGame<Sea, Heading>(
  facts,
  {
    machine,
    readEntry: readHeading,
    resume: (_map, { board, status, rules }) => readSea(board, { rules, status: status as PiratesStatus }),
    show: (sea, over, outcome) => ({
      board: drawSea(sea),
      status: statusOf(sea),
      reason: reasonOf(sea, over ? (outcome as Ending) : undefined),
    }),
    verdict: (_state, outcome) => VERDICTS[outcome] ?? "",
  },
  {
    format: piratesFormat,
    isMove: ({ from }) => from === facts.awaitingState,
    predictions: ["sails_on", "wrecked", "eaten", "blasted", "escaped"],
    predictionFor: (outcome) => (outcome in VERDICTS ? outcome : "sails_on"),
    canonicalMove: (_board, input) => (HEADINGS.has(input) || input === "wait" ? input : null),
    enemies: { nameAt, squareAfter },
    solve: (map, budget) => solve(map.rows, budget, map),
    isUsuallySolved: true,
    hint,
    debrief,
    generate: { flags: FLAGS, map: generate },
    program: programChecks,
  },
);
