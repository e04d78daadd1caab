// Where ships are likely, from the public board alone. A player knows neither the fleet nor when a ship sinks, so
// several sorts of sea are each asked, and each is believed as far as it explains the shots so far.
import { clumps } from "./clumps.ts";
import type { SeaModel, Shots } from "./sea-model.ts";
import { straightShips } from "./straight-ships.ts";

/** `trust` is how likely each is taken to be before the first shot; `shipSize` is its ships' usual count of squares. */
const SEAS: { model: SeaModel; trust: number; shipSize: number }[] = [
  { model: straightShips([0.02, 1.1, 2, 1.2, 1.4]), trust: 0.35, shipSize: 3.5 },
  { model: straightShips([0.02, 1, 0.5, 0.1]), trust: 0.2, shipSize: 2.4 },
  { model: straightShips([1, 0.7, 0.2]), trust: 0.35, shipSize: 1.6 },
  { model: straightShips([1]), trust: 0.05, shipSize: 1 },
  { model: clumps(4), trust: 0.05, shipSize: 1.6 },
];

const ROUNDS = 12;
/** The weight of water where a shot has hit. It is not 0, so that no model divides by 0. */
const LEAST = 1e-9;

export interface Outlook {
  /** The chance of a ship on each square, row after row. It is 0 where a shot has landed. */
  chances: number[];
  /** How many squares a ship seems to have. */
  shipSize: number;
}

interface Estimate {
  chances: Float64Array;
  /** The logarithm of the weight of the layouts that fit both the shots and the count of ship squares. */
  fit: number;
}

const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

function estimate(model: SeaModel, shots: Shots): Estimate {
  const { squares, hidden } = shots;
  const refine = model(shots);
  const unshot = [...squares].flatMap((symbol, at) => (symbol === "~" ? [at] : []));
  const water = Float64Array.from(squares, (symbol) => (symbol === "H" ? LEAST : 1));
  const chances = new Float64Array(squares.length);
  // The weight of water on a square not yet shot is tuned until the chances add up to the squares still hidden.
  for (let round = 1, open = 1; ; round++) {
    for (const at of unshot) water[at] = open;
    const { odds, logWeight } = refine(water);
    let expected = LEAST;
    for (const at of unshot) {
      const chance = (odds[at] as number) / ((odds[at] as number) + open);
      chances[at] = chance;
      expected += chance;
    }
    const empty = unshot.length - hidden;
    if (round === ROUNDS) {
      return {
        chances: chances.map((chance) => Math.min(1, (chance * hidden) / expected)),
        fit: logWeight() - empty * Math.log(open),
      };
    }
    const excess = (expected / hidden) * (empty / Math.max(LEAST, unshot.length - expected));
    // A whole step would overshoot, since one ship covers several squares.
    open *= Math.min(3, Math.max(1 / 3, excess)) ** 0.4;
  }
}

let lastUnshot = { key: "", fits: [] as number[] };

/** Each sea's fit before any shot, against which its later fit counts. A game asks for the same again and again. */
function fitsBeforeAnyShot({ rows, cols, targets }: Shots): number[] {
  const key = `${rows} ${cols} ${targets}`;
  if (lastUnshot.key !== key) {
    const shots = { rows, cols, targets, squares: "~".repeat(rows * cols), hidden: targets };
    lastUnshot = { key, fits: SEAS.map(({ model }) => estimate(model, shots).fit) };
  }
  return lastUnshot.fits;
}

/** For a game that goes on, given how many ship squares its map has. */
export function outlook(board: readonly string[], targets: number): Outlook {
  const squares = board.join("");
  const count = (symbol: string): number => squares.split(symbol).length - 1;
  const shots = {
    rows: board.length,
    cols: board[0]?.length ?? 0,
    squares,
    targets,
    hidden: targets - count("H"),
  };
  if (shots.hidden === count("~"))
    return { chances: [...squares].map((symbol) => Number(symbol === "~")), shipSize: 1 };

  const before = fitsBeforeAnyShot(shots);
  const seas = SEAS.map(({ model, trust, shipSize }, index) => {
    const { chances, fit } = estimate(model, shots);
    return { chances, shipSize, credit: Math.log(trust) + fit - (before[index] as number) };
  });
  const best = Math.max(...seas.map(({ credit }) => credit));
  const beliefs = seas.map(({ credit }) => Math.exp(credit - best));
  const total = sum(beliefs);
  const average = (of: (sea: (typeof seas)[number]) => number): number =>
    sum(seas.map((sea, index) => of(sea) * (beliefs[index] as number))) / total;
  return {
    chances: Array.from(squares, (_, at) => average(({ chances }) => chances[at] as number)),
    shipSize: average(({ shipSize }) => shipSize),
  };
}
