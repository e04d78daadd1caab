import type { Kind } from "../../../shared/game.ts";
import type { RandomMapOptions } from "../../../shared/maps.ts";
import type { Random } from "../../base/random.ts";
import { generatePirates } from "../pirates/generator.ts";
import { placeShips, type Shape } from "./deal.ts";

export const CLASSIC = { rows: 10, cols: 10, fleet: [5, 4, 3, 3, 2] };

/** The map's rows, or why the options cannot be met. */
export type Generated = { rows: string[]; refusal?: undefined } | { rows?: undefined; refusal: string };

/** A straight ship, lying each way that the sea has room for. */
function headings(length: number, rows: number, cols: number): Shape[] {
  const across: Shape = Array.from({ length }, (_, col) => [0, col]);
  const down: Shape = Array.from({ length }, (_, row) => [row, 0]);
  return [...(length <= cols ? [across] : []), ...(length <= rows ? [down] : [])];
}

function generateBattleship(options: RandomMapOptions, random: Random): Generated {
  const { rows = CLASSIC.rows, cols = CLASSIC.cols, fleet = CLASSIC.fleet, difficulty } = options;
  if (difficulty) return { refusal: "A difficulty is for Pirates. Battleship takes rows, cols and a fleet." };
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

export function generateMap(
  kind: Kind,
  options: RandomMapOptions,
  random: Random,
  onTry?: (rejected: number) => void,
): Generated {
  if (kind === "battleship") return generateBattleship(options, random);
  if (options.rows || options.cols || options.fleet) {
    return { refusal: "A Pirates map is always 15 by 30 and has no fleet. It takes only a difficulty." };
  }
  return { rows: generatePirates(options.difficulty ?? "normal", random, onTry) };
}
