import type { ProgramChecks } from "../../../engine/program-checks.ts";
import { readBoards } from "./boards.ts";
import { compare, remarks, topicOf, wording } from "./compare.ts";
import { diagnose, MISTAKES } from "./mistakes.ts";
import { PLANS } from "./plans.ts";
import { gamesOn } from "./random-games.ts";

const ARGUMENTS = {
  name: "the arguments not used",
  advice:
    "The shot limit is the program's first argument, and the map's name is its second. Take them from there, in that order, and ask for neither.",
};

export const programChecks: ProgramChecks = {
  plans: PLANS,
  mistakes: [...MISTAKES, ARGUMENTS],
  handover: (path, shots) => ({ args: [`${shots}`, path], lines: [] }),
  wrongHandovers: (path, shots) => [
    [ARGUMENTS, { args: [path, `${shots}`], lines: [] }],
    [ARGUMENTS, { args: [`${shots}`], lines: [path] }],
    [ARGUMENTS, { args: [`${shots}`, path], lines: [path] }],
    [ARGUMENTS, { args: [], lines: [`${shots}`, path] }],
    [ARGUMENTS, { args: [], lines: [path, `${shots}`] }],
  ],
  readBoards,
  symbols: "~MHB",
  gamesOn,
  wayOut: (rows) => rows.flatMap((text, row) => [...text].map((_, col) => `${row} ${col}`)),
  compare,
  upsetting: ["marks"],
  topicOf,
  remarks,
  wording,
  diagnose,
};
