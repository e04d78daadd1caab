// No trial has an empty line, a signed or huge number, or as few shots as ships: the assignment leaves those open.

import { battleship } from "../../../../shared/games/battleship.ts";
import type { BadFile, Trial } from "../../../engine/program-checks.ts";

/** Not square, and with no ship where another's row and column, swapped, would be. */
const SMALL = ["~~~~~~~", "~~~B~~~", "~~~B~~~", "B~~~~~~", "~~~~~~B"];
const SHIPS = ["1 3", "2 3", "3 0", "4 6"];
const SHOTS = 5;

/** These use up the ammunition, which shows what an error has cost even where no count can be read. */
const LOSING = ["0 1", "2 3", "2 4", "3 2", "4 1"];

const TALL = ["~B~", ...Array<string>(10).fill("~~~"), "~~B"];
const WIDE = Array.from({ length: 9 }, (_, row) => `${"~".repeat(6 * row + 6)}B`.padEnd(55, "~"));

export const RULES = {
  hidden: "Nobody sees a B until the game is over.",
  shot: "An entry is a row and then a column, counted from 0. That square becomes H if a ship is there and M if not, and the shot is used up.",
  edges:
    "Rows run from 0 to one less than the row count, and columns likewise. Anything else is out of bounds.",
  free: "No error costs a shot.",
  line: "An entry is one line. Unless it has exactly two words, it is not a valid set of coordinates.",
};

function small(name: string, rule: string, inputs: string[], more: Partial<Trial> = {}): Trial {
  return { name, rule, rows: SMALL, shots: SHOTS, inputs, ...more };
}

function errors(name: string, rule: string, inputs: string[], needs: string[] = []): Trial {
  return small(name, rule, [...inputs, ...LOSING], { needs: ["Losing", ...needs] });
}

export function trials(): Trial[] {
  const opening = "The program prints the map with every square as ~, and asks for coordinates.";
  const bounds = `${RULES.edges} ${RULES.free}`;
  const numbers =
    "A first word that is not a whole number is an illegal row. Otherwise, a second one that is not is an illegal column.";
  return [
    small("The opening map", opening, [], { basic: true }),
    small("Hits and misses", RULES.shot, ["1 2", "1 3", "3 1", "3 0"], { shots: 9, basic: true }),
    small("The four corners", RULES.edges, ["2 5", "0 0", "4 0", "0 6", "4 6"], { shots: 9 }),
    small("A tall map", "A map is as large as its first line says.", ["10 0", "11 2", "3 1"], {
      rows: TALL,
      needs: ["The four corners"],
    }),
    small("A wide map", "A map is as large as its first line says.", ["0 10", "3 24", "8 54"], {
      rows: WIDE,
      shots: 120,
      needs: ["The four corners"],
    }),
    small("Winning", "The game is won, and ends, when every B has been hit.", ["1 2", ...SHIPS], {
      shots: 9,
      needs: ["The four corners"],
    }),
    small("Losing", "The game is lost, and ends, when no shot is left and a B is still afloat.", LOSING),
    small(
      "Losing with a hit",
      "A last shot that hits loses too, if another B is still afloat.",
      ["0 1", "2 4", ...SHIPS.slice(0, 3)],
      { needs: ["Losing"] },
    ),
    small(
      "Winning with the last shot",
      "Hitting every B wins, also when the last shot does it.",
      ["1 2", ...SHIPS],
      {
        needs: ["Winning", "Losing"],
      },
    ),
    errors("Far off the map", bounds, ["9 2", "2 9"]),
    small(
      "A square shot before",
      `A second shot at a square is an error, and changes nothing. ${RULES.free}`,
      ["1 2", "1 2", "1 3", "1 3", "2 3", "3 0", "0 1"],
      { needs: ["Losing"] },
    ),
    errors("Just off the map", bounds, ["5 2", "2 7", "6 2"], ["Far off the map"]),
    errors("Negative numbers", bounds, ["-1 2", "2 -1"], ["Far off the map"]),
    errors("One word", RULES.line, ["2", "2,3"]),
    errors("Three words", RULES.line, ["1 2 3", "a b c"], ["One word"]),
    errors("Words that are no numbers", numbers, ["a 1", "1 a", "a b", "9 a"]),
    errors(
      "Words that begin as numbers",
      numbers,
      ["1.5 2", "2, 3", "1 2.5"],
      ["One word", "Words that are no numbers"],
    ),
    small("Several spaces", "An entry is split on white space, however much there is.", ["1   2", "1 3"]),
  ];
}

export function badFiles(): BadFile[] {
  const file = (name: string, fault: string, rows: string[]): BadFile => ({
    name,
    fault,
    text: battleship.writeMap(rows, { rows: SMALL.length, cols: 7 }),
    shots: 9,
  });
  return [
    { name: "A missing file", fault: "that does not exist", text: null, shots: 9 },
    file("A wrong symbol", "with a symbol other than ~ and B", SMALL.with(2, "~~~B~X~")),
    file("A short row", "with a row that is too short", SMALL.with(2, "~~~B~~")),
    file("A long row", "with a row that is too long", SMALL.with(2, "~~~B~~~~")),
    file("A missing row", "with fewer rows than its first line says", SMALL.slice(0, -1)),
  ];
}
