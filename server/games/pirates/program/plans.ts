// No game has an empty line, a shark that follows another, or two endings at once: the assignment leaves those open.
// Enemies come from the east unless the check is about their steps, so that a fault in those spoils few others.

import type { Game, Trial } from "../../../engine/program-checks.ts";
import { randomGames } from "./random-games.ts";
import { type At, type Pieces, sea } from "./seas.ts";

export const RULES = {
  sail: "n, e, s and w move the ship one square. North is the row above.",
  other: "An entry is one line. Anything but n, e, s or w leaves the ship where it is, and costs the turn.",
  step: "After the captain's move, each enemy takes one step toward the ship, diagonally if neither its row nor its column is the ship's.",
  crush: "An iceberg or a shark on the square that the battleship steps onto is destroyed for good.",
  range: "The game is lost when the ship is on one of the eight squares around the battleship.",
  eaten: "The game is lost when the ship and a shark are on the same square.",
  wreck: "The game is lost when the ship sails onto an iceberg.",
  escape: "The game is won, and ends, when the ship reaches the escape position.",
};

const game = (pieces: Pieces, inputs: string | string[]): Game => ({
  rows: sea(pieces),
  inputs: [...inputs],
});

function trial(
  [part, points]: [part: number, points: number],
  name: string,
  rule: string,
  games: Trial["games"],
  more: Partial<Trial> = {},
): Trial {
  return { type: "games", name, rule, part, points, games, ...more };
}

const SHIP = { about: ["ship"] };
const SHARKS = { about: ["sharks"] };
const BOTH = { about: ["sharks", "battleship"] };
/** For the checks that find out a house rule. They can be judged only if the program's sharks step rightly. */
const READING = { ...BOTH, needsOneOf: ["Sharks' steps"] };

/** Beginners write a branch for each heading, and any one of them may lack a test. The ship starts at row 7, column 10. */
function eachHeading(piecesAt: (square: At) => Pieces): Game[] {
  const ahead: Record<string, At> = { n: [6, 10], e: [7, 11], s: [8, 10], w: [7, 9] };
  return Object.entries(ahead).map(([move, square]) => game(piecesAt(square), move));
}

const ENDINGS = {
  escape: game({ ship: [7, 28], battleship: [13, 12] }, "e"),
  wreck: game({ ice: [[7, 11]] }, "e"),
  shark: game({ sharks: [[7, 11]] }, "e"),
  range: game({ battleship: [7, 12] }, "e"),
};

// biome-ignore format: one check a paragraph
const SET_GAMES: Trial[] = [
  trial([1, 10], "The opening map", "The program gives its instructions, asks for the map file's name, prints the map, and asks for a move.",
    [game({ sharks: [[2, 22], [11, 3]], ice: [[1, 1], [4, 17], [9, 6]] }, "")], { about: ["ship", "battleship", "sharks", "ice"] }),
  trial([1, 5], "Other maps", "The ship, the enemies and the escape position may be anywhere that the file says.",
    [game({ ship: [1, 1], battleship: [13, 1], exit: [14, 15], sharks: [[1, 28], [13, 28], [6, 6]], ice: [[13, 27]] }, "")],
    { about: ["ship", "battleship", "sharks", "ice"] }),

  trial([2, 10], "Sailing", RULES.sail, [game({}, "nesw")], { ...SHIP, basic: true }),
  trial([2, 3], "Any other entry", RULES.other, [game({}, ["z", "N", "7", "e"])], SHIP),
  trial([2, 1], "A whole word", RULES.other, [game({}, ["north", "ew", "e"])], SHIP),
  trial([2, 1], "Spaces in an entry", "Crowsnest trims an entry, and takes the whole line as one.",
    [game({}, [" n ", "n e", "e"])], { ...SHIP, open: true }),

  trial([3, 7], "The battleship's steps", RULES.step,
    [game({ ship: [7, 20], battleship: [7, 2] }, "nssew"), game({ ship: [11, 5], battleship: [1, 8] }, "nsnsn"), game({}, "nesw")],
    { about: ["battleship"] }),
  trial([3, 2], "A wrong entry costs the turn", RULES.other, [game({}, ["z", "N", "7", "e"])], { about: ["battleship"] }),
  trial([3, 4], "The battleship and ice", RULES.crush,
    [game({ battleship: [7, 24], ice: [[7, 23], [7, 22], [6, 21]] }, "wwwww")], { about: ["battleship", "ice"] }),
  trial([3, 6], "Sharks' steps", RULES.step, [game({ ship: [10, 4], sharks: [[2, 22], [10, 16]] }, "nse")], SHARKS),
  trial([3, 4], "Sharks from every side", RULES.step,
    [game({ ship: [7, 14], sharks: [[1, 3], [1, 14], [2, 28], [7, 1], [7, 22], [13, 5], [13, 14]] }, "nse")], SHARKS),
  trial([3, 3], "Sharks that meet", "Of sharks that end on one square, one is left.",
    [game({ sharks: [[6, 20], [8, 20]] }, "www")], SHARKS),
  trial([3, 3], "The battleship and a shark", "A shark and the battleship that step onto one square leave only the battleship.",
    [game({ battleship: [6, 20], sharks: [[8, 20]] }, "www"), game({ battleship: [7, 20], sharks: [[1, 20], [13, 20]] }, "ww")], BOTH),
  trial([3, 3], "A shark at an iceberg", "Only the battleship crushes ice. A shark that meets an iceberg stays, dies or passes over it.",
    [game({ sharks: [[7, 20]], ice: [[7, 19]] }, "wwnnw")], { ...READING, about: ["sharks", "ice"], dependsOn: "sharkAtIce" }),
  trial([3, 2], "The battleship behind a shark", `${RULES.crush} Either it or the sharks may move first.`,
    [game({ battleship: [7, 21], sharks: [[7, 20]] }, "www")], { ...READING, dependsOn: "firstMover" }),
  trial([3, 1], "A shark behind the battleship", "Whoever moves first does so in every turn. A shark that steps onto the battleship is destroyed.",
    [game({ battleship: [7, 20], sharks: [[7, 21]] }, "www")],
    { ...BOTH, needsOneOf: ["The battleship behind a shark"], dependsOn: "firstMover", open: true }),

  trial([4, 5], "Words for the endings", "At the end the program says what happened: an escape, a wreck, the sharks or the cannon.",
    Object.values(ENDINGS), { about: ["ending words"], contrasts: true }),
  trial([4, 4], "Escaping", RULES.escape, [game({ ship: [7, 27], battleship: [13, 12] }, "ee")]),
  trial([4, 2], "Escaping to the north", `${RULES.escape} It may be in any of the four walls.`, [
    game({ ship: [2, 8], exit: [0, 8] }, "nn"), game({ ship: [12, 8], exit: [14, 8] }, "ss"), game({ ship: [7, 2], exit: [7, 0] }, "ww"),
  ]),
  trial([4, 3], "Sailing onto an iceberg", RULES.wreck,
    [game({ ice: [[7, 8], [6, 9]] }, "ww"), ...eachHeading((square) => ({ ice: [square] }))]),
  trial([4, 2], "Sailing into the wall", RULES.wreck, [game({ ship: [7, 2] }, "ww"), game({ ship: [13, 8] }, "s")]),
  trial([4, 2], "Sailing into a shark", RULES.eaten,
    [game({ sharks: [[7, 13]] }, "ee"), ...eachHeading((square) => ({ sharks: [square] }))]),
  trial([4, 3], "A shark reaches the ship", RULES.eaten, [game({ sharks: [[7, 15]] }, "eewn")]),
  trial([4, 2], "In range, side by side", RULES.range, [
    game({ battleship: [7, 13] }, "we"), game({ battleship: [3, 10] }, "snn"), game({ battleship: [7, 7] }, "ew"), game({ battleship: [11, 10] }, "nss"),
  ]),
  trial([4, 2], "Sailing into range", RULES.range, [game({ battleship: [7, 14] }, "wewe")]),
  trial([4, 2], "In range, from the south-east", RULES.range, [game({ battleship: [9, 13] }, "e")]),
  trial([4, 2], "In range, from the north-west", RULES.range, [game({ battleship: [5, 9] }, "e")]),
  trial([4, 1], "In range, from the other corners", RULES.range, [game({ battleship: [5, 13] }, "e"), game({ battleship: [9, 9] }, "e")]),
];

/**
 * A failure in any other set check also fails the random games. These four do not, because the random games leave out
 * what they test.
 */
const NOT_MET = ["Any other entry", "A whole word", "A wrong entry costs the turn", "Words for the endings"];

export const PLANS: Trial[] = [
  ...SET_GAMES,
  trial([4, 5], "Random games", "A whole game on any map goes as it does on the machine.", randomGames, {
    failsWith: SET_GAMES.map(({ name }) => name).filter((name) => !NOT_MET.includes(name)),
  }),
];
