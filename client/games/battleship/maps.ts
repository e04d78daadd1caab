import { findAll, type Size } from "../../../shared/base/grid.ts";
import { plural } from "../../../shared/base/words.ts";
import { CLASSIC } from "../../../shared/games/battleship.ts";
import type { Editing, MapGenerator } from "../../game-module/module.ts";

/** The classic fleet's ships that fit, as long as they leave three squares of water for each of their own. */
function fleetFor({ rows, cols }: Size): number[] {
  const fleet = CLASSIC.fleet.filter((length) => length < Math.max(rows, cols));
  while (fleet.reduce((sum, length) => sum + length, 0) * 4 > rows * cols) fleet.shift();
  return fleet.length > 0 ? fleet : [1];
}

export const generator: MapGenerator = {
  options: ({ size }) => (size ? { ...size, fleet: fleetFor(size) } : {}),
};

export const editing: Editing = {
  size: { rows: CLASSIC.rows, cols: CLASSIC.cols },
  resizable: true,
  brushes: "~B",
  blank: () => "~",
  locate: (line, column) => ({ row: line - 2, col: column - 1 }),
  summary: (rows) => plural(findAll(rows, "B").length, "ship square"),
};
