// No game has an empty line, a signed or huge number, or as few shots as ships: the assignment leaves those open.

import { battleship } from "../../../../shared/games/battleship.ts";
import type { CheckFacts, Game, Materials, Plan, Trial } from "../../../engine/program-checks.ts";
import { ERROR_CHECKS, randomGames } from "./random-games.ts";

/** Not square, and with no ship where another's row and column, swapped, would be. */
const SMALL = ["~~~~~~~", "~~~B~~~", "~~~B~~~", "B~~~~~~", "~~~~~~B"];
const TALL = ["~B~", ...Array<string>(10).fill("~~~"), "~~B"];
const WIDE = Array.from({ length: 9 }, (_, row) => `${"~".repeat(6 * row + 6)}B`.padEnd(55, "~"));
/** For the words and the endings. A program that swaps row and column, or misjudges an edge, still hits its ships. */
const DIAGONAL = ["~~~~~~~", "~B~~~~~", "~~B~~~~", "~~~B~~~", "~~~~B~~", "~~~~~~~"];
const SHIPS = ["1 1", "2 2", "3 3", "4 4"];
/** On both maps, and away from their edges. No two are each other's mirror. */
const WATER = ["1 2", "2 4", "3 1", "1 4", "3 4"];
const NEARLY = [...WATER.slice(0, 2), ...SHIPS.slice(0, 3)];
const FIRST_SHOTS = ["1 2", "1 3", "3 1", "2 3"];

export const RULES = {
  hidden: "Nobody sees a B until the game is over.",
  size: "A map is as large as its first line says.",
  shot: "An entry is a row and then a column, counted from 0. That square becomes H if a ship is there and M if not.",
  edges:
    "Rows run from 0 to one less than the row count, and columns likewise. Anything else is out of bounds.",
  free: "No error costs a shot.",
  line: "An entry is one line. Unless it has exactly two words, it is not a valid set of coordinates.",
  numbers:
    "A first word that is not a whole number is an illegal row. Otherwise, a second one that is not is an illegal column.",
  win: "The game is won, and ends, when every B has been hit.",
};

const game = (inputs: string[], shots = 9, rows = SMALL): Game => ({ rows, shots, inputs });

function check(part: number, points: number, name: string, rule: string): CheckFacts {
  return { name, rule, part, points };
}

function trial(facts: CheckFacts, games: Trial["games"], more: Partial<Trial> = {}): Trial {
  return { type: "games", ...facts, games, ...more };
}

function badFiles(points: number, name: string, fault: string, texts: (string | null)[]): Plan {
  const files = texts.map((text) => ({ text, shots: 9 }));
  return { type: "files", ...check(1, points, name, `A map file ${fault} is refused.`), files };
}

const fileOf = (rows: string[]): string => battleship.writeMap(rows, { rows: SMALL.length, cols: 7 });

/** Where a shot lands shows on the map or in the words. Without either, nothing can be told. */
const SEEN = { needsOneOf: ["Hits and misses", "Words for a hit and a miss"] };

/** A good shot follows, to show that the game goes on as it was. */
function errors(points: number, name: string, rule: string, inputs: string[]): Trial {
  return trial(check(2, points, name, rule), [game([...inputs, "2 3"])], { ...SEEN, about: ["error words"] });
}

/** Each kind of error that the program knows, and then as many misses as it has shots. */
function errorsThenMisses({ passed }: Materials): Game[] {
  const known = ERROR_CHECKS.flatMap(({ name, examples }) => (passed.has(name) ? examples : []));
  const again = passed.has("A square shot before") ? WATER.slice(0, 1) : [];
  const inputs = [...known, ...WATER.slice(0, 1), ...again];
  if (inputs.length === 1) return [game([...WATER.slice(0, 1), "9 2", ...WATER.slice(1)], 5)];
  return [game([...inputs, ...WATER.slice(1, passed.has("Losing") ? undefined : 2)], 5)];
}

// biome-ignore format: one check a paragraph
export const PLANS: Plan[] = [
  trial(check(1, 3, "The opening map", "The program prints the map with every square as ~, and asks for coordinates."),
    [game([])], { about: ["map"] }),
  trial(check(1, 2, "Ships stay hidden", RULES.hidden), [game([])], { about: ["hidden"] }),
  trial(check(1, 1, "The first prompt", "The prompt gives the shot limit that the program was started with."),
    [game([]), game([], 120, WIDE)], { about: ["count"] }),
  trial(check(1, 1, "Maps of other sizes", RULES.size), [game([], 9, TALL), game([], 120, WIDE)], { about: ["map"] }),
  badFiles(2, "A missing file", "that does not exist", [null]),
  badFiles(1, "A bad size line", "whose first line is not two numbers", [fileOf(SMALL).replace("5 7", "five seven")]),
  badFiles(5, "A wrong symbol", "with a symbol other than ~ and B",
    [fileOf(SMALL.with(0, "X~~~~~~")), fileOf(SMALL.with(4, "B~~~~~8")), fileOf(SMALL.with(2, "~~~B\x7f~~"))]),
  badFiles(5, "A short row", "with a row that is too short", [fileOf(SMALL.with(2, "~~~B~~"))]),
  badFiles(5, "A long row", "with a row that is too long", [fileOf(SMALL.with(2, "~~~B~~~~"))]),
  badFiles(5, "A missing row", "with fewer rows than its first line says", [fileOf(SMALL.slice(0, -1))]),
  { type: "refusal words", ...check(1, 2, "Words for a bad file", "A program that refuses a map file says so.") },
  { type: "refusal status", ...check(1, 1, "The exit status for a bad file", "A program that refuses a map file ends with exit status 1.") },
  { type: "wording", ...check(1, 1, "The opening's wording", "The heading and the prompt are the assignment's, to the letter.") },

  trial(check(2, 3, "The map after a shot", `After each shot the program prints the map and asks again. ${RULES.hidden}`),
    [game(FIRST_SHOTS)], { about: ["map", "hidden"], basic: true }),
  trial(check(2, 6, "Hits and misses", RULES.shot), [game(FIRST_SHOTS)], { about: ["marks"] }),
  trial(check(2, 3, "Words for a hit and a miss", "The program says whether a shot hit or missed."),
    [game(["3 3"], 9, DIAGONAL), game(["2 4"], 9, DIAGONAL)], { about: ["shot words"], contrasts: true }),
  trial(check(2, 3, "The count of shots", "A hit and a miss each use up one shot, and the prompt says how many are left."),
    [game(FIRST_SHOTS)], { about: ["count"] }),
  trial(check(2, 3, "The four corners", RULES.edges), [game(["2 5", "0 0", "4 0", "0 6", "4 6"])], SEEN),
  trial(check(2, 2, "A tall map", RULES.size), [game(["10 0", "11 2", "3 1"], 9, TALL)], SEEN),
  trial(check(2, 2, "A wide map", RULES.size), [game(["0 10", "3 24", "8 54"], 120, WIDE)], SEEN),

  trial(check(2, 3, "Words for the endings", "The program says whether the game was won or lost."),
    [game(SHIPS, 9, DIAGONAL), game(NEARLY, 5, DIAGONAL)],
    { about: ["ending words"], contrasts: true }),
  trial(check(2, 4, "Winning", RULES.win), [game(["1 2", ...SHIPS], 9, DIAGONAL)]),
  trial(check(2, 4, "Losing", "The game is lost, and ends, when no shot is left and a B is still afloat."), [game(WATER, 5, DIAGONAL)]),
  trial(check(2, 2, "Losing with a hit", "A last shot that hits loses too, if another B is still afloat."),
    [game(NEARLY, 5, DIAGONAL)]),
  trial(check(2, 3, "Winning with the last shot", "Hitting every B wins, also when the last shot does it."),
    [game(["1 2", ...SHIPS], 5, DIAGONAL)]),
  trial(check(2, 4, "Fewer ships and more", `${RULES.win} A map may have any number, and several in a row.`), [
    game(["0 1", "11 2"], 9, TALL),
    game(["0 0", "0 1", "0 3", "2 1", "3 2", "3 3", "3 4"], 9, ["BB~B~", "~~~~~", "~B~~~", "~~BBB"]),
  ]),

  trial(check(2, 3, "Words for the errors", "Each of the five errors of an entry has a message of its own."),
    [["2"], ["q 1"], ["1 q"], ["9 2"], ["3 3", "3 3"]].map((inputs) => game(inputs)),
    { about: ["error words"], contrasts: true }),
  errors(2, "Far off the map", RULES.edges, ["9 2", "2 9"]),
  errors(3, "A square shot before", "A second shot at a square is an error, and changes nothing.",
    ["1 2", "1 2", "1 3", "1 3", "1 3"]),
  errors(2, "Just off the map", RULES.edges, ["5 2", "2 7", "6 2"]),
  errors(2, "Negative numbers", RULES.edges, ["-1 2", "2 -1"]),
  errors(1, "One word", RULES.line, ["2", "2,3"]),
  errors(1, "Three words", RULES.line, ["1 2 3", "a b c"]),
  errors(2, "Words that are no numbers", RULES.numbers, ["a 1", "1 a", "a b", "9 a"]),
  errors(1, "Words that begin as numbers", RULES.numbers, ["1.5 2", "2, 3", "1 2.5"]),
  trial(check(2, 1, "Several spaces", "Crowsnest splits an entry on white space, however much there is."),
    [game(["1   2", "1 3"])], { ...SEEN, open: true }),
  trial(check(2, 2, "No error costs a shot", RULES.free), errorsThenMisses, { about: ["cost"] }),

  trial(check(2, 3, "Random games", "A whole game on any map goes as it does on the machine."), randomGames,
    { failsWith: ["Hits and misses", "The four corners", "A tall map", "A wide map", "Winning", "Losing", "Losing with a hit", "Fewer ships and more"] }),
  { type: "wording", ...check(2, 1, "The assignment's wording", "The program's messages are the assignment's, to the letter.") },
];
