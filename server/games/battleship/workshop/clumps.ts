// A sea of ships of any shape: all that is assumed is that ship squares tend to lie side by side.
import { linesOf, type SeaModel } from "./sea-model.ts";

/** `pull` multiplies a layout's weight for each two ship squares that share a side. At 1 they are scattered. */
export function clumps(pull: number): SeaModel {
  return (shots) => {
    const { squares, targets } = shots;
    // Each pair of neighbours, and what each tells the other: a factor on the odds of a ship.
    const pairs = linesOf(shots)
      .flat()
      .flatMap((line) =>
        line
          .slice(1)
          .map((second, index) => ({ first: line[index] as number, second, toFirst: 1, toSecond: 1 })),
      );
    const usual = targets / squares.length / 2;
    const odds = Float64Array.from(squares, (symbol) => (symbol === "M" ? 0 : usual));

    return (water) => {
      /** The chance of a ship on a square, but for what one neighbour told it. */
      const chance = (square: number, told: number): number => {
        const ship = (odds[square] as number) / told;
        return ship / (ship + (water[square] as number));
      };
      for (const pair of pairs) {
        const toFirst = 1 + (pull - 1) * chance(pair.second, pair.toSecond);
        const toSecond = 1 + (pull - 1) * chance(pair.first, pair.toFirst);
        odds[pair.first] = ((odds[pair.first] as number) * toFirst) / pair.toFirst;
        odds[pair.second] = ((odds[pair.second] as number) * toSecond) / pair.toSecond;
        Object.assign(pair, { toFirst, toSecond });
      }
      return {
        odds,
        logWeight: () =>
          odds.reduce((sum, ship, square) => sum + Math.log(ship + (water[square] as number)), 0) -
          pairs.reduce(
            (sum, { first, second, toFirst, toSecond }) =>
              sum + Math.log(1 + (pull - 1) * chance(first, toFirst) * chance(second, toSecond)),
            0,
          ),
      };
    };
  };
}
