import { SEA_SIZE } from "../../../../shared/games/pirates.ts";
import type { ProgramChecks } from "../../../engine/program-checks.ts";
import { readBoards } from "./boards.ts";
import { compare } from "./compare.ts";
import { diagnose } from "./mistakes.ts";
import { trials } from "./trials.ts";

export const programChecks: ProgramChecks = {
  launch: (path) => ({ args: [], lines: [path] }),
  readBoards,
  describeBoard: ({ rows, cols }) =>
    `${rows} lines of ${cols} squares, each a space, *, $, B, X or P, with a wall of * all round`,
  trials,
  wayOut: () => Array<string>(SEA_SIZE.rows).fill("n"),
  compare,
  diagnose,
};
