// Where ships are likely, from the public board alone. A player knows neither the fleet nor when a ship sinks,
// so the model is a sea of straight ships of the usual lengths. Each row and each column is solved exactly,
// and rows and columns trade beliefs about the squares that they share.

/** How common a ship of each length is taken to be. Length 1 lets any shape be explained, at a price. */
const LENGTH_WEIGHTS = [0, 0.02, 1.1, 2, 1.2, 1.4];
/** Ships seldom lie end to end. */
const END_TO_END = 0.1;
const ROUNDS = 8;
const LEAST = 1e-9;

/**
 * For each square of one line, the odds that a ship along the line covers it.
 * `otherwise` is the weight of each square's other explanations: water, or a ship across the line.
 */
function lineOdds(squares: string[], otherwise: number[], density: number): number[] {
  const size = squares.length;
  // Weights of all that lies before (or after) an index, by whether a ship ends (or starts) right there.
  const sweep = (at: (index: number) => number): { clear: number[]; ship: number[]; scale: number[] } => {
    const [clear, ship, scale] = [[1], [0], [] as number[]];
    for (let index = 0; index < size; index++) {
      let ending = 0;
      let rescale = 1;
      for (let length = 1; length < LENGTH_WEIGHTS.length; length++) {
        const start = index + 1 - length;
        if (start < 0 || squares[at(start)] === "M") break;
        if (length > 1) rescale /= scale[start] as number;
        const before = (clear[start] as number) + (ship[start] as number) * END_TO_END;
        ending += before * density * (LENGTH_WEIGHTS[length] as number) * rescale;
      }
      const open = otherwise[at(index)] as number;
      // Each step is scaled to a total of 1, or a long line would overflow.
      scale.push(open + ending);
      clear.push(open / (open + ending));
      ship.push(ending / (open + ending));
    }
    return { clear, ship, scale };
  };
  const forward = sweep((index) => index);
  const backward = sweep((index) => size - 1 - index);

  // The chance that a square is left to its other explanations follows from the two sweeps' scales.
  const odds = new Array<number>(size);
  let ratio = 1;
  for (let index = size - 1; index >= 0; index--) {
    const open = otherwise[index] as number;
    const uncovered = (ratio * open) / (forward.scale[index] as number);
    odds[index] = Math.max(0, 1 / uncovered - 1) * open;
    ratio *= (backward.scale[size - 1 - index] as number) / (forward.scale[index] as number);
  }
  return odds;
}

function transpose<Item>(grid: Item[][]): Item[][] {
  return (grid[0] ?? []).map((_, col) => grid.map((row) => row[col] as Item));
}

/** The estimated chance of a ship on each square not yet shot, given how many ship squares the map has. */
export function shipChances(board: readonly string[], targets: number): number[][] {
  const rows = board.map((text) => [...text]);
  const cols = transpose(rows);
  const hidden = targets - rows.flat().filter((square) => square === "H").length;
  let density = targets / (40 * rows.length * cols.length);

  const along = (lines: string[][], crossing: number[][]): number[][] =>
    lines.map((squares, line) => {
      const otherwise = squares.map(
        (square, index) => (square === "H" ? LEAST : 1) + (crossing[index]?.[line] ?? 0),
      );
      return lineOdds(squares, otherwise, density);
    });

  // The first round starts from the columns' opinion of a lone hit, or the rows would claim every one.
  let down = cols.map((squares) => squares.map((square) => (square === "M" ? 0 : density * 10)));
  let chances: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const across = along(rows, down);
    down = along(cols, across);
    chances = rows.map((squares, row) =>
      squares.map((square, col) => {
        const odds = (across[row]?.[col] ?? 0) + (down[col]?.[row] ?? 0);
        return square === "~" ? odds / (1 + odds) : 0;
      }),
    );
    // Tune the density until the chances add up to the squares still hidden.
    const expected = chances.flat().reduce((sum, chance) => sum + chance, LEAST);
    density = Math.min(1, Math.max(1e-5, density * Math.min(4, Math.max(0.25, hidden / expected))));
  }
  return chances;
}
