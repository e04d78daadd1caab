// A sea of straight ships. Each row and each column is solved exactly, and rows and columns trade beliefs about the
// squares that they share.
import { linesOf, type SeaModel, type Shots } from "./sea-model.ts";

/** Ships seldom lie end to end, or alongside one another. */
const END_TO_END = 0.05;
const ALONGSIDE = 0.15;

/** A line's squares, and for each the factor on a ship along the line that covers it. */
interface Line {
  places: number[];
  fits: number[];
}

function readLines({ squares }: Shots, lines: number[][]): Line[] {
  const isHit = (line: number, index: number): boolean => squares[lines[line]?.[index] ?? -1] === "H";
  return lines.map((places, line) => ({
    places,
    fits: places.map((place, index) => {
      if (squares[place] === "M") return 0;
      const near = (at: number): boolean => isHit(line - 1, at) || isHit(line + 1, at);
      return near(index) ? ALONGSIDE : near(index - 1) || near(index + 1) ? Math.sqrt(ALONGSIDE) : 1;
    }),
  }));
}

/**
 * Goes along a line. For each square it gives how much that square multiplies the weight of all that lies before it.
 * `otherwise` is the weight of each square's other explanations: water, or a ship across the line.
 */
function sweep(shots: Shots, { places, fits }: Line, otherwise: Float64Array, weights: number[]): number[] {
  // The weight with which a ship may start at each place, where all that lies before weighs 1.
  const starts = [1];
  const scale: number[] = [];
  for (let end = 0; end < places.length; end++) {
    let [ending, factor, unknown] = [0, 1, 0];
    for (let start = end; start >= 0 && end - start < weights.length && factor > 0; start--) {
      if (shots.squares[places[start] as number] === "~" && ++unknown > shots.hidden) break;
      factor *= (fits[start] as number) / (start < end ? (scale[start] as number) : 1);
      ending += (starts[start] as number) * (weights[end - start] as number) * factor;
    }
    const open = otherwise[places[end] as number] as number;
    scale.push(open + ending);
    starts.push((open + ending * END_TO_END) / (open + ending));
  }
  return scale;
}

function plus(a: Float64Array, b: Float64Array): Float64Array {
  const sum = a.slice();
  for (let at = 0; at < sum.length; at++) sum[at] = (a[at] as number) + (b[at] as number);
  return sum;
}

function logProduct(factors: Iterable<number>): number {
  let sum = 0;
  for (const factor of factors) sum += Math.log(factor);
  return sum;
}

/** `shares` is how common a ship of each length is, from 1 up. */
export function straightShips(shares: number[]): SeaModel {
  return (shots) => {
    const { length } = shots.squares;
    const squaresPerShip = shares.reduce((sum, share, index) => sum + share * (index + 1), 0);
    const weights = shares.map((share) => (share * shots.targets) / (2 * squaresPerShip * length));
    const [rows, cols] = linesOf(shots).map((lines) => readLines(shots, lines)) as [Line[], Line[]];
    const across = new Float64Array(length);
    // The first round starts from the columns' opinion of a lone hit, or the rows would claim every one.
    const down = across.map((_, at) => (shots.squares[at] === "M" ? 0 : shots.targets / (2 * length)));

    /** Fills `odds` with the odds that a ship along each line covers each square. */
    const solve = (lines: Line[], otherwise: Float64Array, odds: Float64Array): void => {
      for (const { places, fits } of lines) {
        const forward = sweep(shots, { places, fits }, otherwise, weights);
        const backward = sweep(
          shots,
          { places: places.toReversed(), fits: fits.toReversed() },
          otherwise,
          weights,
        );
        // The chance that a square is left to its other explanations follows from the two sweeps.
        for (let index = places.length - 1, ratio = 1; index >= 0; index--) {
          const place = places[index] as number;
          odds[place] = Math.max(0, (forward[index] as number) / ratio - (otherwise[place] as number));
          ratio *= (backward[places.length - 1 - index] as number) / (forward[index] as number);
        }
      }
    };
    const logWeightOf = (lines: Line[], otherwise: Float64Array): number =>
      logProduct(lines.flatMap((line) => sweep(shots, line, otherwise, weights)));

    return (water) => {
      solve(rows, plus(water, down), across);
      solve(cols, plus(water, across), down);
      const odds = plus(across, down);
      return {
        odds,
        // Rows and columns each count every square, so the squares are taken out once.
        logWeight: () =>
          logWeightOf(rows, plus(water, down)) +
          logWeightOf(cols, plus(water, across)) -
          logProduct(plus(water, odds)),
      };
    };
  };
}
