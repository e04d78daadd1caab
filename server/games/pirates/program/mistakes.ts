// The classic mistakes, each with the evidence that points to it. The first that fits is named.

import { findAll, STEPS, sameSquare } from "../../../../shared/base/grid.ts";
import { present } from "../../../base/present.ts";
import {
  type ClassicMistake,
  type Difference,
  type Evidence,
  likeliest,
  type Mistake,
  sameBoard,
} from "../../../engine/program-checks.ts";
import { readHeading, stepToward } from "../rules/rules.ts";
import {
  beyond,
  type Clues,
  cluesOf,
  differs,
  enemies,
  has,
  isTrial,
  leavesTrail,
  movedBy,
  nearest,
  sailed,
  standsStill,
  straightSteps,
} from "./clues.ts";
import { RULES } from "./plans.ts";
import { distance } from "./seas.ts";

const IN_PLACE =
  "A loop over the map meets a piece again after moving it down or to the right. Find all the pieces first and then move them, or write the moves into a second map.";

export const MISTAKES: ClassicMistake<Clues>[] = [
  {
    name: "a line end read as an entry",
    advice:
      "The program took two turns for one line. nextInt, next, cin >> and scanf leave the line end behind for the next read. Read whole lines only, the file's name too.",
    rule: "Each line is one entry, and takes one turn.",
    fits: ({ is, input, step }) =>
      is("board") &&
      input.length <= 1 &&
      step.boards.slice(0, -1).some((board) => sameBoard(board, step.after.board)),
    explains: () => true,
  },
  {
    name: "the endings mixed up",
    advice: "Keep how the game ended in a variable, and print the message that goes with it.",
    fits: (c) => c.is("verdict"),
  },
  {
    name: "capital letters taken as moves",
    advice: "Only lower-case n, e, s and w move the ship.",
    rule: RULES.other,
    fits: (c) => c.input === "N" && sailed(c, STEPS.n),
  },
  {
    name: "reading words, not lines",
    advice:
      "cin >>, scanf and next take one word, and leave the rest of the line for the next turn. Read the whole line (getline, fgets, nextLine).",
    fits: (c) => /\S \S/.test(c.input) && c.is("board"),
  },
  {
    name: "reading letters, not lines",
    advice:
      "Reading one char leaves the rest of the line for the next turns. Read the whole line into a string (getline, fgets, nextLine), and compare that.",
    rule: RULES.other,
    fits: (c) =>
      c.is("board") &&
      c.input.length > 1 &&
      c.battleship.actual.some((square) => distance(square, present(c.battleship.before[0])) > 1),
  },
  {
    name: "only the first letter read",
    advice: 'Compare the whole line with "n", not only its first letter.',
    rule: RULES.other,
    fits: (c) => c.input === "north" && sailed(c, STEPS.n),
  },
  {
    name: "directions mixed up",
    advice: "North is row - 1 and south is row + 1. East is column + 1 and west is column - 1.",
    rule: RULES.sail,
    fits: (c) => readHeading(c.input) !== null && Object.values(STEPS).some((step) => sailed(c, step)),
  },
  {
    name: "the old square not cleared",
    advice: "When a piece moves, make the square that it leaves open sea again.",
    rule: "A piece that moves is on its new square only.",
    fits: (c) =>
      c.is("board") &&
      [c.ship, c.battleship, c.sharks].some(
        (track) => leavesTrail(track) && track.actual.length > track.before.length,
      ),
  },
  {
    name: "a wrong entry that costs no turn",
    advice: "Do not ask again. Leave the ship where it is, and let the enemies move.",
    rule: RULES.other,
    fits: (c) =>
      sameSquare(c.from, c.to) &&
      (c.is("no_board") || (c.is("board") && !differs(c.ship) && standsStill(c.battleship))),
  },
  {
    name: "sharks moved in place",
    advice: `Some move more than once a turn. ${IN_PLACE}`,
    rule: RULES.step,
    fits: (c) =>
      !differs(c.battleship) &&
      ((c.is("board", "ends_early") && movedBy(c.sharks, (square) => beyond(square, c.to))) ||
        (c.is("ends_early") && c.sharks.expected.length > 0 && nearest(c, c.sharks) > 2)),
  },
  {
    name: "the battleship moved in place",
    advice: `It moves more than once a turn. ${IN_PLACE}`,
    rule: RULES.step,
    fits: (c) =>
      (c.is("board", "ends_early") && movedBy(c.battleship, (square) => beyond(square, c.to))) ||
      (c.is("ends_early") && c.sharks.before.length === 0 && c.trial?.rule === RULES.step),
  },
  {
    name: "ice that grows back",
    advice:
      "Take the iceberg out of the map when the battleship steps onto it, so that it is not drawn again when the battleship moves on.",
    rule: RULES.crush,
    fits: (c) =>
      c.is("board") &&
      !differs(c.battleship) &&
      c.ice.extra.some((square) => has(c.battleship.before, square)),
  },
  {
    name: "the battleship stopped by ice",
    advice: "The battleship takes its step whatever is on the square.",
    rule: RULES.crush,
    fits: (c) => c.is("board") && c.battleship.missing.some((square) => has(c.ice.extra, square)),
  },
  {
    name: "sharks that crush ice",
    advice: "Whatever a shark does at an iceberg, the iceberg is still there afterwards.",
    fits: (c) =>
      c.is("board") &&
      isTrial(c, "sharkAtIce") &&
      findAll(c.game.rows, "*").some(
        (square) => ![c.ice, c.sharks, c.battleship].some(({ actual }) => has(actual, square)),
      ),
  },
  {
    name: "another reading of a shark at an iceberg",
    advice:
      "The assignment does not say what a shark does there. Ask your instructor whether it stays, dies or passes over.",
    open: true,
    fits: (c) => c.is("board") && isTrial(c, "sharkAtIce") && !differs(c.ship) && !differs(c.battleship),
  },
  {
    name: "a shark that survives the battleship",
    advice: "When a shark and the battleship are on one square, the shark is gone and the battleship stays.",
    fits: (c) =>
      c.is("board") &&
      c.sharks.expected.length < c.sharks.before.length &&
      c.sharks.expected.length === 0 &&
      c.sharks.actual.length > 0,
  },
  {
    name: "sharks that do not merge",
    advice: "Let each shark take its step even if another has stepped there. The two then count as one.",
    fits: (c) =>
      c.is("board") && c.sharks.expected.length < c.sharks.before.length && c.sharks.extra.length > 0,
  },
  {
    name: "enemies that chase the ship's old square",
    advice: "Move the ship first, and then step each enemy toward the square where the ship is now.",
    rule: RULES.step,
    fits: (c) =>
      enemies(c).some(
        (track) =>
          differs(track) && track.before.every((square) => has(track.actual, stepToward(square, c.from))),
      ),
  },
  {
    name: "enemies without diagonal steps",
    advice: "Change the row and the column in the same step: two separate ifs, with no else between them.",
    rule: RULES.step,
    fits: (c) => enemies(c).some((track) => movedBy(track, (square) => straightSteps(square, c.to))),
  },
  {
    name: "enemies that do not move",
    advice: "Move the battleship and every shark after each entry, and then print the map.",
    rule: RULES.step,
    fits: (c) => enemies(c).some(standsStill),
  },
  {
    name: "range without diagonals",
    advice:
      "The ship is in range when its row and its column each differ from the battleship's by 1 or less.",
    rule: RULES.range,
    fits: (c) =>
      c.is("goes_on") &&
      c.outcome === "blasted" &&
      c.battleship.expected.some(({ row, col }) => row !== c.to.row && col !== c.to.col),
  },
  {
    name: "range not checked after each move",
    advice: "Check the range twice a turn: after the captain's move, and after the battleship's.",
    fits: (c) => c.is("goes_on") && c.outcome === "blasted",
    explains: (c) => c.is("goes_on") && c.outcome === "blasted",
  },
  {
    name: "a range that is too long",
    advice: "The ship is safe two squares from the battleship.",
    rule: RULES.range,
    fits: (c) => c.is("ends_early") && nearest(c, c.battleship) === 2,
  },
  {
    name: "sharks that bite from the next square",
    advice: "Only the battleship has a range. A shark must be on the ship's own square.",
    rule: RULES.eaten,
    fits: (c) => c.is("ends_early") && nearest(c, c.sharks) === 1,
  },
  {
    name: "sharks not checked after each move",
    advice:
      "Check twice a turn: whether the ship sails onto a shark, and whether a shark steps onto the ship.",
    fits: (c) => c.is("goes_on") && c.outcome === "eaten",
  },
  {
    name: "icebergs that do not wreck the ship",
    advice:
      "Look at the square before the ship moves onto it. An iceberg there, in the wall too, ends the game.",
    fits: (c) => c.is("goes_on") && c.outcome === "wrecked",
  },
  {
    name: "the escape not noticed",
    advice:
      "Look at the square before the ship overwrites it. The escape position may be in any of the four walls.",
    fits: (c) => c.is("goes_on") && c.outcome === "escaped",
  },
];

export function diagnose(evidence: Evidence, difference: Difference): Mistake | null {
  // Of the mistakes, only the first in the list can show before any entry.
  const possible = evidence.step.input === null ? MISTAKES.slice(0, 1) : MISTAKES;
  return likeliest(possible, cluesOf(evidence, difference));
}
