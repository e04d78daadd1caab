import { MAX_MAP_SIDE } from "../../../../shared/base/map-text.ts";
import { CLASSIC, MOST_SHIPS } from "../../../../shared/games/battleship.ts";
import type { RandomMapOptions } from "../../../../shared/maps.ts";
import type { Random } from "../../../base/random.ts";
import type { Generated, GeneratorFlag } from "../../../engine/capabilities.ts";
import { placeShips, type Shape } from "./deal.ts";

export const FLAGS: GeneratorFlag[] = [
  { name: "rows", value: "n", usual: CLASSIC.rows, most: MAX_MAP_SIDE },
  { name: "cols", value: "n", usual: CLASSIC.cols, most: MAX_MAP_SIDE },
  {
    name: "fleet",
    value: "lengths",
    usual: CLASSIC.fleet,
    most: MAX_MAP_SIDE,
    list: `the lengths of 1 to ${MOST_SHIPS} ships`,
  },
];

/** A straight ship, lying each way that the sea has room for. */
function headings(length: number, rows: number, cols: number): Shape[] {
  const across: Shape = Array.from({ length }, (_, col) => [0, col]);
  const down: Shape = Array.from({ length }, (_, row) => [row, 0]);
  return [...(length <= cols ? [across] : []), ...(length <= rows ? [down] : [])];
}

export function generate(options: RandomMapOptions, random: Random): Generated {
  const { rows = CLASSIC.rows, cols = CLASSIC.cols, fleet = CLASSIC.fleet, difficulty } = options;
  if (difficulty) return { refusal: "Battleship has no difficulty. It takes rows, cols and a fleet." };
  const sea = `a map of ${rows} by ${cols}`;
  const longest = Math.max(...fleet);
  if (longest > Math.max(rows, cols)) return { refusal: `A ship of length ${longest} does not fit ${sea}.` };
  const squares = fleet.reduce((sum, length) => sum + length, 0);
  if (squares > rows * cols) return { refusal: `A fleet of ${squares} squares does not fit ${sea}.` };

  const shapes = fleet.map((length) => headings(length, rows, cols));
  const layout = placeShips(rows, cols, shapes, random);
  if (layout) return { rows: layout };
  return {
    refusal: `Found no way to keep ${fleet.length} ships apart on ${sea}. Use a larger map or a smaller fleet.`,
  };
}
