import fc from "fast-check";
import { expect, test } from "vitest";
import { explain, explainSquare } from "../../../client/games/pirates/words.ts";
import { GAMES } from "../../../server/games/index.ts";
import { findAll } from "../../../shared/base/grid.ts";
import { Transition } from "../../../shared/game.ts";
import { readingsOf } from "../../../shared/house-rules.ts";
import { applyTransition } from "../../../shared/view.ts";
import { randomSea } from "../workshop/plain-search.ts";
import { enter, playThrough, startGame } from "./play.ts";
import { BUSY_SEA, seaWith } from "./seas.ts";

const plain = (text) => text.replaceAll("\u00a0", " ");

test("gives each enemy's step and what came of it", () => {
  expect(playThrough("pirates", BUSY_SEA, ["wait"]).reason).toEqual({
    ship: [8, 14],
    shipFrom: [8, 14],
    crushedIce: [6, 6],
    enemies: [
      { piece: "B", from: [5, 5], step: [1, 1], to: [6, 6], fate: "moved" },
      { piece: "$", from: [5, 14], step: [1, 0], to: [5, 14], fate: "held" },
      { piece: "$", from: [8, 19], step: [0, -1], to: [8, 18], fate: "moved" },
      { piece: "$", from: [11, 13], step: [-1, 1], to: [10, 14], fate: "moved" },
      { piece: "$", from: [11, 15], step: [-1, -1], to: [10, 14], fate: "merged" },
    ],
  });
});

test.each([
  [["B$       P"], "wait", {}, "The battleship steps from (5, 5) to (5, 6). It crushes a shark."],
  [
    ["$", "B        P"],
    "wait",
    {},
    "The battleship steps from (6, 5) to (6, 6). It destroys a shark that swims into it.",
  ],
  [
    ["B    $*   P"],
    "wait",
    { sharkAtIce: "dies" },
    "The battleship steps from (5, 5) to (5, 6). Ice kills a shark at (5, 11).",
  ],
  [
    ["B    $    P"],
    "wait",
    {},
    "The battleship steps from (5, 5) to (5, 6). The shark swims from (5, 10) to (5, 11).",
  ],
  [["B    P*"], "e", {}, "The ship sails into the iceberg at (5, 11)."],
  [["B    P$"], "e", {}, "The ship sails into the shark at (5, 11)."],
  [["B    P $"], "e", {}, "The shark from (5, 12) reaches the ship at (5, 11)."],
  [["B P"], "w", {}, "The ship sails to (5, 6), in range of the battleship at (5, 5)."],
  [["B P$"], "wait", {}, "The battleship steps to (5, 6), so the ship at (5, 7) is in range."],
  [["B", "", `${" ".repeat(23)}P`], "e", {}, "The ship reaches the exit at (7, 29)."],
])("%j and %s are put in words", (picture, input, rules, words) => {
  const actor = startGame("pirates", seaWith(...picture), undefined, rules);
  enter(actor, input);
  expect(plain(explain(actor.view))).toBe(words);
});

test("an enemy's sum is that of the step that it faces, and then of the step that it took", () => {
  const actor = startGame("pirates", BUSY_SEA);
  const before = actor.view;
  const held = applyTransition(before, enter(actor, "e")[0]);
  const sumAt = (view, row, col) => explainSquare(view, { row, col }).map(plain);
  const sum = ["row: sign(8 − 11) = −1", "column: sign(15 − 15) = 0"];
  expect(sumAt(held, 11, 15)).toEqual(["Shark at (11, 15)", ...sum]);
  expect(sumAt(actor.view, 10, 15)).toEqual(["Shark from (11, 15)", ...sum]);
  expect(sumAt(actor.view, 1, 1)).toEqual([]);
});

test("a game stored without reasons has no words, and gets them at its next turn", () => {
  const { reason: _, ...stored } = playThrough("pirates", BUSY_SEA, ["wait"]);
  expect([explain(stored), explainSquare(stored, { row: 6, col: 6 })]).toEqual(["", []]);
  const actor = GAMES.pirates.actor(stored, { rows: BUSY_SEA });
  enter(actor, "e");
  expect(plain(explain(actor.view))).toContain("The battleship steps from (6, 6) to (7, 7).");
});

test("it accounts for every shark before and after the move, under every reading", () => {
  const sharksOn = (board) => findAll(board, "$").map(({ row, col }) => [row, col]);
  const moves = fc.array(fc.constantFrom("n", "e", "s", "w", "wait"), { minLength: 10, maxLength: 10 });
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(...readingsOf("pirates")),
    moves,
    (seed, rules, entries) => {
      const actor = startGame("pirates", randomSea(seed, { sharks: 25 }), undefined, rules);
      for (const input of entries) {
        const before = actor.view.board;
        const [, move] = enter(actor, input);
        if (!move) return;
        const [, ...sharks] = Transition.parse(move).reason.enemies;
        const left = sharks.filter(({ fate }) => fate === "moved" || fate === "held").map(({ to }) => to);
        expect(sharks.map(({ from }) => from)).toEqual(sharksOn(before));
        expect(left.sort((a, b) => a[0] - b[0] || a[1] - b[1])).toEqual(sharksOn(actor.view.board));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});
