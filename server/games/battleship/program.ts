import type { ProgramChecks } from "../../engine/program-checks.ts";
import { readBoards } from "./program-boards.ts";
import { compare, remarks, wording } from "./program-compare.ts";
import { diagnose } from "./program-mistakes.ts";
import { badFiles, trials } from "./program-trials.ts";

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
