import type { ProgramChecks } from "../../../engine/program-checks.ts";
import { readBoards } from "./boards.ts";
import { compare, remarks, wording } from "./compare.ts";
import { diagnose } from "./mistakes.ts";
import { badFiles, trials } from "./trials.ts";

export const programChecks: ProgramChecks = {
  launch: (path, shots) => ({ args: [`${shots}`, path], lines: [] }),
  readBoards,
  describeBoard: ({ rows, cols }) => `${rows} lines of ${cols} squares, each ~, M or H`,
  trials,
  badFiles,
  wayOut: (rows) => rows.flatMap((text, row) => [...text].map((_, col) => `${row} ${col}`)),
  compare,
  remarks,
  wording,
  diagnose,
};
