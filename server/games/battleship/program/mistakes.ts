// The classic mistakes, each with the evidence that points to it. The first that fits is named.

import type { BattleshipStatus } from "../../../../shared/games/battleship.ts";
import { isOver } from "../../../../shared/view.ts";
import { present } from "../../../base/present.ts";
import {
  type ClassicMistake,
  type Difference,
  type Evidence,
  likeliest,
  type Mistake,
} from "../../../engine/program-checks.ts";
import { squareAt } from "../rules/rules.ts";
import {
  type Clues,
  cluesOf,
  errorsSoFar,
  isJustOff,
  isNotNumber,
  marked,
  printsSize,
  stepsSoFar,
} from "./clues.ts";
import { isError, shotsLeft } from "./compare.ts";
import { RULES } from "./plans.ts";
import { verdictSaid } from "./words.ts";

/** The program and the machine disagree on whether the square is on the map. */
const misjudgesEdge = (c: Clues): boolean => c.refused || (c.outcome === "out_of_bounds" && c.fired);

export const MISTAKES: ClassicMistake<Clues>[] = [
  {
    name: "ships shown",
    advice:
      "Keep the file's map and the player's map apart, or print ~ in place of B while the game goes on.",
    rule: RULES.hidden,
    fits: (c) => c.is("board") && c.aspect === "hidden",
  },
  {
    name: "the map printed sideways",
    advice: "The file's first line has the row count first. Print one line for each row.",
    fits: (c) => c.is("no_board") && c.outcome === null && printsSize(c, c.size.cols, c.size.rows),
  },
  {
    name: "a row or a column left unprinted",
    advice: "Loop from 0 while the index is less than the count.",
    fits: (c) =>
      c.is("no_board") &&
      (printsSize(c, c.size.rows - 1, c.size.cols) || printsSize(c, c.size.rows, c.size.cols - 1)),
  },
  {
    name: "a wrong last map",
    advice: "Mark the last shot like any other, before the game ends and the map is printed.",
    fits: (c) => c.is("board") && isOver(c.step.after.state) && c.known.passed.has("Hits and misses"),
  },
  {
    name: "row and column swapped",
    advice: "The first number is the row, so the square is map[first][second].",
    rule: RULES.shot,
    fits: (c) => c.is("board") && c.aim.row !== c.aim.col && marked(c, c.aim.col, c.aim.row),
    explains: misjudgesEdge,
  },
  {
    name: "counting from 1",
    advice: "The top row and the left column are number 0. Use the numbers as they are typed.",
    rule: RULES.shot,
    fits: (c) => c.is("board") && marked(c, c.aim.row - 1, c.aim.col - 1),
    explains: misjudgesEdge,
  },
  {
    name: "a line end read as an entry",
    advice:
      "nextInt, scanf and cin >> leave the rest of their line behind, and the next read of a line gets that. Read whole lines only from the keyboard.",
    fits: (c) =>
      c.is("message") && c.outcome !== "not_coordinates" && c.said.has("not_coordinates") && c.said.size > 1,
  },
  {
    name: "reading words, not lines",
    advice:
      "scanf, cin >> and nextInt pass over line ends to find another word. Read the entry as a whole line, and then take it apart.",
    rule: RULES.line,
    fits: (c) => c.is("silent") && c.aim.words === 1,
    explains: (c) => c.outcome === "not_coordinates",
  },
  {
    name: "reading past the end of the line",
    advice:
      "A space or \\n at the end of a scanf format waits for the next word. Read one line for each entry, and no more.",
    fits: (c) => c.is("silent") && !isError(c.step),
  },
  {
    name: "words not checked before they are used as numbers",
    advice:
      "Read the entry as a whole line, and check that each word is a whole number, or catch the exception. nextInt, scanf and cin >> leave a letter where it is, and atoi and stoi take what they can.",
    fits: (c) =>
      isNotNumber(c) &&
      (c.fired || c.is("flood", "hang") || (c.is("crash", "ends_early") && c.step.reply.status !== 0)),
  },
  {
    name: "words not counted",
    advice: "Check that the line has exactly two words before you use either.",
    rule: RULES.line,
    fits: (c) => c.outcome === "not_coordinates" && (c.fired || c.is("crash", "message")),
  },
  {
    name: "splitting at each space",
    advice:
      'Two spaces in a row leave an empty word between them. Split on any run of white space: split("\\\\s+") in Java, split() in Python.',
    fits: (c) => c.refused && (c.step.input ?? "").includes("  "),
  },
  {
    name: "negative numbers not checked",
    advice:
      "Check that the row and the column are 0 or more. In Python, map[-1] is the last row and no error.",
    fits: (c) =>
      c.outcome === "out_of_bounds" && Math.min(c.aim.row, c.aim.col) < 0 && (c.fired || c.is("crash")),
  },
  {
    name: "row and column limits swapped",
    advice:
      "Compare the row with the row count and the column with the column count. A square map hides this.",
    rule: RULES.edges,
    fits: ({ refused, aim, size }) => refused && aim.col === size.rows && aim.col < size.cols - 1,
    explains: misjudgesEdge,
  },
  {
    name: "a bound off by one",
    advice:
      "Row 0 and column 0 are on the map. A row equal to the row count is already off it, and a column likewise. Look at each < and <= in the check.",
    rule: RULES.edges,
    fits: (c) => {
      const { refused, aim, size } = c;
      const isOnEdge = aim.row * aim.col === 0 || aim.row === size.rows - 1 || aim.col === size.cols - 1;
      if (refused) return size.rows < 9 && isOnEdge;
      const wentOff = (c.is("ends_early") ? stepsSoFar(c) : [c.step]).some((step) => isJustOff(step, size));
      const triesEdges = c.trial?.rule === RULES.edges && c.known.passed.has("Far off the map");
      return wentOff && c.aspect !== "cost" && (triesEdges || !c.trial);
    },
    explains: (c) => c.refused,
  },
  {
    name: "bounds not checked",
    advice: "Check the row and the column before you look at the square.",
    fits: (c) => c.outcome === "out_of_bounds" && (c.fired || c.is("crash")),
  },
  {
    name: "a second shot at a square not noticed",
    advice: "Before you fire, look whether the player's map has an H or an M on that square.",
    fits: (c) => c.outcome === "already_shot" && c.fired,
  },
  {
    name: "one hit counted twice",
    advice: "Count a hit only after you have made sure that the square was not shot before.",
    fits: ({ is, step, steps }) =>
      is("ends_early") &&
      verdictSaid(step, present(steps[0]), "won") !== undefined &&
      steps.some(({ after }) => after.outcome === "already_shot"),
  },
  {
    name: "an error that costs a shot",
    advice: "Take a shot off the count only after a hit or a miss.",
    rule: RULES.free,
    fits: (c) =>
      (c.is("count") && isError(c.step)) || (c.is("ends_early") && errorsSoFar(c) >= shotsLeft(c.step)),
  },
  {
    name: "an error that ends the game",
    advice: "After an error, print its message and ask again.",
    fits: (c) => c.is("ends_early") && isError(c.step),
  },
  {
    name: "checks in the wrong order",
    advice:
      "The first check that fails gives the only answer: two words, the row, the column, the bounds, and then an earlier shot.",
    fits: (c) =>
      c.is("message") && isError(c.step) && (c.said.size > 1 || ["a b", "9 a"].includes(c.step.input ?? "")),
  },
  {
    name: "ammunition checked before victory",
    advice: "After a shot, ask whether every ship is sunk before you ask whether any shots are left.",
    fits: (c) => c.is("verdict") && c.step.after.state === "won" && shotsLeft(c.step) === 0,
  },
  {
    name: "one shot too many",
    advice: "The game is lost as soon as the count reaches 0. Look for >= 0 where > 0 is meant.",
    fits: (c) => c.is("goes_on") && c.step.after.state === "lost" && c.surplus === 0,
  },
  {
    name: "a fixed number of ships",
    advice: "The program wins only on a map with four Bs. Count the Bs as you read the file.",
    rule: RULES.win,
    fits: ({ is, known, outcome, step }) => {
      const { hits, targets } = step.after.status as BattleshipStatus;
      const isAmiss = is("goes_on") ? hits === targets : is("ends_early") && outcome === "hit" && hits === 4;
      return known.passed.has("Winning") && isAmiss && (is("ends_early") || targets < 4);
    },
  },
  {
    name: "victory not noticed",
    advice: "Count the Bs in the file, and end the game when there are as many hits.",
    fits: (c) => c.is("goes_on") && c.step.after.state === "won",
    explains: (c) => c.step.after.state === "won",
  },
  {
    name: "one shot too few",
    advice: "The last shot may be fired too. The game is lost only when the count reaches 0.",
    fits: (c) => c.is("ends_early") && shotsLeft(c.step) === 1,
  },
  {
    name: "victory too early",
    advice:
      "Every B is a square to be hit, also where several make one ship. Count them all, up to the last row and column.",
    rule: "The game is won only when every B has been hit.",
    fits: (c) => c.is("ends_early") && c.outcome === "hit",
  },
  {
    name: "earlier shots forgotten",
    advice: "Make the player's map once, before the loop, and keep each H and M in it.",
    fits: (c) => c.is("board") && c.marks.some(([, , symbol]) => symbol === "~"),
  },
  {
    name: "hit and miss mixed up",
    advice:
      "A shot is a hit where the file has a B. If the test is right, print the map as you read it, and compare it with the file.",
    fits: (c) =>
      !isError(c.step) &&
      ((c.is("board") && marked(c, c.aim.row, c.aim.col) && /[HM]/.test(squareAt(c.board, c.aim) ?? "")) ||
        (c.is("message") && c.fired)),
  },
  {
    name: "a shot not marked",
    advice: "Put the H or M on the player's map before you print it.",
    fits: (c) => c.is("board") && c.fired && c.marks.length === 0,
  },
  {
    name: "a shot that costs nothing",
    advice: "A hit uses up a shot, and so does a miss.",
    fits: (c) => c.is("count") && c.outcome !== null && c.surplus > 0,
    explains: (c) => c.is("goes_on") && c.step.after.state === "lost",
  },
  {
    name: "the count of shots off by one",
    advice: "Print the count as it is before the shot. At the start, that is the limit itself.",
    fits: (c) => c.is("count") && c.outcome === null && Math.abs(c.surplus) === 1,
  },
];

export function diagnose(evidence: Evidence, difference: Difference): Mistake | null {
  return likeliest(MISTAKES, cluesOf(evidence, difference));
}
