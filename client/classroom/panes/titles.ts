import type { Pane } from "../../../shared/presenting.ts";

export const PANE_TITLES: Record<Pane, string> = {
  board: "Board",
  file: "File",
  array: "Array",
  statechart: "Statechart",
  console: "Console",
};
