import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../../server/games/index.ts";
import { applyTransition, isOver, phaseOf } from "../../../shared/view.ts";
import { randomSea } from "../workshop/plain-search.ts";
import { read, rowsOf } from "./maps.ts";
import { enter, playThrough, startGame } from "./play.ts";

const good1 = rowsOf("battleship", "good1");
const SEEDED = { seed: 1, numRuns: 150 };

const square = fc.tuple(fc.integer({ min: -1, max: 8 }), fc.integer({ min: -1, max: 7 }));
const aimed = square.map((pair) => pair.join(" "));
const shots = fc.array(fc.oneof(aimed, aimed, fc.string()), { maxLength: 40, size: "max" });
const moves = fc.array(fc.constantFrom("n", "e", "s", "w", "wait"), { minLength: 20, maxLength: 20 });
const seas = fc.tuple(fc.nat(), fc.nat(30)).map(([seed, sharks]) => randomSea(seed, { sharks }));

describe("Battleship", () => {
  test.each([
    ["", "not_coordinates"],
    ["2,3", "not_coordinates"],
    ["a b c", "not_coordinates"],
    ["a b", "illegal_row"],
    ["1.5 2", "illegal_row"],
    ["2, 3", "illegal_row"],
    ["1e1 0", "illegal_row"],
    ["２ 0", "illegal_row"],
    ["2147483648 0", "illegal_row"],
    ["99 x", "illegal_column"],
    ["0 -2147483649", "illegal_column"],
    ["2147483647 0", "out_of_bounds"],
    ["0 -2147483648", "out_of_bounds"],
    ["8 0", "out_of_bounds"],
    ["0 7", "out_of_bounds"],
    ["\t+02   -0 ", "hit"],
    ["7 6", "miss"],
  ])("%j is %s", (input, outcome) => {
    expect(playThrough("battleship", good1, [input]).outcome).toBe(outcome);
  });

  test("the last shot can win", () => {
    const view = playThrough("battleship", good1, ["2 0", "4 4", "4 4", "5 4", "6 6"], 4);
    expect(view).toMatchObject({ state: "won", status: { shotsLeft: 0, hits: 4, targets: 4 } });
  });

  test("a loss shows the ships that were not hit, and ends the game", () => {
    const actor = startGame("battleship", ["BB~~"], 2);
    for (const input of ["0 0", "0 3"]) enter(actor, input);
    expect(actor.view).toMatchObject({ state: "lost", board: ["HB~M"] });
    expect(enter(actor, "0 1")).toEqual([]);
  });

  test("a hit or a miss costs one shot, an error costs none, and no ship shows before the end", () => {
    const property = fc.property(shots, (entries) => {
      const actor = startGame("battleship", good1, 10);
      for (const input of entries) {
        const before = actor.view;
        const [step] = enter(actor, input);
        if (!step || isOver(step.to)) break;
        const error = step.message.startsWith("ERROR: ");
        expect(step.status.shotsLeft).toBe(before.status.shotsLeft - (error ? 0 : 1));
        expect(step.changes).toHaveLength(error ? 0 : 1);
        expect(actor.view.board.join("")).not.toContain("B");
      }
    });
    fc.assert(property, SEEDED);
  });
});

describe("Pirates", () => {
  const folder = "test/fixtures/pirates";
  test.each(readdirSync(folder).filter((name) => name.endsWith(".json")))("%s", (name) => {
    const { start, turns } = JSON.parse(readFileSync(`${folder}/${name}`, "utf8"));
    const { map } = read("pirates", readFileSync(`${folder}/${name.replace(".json", ".txt")}`));
    const actor = startGame("pirates", map.rows);
    let view = actor.view;
    expect(view.board).toEqual(start);
    for (const { input, transitions } of turns) {
      const seen = enter(actor, input).map((transition) => {
        view = applyTransition(view, transition);
        return { state: phaseOf(view.state), outcome: view.outcome, board: view.board };
      });
      expect(seen).toMatchObject(transitions);
    }
  });

  test("sharks never multiply, ice never forms, and the status counts the sharks on the board", () => {
    const count = ({ board }, symbol) => board.join("").split(symbol).length - 1;
    const property = fc.property(seas, moves, (rows, entries) => {
      const actor = startGame("pirates", rows);
      for (const input of entries) {
        const before = actor.view;
        enter(actor, input);
        expect(count(actor.view, "$")).toBe(actor.view.status.sharks);
        expect(count(actor.view, "$")).toBeLessThanOrEqual(count(before, "$"));
        expect(count(actor.view, "*")).toBeLessThanOrEqual(count(before, "*"));
      }
    });
    fc.assert(property, SEEDED);
  });
});

test.each([
  ["battleship", fc.constant(good1), shots],
  ["pirates", seas, moves],
])("a %s actor resumed from each view plays as one that ran through", (kind, maps, lists) => {
  const property = fc.property(maps, lists, (rows, entries) => {
    const through = startGame(kind, rows, 10);
    for (const input of entries) {
      const resumed = GAMES[kind].actor(structuredClone(through.view), { rows, shots: 10 });
      expect(enter(resumed, input)).toEqual(enter(through, input));
    }
  });
  fc.assert(property, SEEDED);
});
