import { SEA_SIZE } from "../../../../shared/games/pirates.ts";
import type { ProgramChecks } from "../../../engine/program-checks.ts";
import { readBoards } from "./boards.ts";
import { compare, remarks, topicOf } from "./compare.ts";
import { diagnose, MISTAKES } from "./mistakes.ts";
import { PLANS } from "./plans.ts";
import { gamesOn, isOpen } from "./random-games.ts";

const NOT_ASKED = {
  name: "the map's name not asked for",
  advice: "The program takes the map's name only as an argument. When it has none, ask for the name.",
};

export const programChecks: ProgramChecks = {
  plans: PLANS,
  mistakes: [...MISTAKES, NOT_ASKED],
  handover: (path) => ({ args: [], lines: [path] }),
  wrongHandovers: (path) => [[NOT_ASKED, { args: [path], lines: [] }]],
  readBoards,
  symbols: " *$BXP",
  gamesOn,
  wayOut: () => Array<string>(SEA_SIZE.rows).fill("n"),
  compare,
  upsetting: ["ship", "battleship", "sharks"],
  topicOf,
  isOpen,
  remarks,
  diagnose,
};
