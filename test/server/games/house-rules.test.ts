import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../server/base/random.ts";
import { GAMES } from "../../../server/games/index.ts";
import { generateMap, hintFor } from "../../../server/games/workshop.ts";
import { DIFFICULTIES } from "../../../shared/games/pirates.ts";
import { readingsOf } from "../../../shared/house-rules.ts";
import { randomSea } from "../workshop/plain-search.ts";
import { enter, startGame } from "./play.ts";
import { pictureOf, seaWith } from "./seas.ts";

const PASSES = { sharkAtIce: "passes" };
const SHARKS_FIRST = { firstMover: "sharks" };

function after(picture, rules, ...entries) {
  const actor = startGame("pirates", seaWith(...picture), undefined, rules);
  for (const input of entries) enter(actor, input);
  return actor.view;
}

test.each([
  ["stays", 1, " B     $*      P"],
  ["dies", 1, " B      *      P"],
  ["passes", 1, " B      $      P"],
  ["passes", 2, "  B     *$     P"],
])("where a shark at ice %s, %i turns leave %j", (sharkAtIce, turns, row) => {
  const { board } = after(["B      $*      P"], { sharkAtIce }, ...Array(turns).fill("wait"));
  expect(pictureOf(board, 1)).toEqual([row]);
});

test.each([
  ["ahead of the battleship", ["B$       P"], [" B       P"], [" B$      P"]],
  ["behind it", ["$B       P"], [" $B      P"], ["  B      P"]],
  ["held by the ice that it crushes", ["$", "B*       P"], ["", " B       P"], ["$", " B       P"]],
  ["stepping to where it does", ["$", "B        P"], ["", " B       P"], ["", " B       P"]],
])("a shark %s, by who moves first", (_name, picture, battleshipFirst, sharksFirst) => {
  expect(pictureOf(after(picture, {}, "wait").board, picture.length)).toEqual(battleshipFirst);
  expect(pictureOf(after(picture, SHARKS_FIRST, "wait").board, picture.length)).toEqual(sharksFirst);
});

describe("ice under a shark", () => {
  test("wrecks the ship", () => {
    const view = after(["B       $*P"], PASSES, "wait", "w");
    expect(view).toMatchObject({ state: "lost", outcome: "wrecked" });
  });

  test("is listed in the status, since the board cannot show it", () => {
    expect(after(["B      $*      P"], PASSES, "wait").status).toEqual({
      turn: 1,
      sharks: 1,
      sharksOnIce: [[5, 13]],
    });
  });

  test("is not there if the battleship has crushed it", () => {
    const rows = seaWith("$B*         P");
    const last = GAMES.pirates.actor(after(["$B*         P"], PASSES, "wait", "wait"), { rows });
    enter(last, "wait");
    expect(pictureOf(last.view.board, 1)).toEqual(["   $B       P"]);
  });

  test("is known to hints and debriefs", () => {
    // As in a branch where ice has begun to kill: this shark will die, and it hides the iceberg that shuts the exit.
    const board = seaWith(...["P", "*", "$"].map((symbol) => symbol.padStart(24)), "B").with(
      6,
      `*${"**".padStart(28)}*`,
    );
    const moment = (sharksOnIce) => ({
      kind: "pirates",
      seq: 4,
      board,
      rules: { sharkAtIce: "dies" },
      status: { turn: 1, sharks: 1, sharksOnIce },
    });
    expect(hintFor(moment(undefined)).solution.moves).toHaveLength(7);
    expect(hintFor(moment([[7, 28]])).solution).toEqual({ result: "impossible" });
    expect(GAMES.pirates.debrief([moment([[7, 28]])]).lastChance).toBeNull();
  });
});

describe.each(readingsOf("pirates"))(
  "where a shark at ice $sharkAtIce and the first mover is $firstMover",
  (rules) => {
    test("a game resumed from each view plays as one that ran through", () => {
      const moves = fc.array(fc.constantFrom("n", "e", "s", "w", "wait", "wait"), {
        minLength: 12,
        maxLength: 12,
      });
      const property = fc.property(fc.nat(), moves, (seed, entries) => {
        const rows = randomSea(seed, { sharks: 8, icePercent: 25 });
        const through = startGame("pirates", rows, undefined, rules);
        for (const input of entries) {
          const resumed = GAMES.pirates.actor(JSON.parse(JSON.stringify(through.view)), { rows });
          expect(enter(resumed, input)).toEqual(enter(through, input));
        }
      });
      fc.assert(property, { seed: 1, numRuns: 60 });
    });

    test.each(DIFFICULTIES)("the bot escapes from a generated %s map in the fewest moves", (difficulty) => {
      const { rows } = generateMap("pirates", { difficulty, rules }, seededRandom(1));
      const actor = startGame("pirates", rows, undefined, rules);
      while (actor.awaitsEntry) enter(actor, hintFor(actor.view).input);
      const { moves } = GAMES.pirates.solve({ rows, rules });
      expect(actor.view).toMatchObject({ state: "won", status: { turn: moves.length } });
    });
  },
);
