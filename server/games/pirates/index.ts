import { pirates as facts, type PiratesStatus } from "../../../shared/games/pirates.ts";
import { defineGame, type Game } from "../../engine/definition.ts";
import { debrief, hint } from "./advice.ts";
import { piratesFormat } from "./format.ts";
import { FLAGS, generate } from "./generator.ts";
import { machine } from "./machine.ts";
import { drawSea, HEADINGS, type Heading, readHeading, readSea, type Sea } from "./rules.ts";
import { solve } from "./solve.ts";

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
    resume: (_map, { board, status }) => readSea(board, (status as PiratesStatus).turn),
    show: (sea) => ({ board: drawSea(sea), status: { turn: sea.turn, sharks: sea.sharks.length } }),
    verdict: (_state, outcome) => VERDICTS[outcome] ?? "",
  },
  {
    format: piratesFormat,
    isMove: ({ from }) => from === facts.awaitingState,
    predictions: ["sails_on", "wrecked", "eaten", "blasted", "escaped"],
    predictionFor: (outcome) => (outcome in VERDICTS ? outcome : "sails_on"),
    canonicalMove: (_board, input) => (HEADINGS.has(input) || input === "wait" ? input : null),
    solve,
    hint,
    debrief,
    generate: { flags: FLAGS, map: generate },
  },
);
