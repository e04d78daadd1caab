import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { examine } from "./examine.ts";

/** A switch, the one cause that the report must give, and the length of the shortest input that shows it. */
const FAULTS = {
  "battleship.c": [
    ["ships-shown", "ships shown", 0],
    ["swapped", "row and column swapped", 1],
    ["transposed", "the map printed sideways", 0],
    ["from-1", "counting from 1", 1],
    ["short-loop", "a row or a column left unprinted", 0],
    ["bound-high", "a bound off by one", 1],
    ["bound-high own-words no-count", "a bound off by one", 1],
    ["bound-low", "a bound off by one", 1],
    ["square", "row and column limits swapped", 1],
    ["wraps", "negative numbers not checked", 1],
    ["ammo-first", "ammunition checked before victory", 5],
    ["ammo-first held", "ammunition checked before victory", 5],
    ["error-costs", "an error that costs a shot", 1],
    ["error-costs no-count", "an error that costs a shot", 5],
    ["error-ends", "an error that ends the game", 1],
    ["repeats", "a second shot at a square not noticed", 2],
    ["hits-twice", "one hit counted twice", 4],
    ["one-too-many", "one shot too many", 5],
    ["one-too-few", "one shot too few", 4],
    ["free-hits", "a shot that costs nothing", 1],
    ["first-hit-wins", "victory too early", 1],
    ["no-victory", "victory not noticed", 4],
    ["forgets", "earlier shots forgotten", 2],
    ["words-swapped", "hit and miss mixed up", 1],
    ["extra-words", "words not counted", 1],
    ["atoi", "words not checked before they are used as numbers", 1],
    ["prefix", "words not checked before they are used as numbers", 1],
    ["column-first", "checks in the wrong order", 1],
    ["one-ship-a-row", "victory too early", 3],
    ["last-shot-astray", "a wrong last map", 5],
    ["asks-for-file", "the arguments not used", 0],
    ["exit-minus-1", "the wrong exit status", 0],
    ["scanf-line-end", "reading past the end of the line", 1],
    ["exit-0", "the wrong exit status", 0],
    ["no-null-check", "a file used without checking that it opened", 0],
    ["any-symbol", "the map file not checked", 0],
    ["long-rows", "the map file not checked", 0],
    ["no-row-count", "the map file not checked", 0],
  ],
  "BattleShip.java": [
    ["no-catch", "words not checked before they are used as numbers", 1],
    ["closes-scanner", "a Scanner that is closed, or made twice", 1],
  ],
  "pirates.cpp": [
    ["in-place", "sharks moved in place", 1],
    ["in-place dies sharks-first one-map", "sharks moved in place", 1],
    ["plus-range", "range without diagonals", 1],
    ["plus-range held", "range without diagonals", 1],
    ["ice-grows", "ice that grows back", 2],
    ["navy-stuck", "the battleship stopped by ice", 1],
    ["sharks-crush", "sharks that crush ice", 2],
    ["no-diagonals", "enemies without diagonal steps", 1],
    ["old-square", "enemies that chase the ship's old square", 1],
    ["upside-down", "directions mixed up", 1],
    ["trail", "the old square not cleared", 1],
    ["leftover", "a line end read as an entry", 0],
    ["capitals", "capital letters taken as moves", 1],
    ["first-letter", "only the first letter read", 1],
    ["letters", "reading letters, not lines", 1],
    ["asks-again", "a wrong entry that costs no turn", 1],
    ["no-merging", "sharks that do not merge", 1],
    ["shark-survives", "a shark that survives the battleship", 1],
    ["long-range", "a range that is too long", 1],
    ["one-range-check", "range not checked after each move", 1],
    ["long-bite", "sharks that bite from the next square", 1],
    ["rams-sharks", "sharks not checked after each move", 2],
    ["bounces", "icebergs that do not wreck the ship", 2],
    ["north-unchecked", "icebergs that do not wreck the ship", 1],
    ["no-escape", "the escape not noticed", 2],
  ],
};

describe.skipIf(lacks("c", "cpp", "java"))("a planted fault", () => {
  const cases = Object.entries(FAULTS).flatMap(([file, faults]) => faults.map((fault) => [file, ...fault]));

  test.each(cases)("%s (%s) is one failure: %s", async (file, switches, name, length) => {
    const { failures } = await examine(file, switches);
    expect(failures.map(({ mistake, inputs }) => [mistake.name, inputs.length])).toEqual([[name, length]]);
  });

  test.each([
    ["wrong-error", /said "ERROR: Illegal row" where the answer is "ERROR: Out of bounds"/],
    ["x-for-hit", /not the one expected/],
    ["no-board", /Looked for: 5 lines of 7 squares/],
    ["crash", /crashed \(a segmentation fault/],
  ])("battleship.c (%s) is one failure that says what happened", async (switches, saw) => {
    expect((await examine("battleship.c", switches)).failures).toMatchObject([
      { saw: expect.stringMatching(saw) },
    ]);
  });

  test("scanf waits on one word and floods on a letter, and the report stays short", async () => {
    const { failures } = await examine("battleship.c", "scanf");
    expect(failures).toMatchObject([
      { inputs: ["2"], mistake: { name: "reading words, not lines" } },
      { inputs: ["a 1"], saw: expect.stringContaining("floods") },
    ]);
    expect(JSON.stringify(failures).length).toBeLessThan(3000);
  });

  test("a fault that no other check meets is found by the random games, and shortened", async () => {
    const { failed, failures } = await examine("battleship.c", "tires");
    expect([failed, failures[0].inputs.length]).toEqual([["Random games"], 8]);
  });

  test.each([
    ["battleship.c", "exit-minus-1", ["The exit status for a bad file"]],
    ["battleship.c", "wrong-count", ["The first prompt", "The count of shots"]],
    ["battleship.c", "ships-shown", ["Ships stay hidden", "The map after a shot"]],
    ["battleship.c", "short-loop", ["The opening map", "Maps of other sizes", "The map after a shot"]],
    ["battleship.c", "error-costs", ["No error costs a shot"]],
    ["battleship.c", "x-for-hit", ["Hits and misses", "Fewer ships and more", "Random games"]],
    ["battleship.c", "bound-high", ["Just off the map"]],
    ["battleship.c", "ammo-first", ["Winning with the last shot"]],
    ["pirates.cpp", "ice-grows", ["The battleship and ice", "Random games"]],
    ["pirates.cpp", "trail", ["Sailing", "Any other entry", "A whole word", "Random games"]],
  ])("%s (%s) costs only %j", async (file, switches, names) => {
    const { failed, checks } = await examine(file, switches);
    expect([failed, checks.filter(({ result }) => result === "skipped")]).toEqual([names, []]);
  });

  test("nextInt leaves the rest of its line, and the report says so", async () => {
    const { failures } = await examine("BattleShip.java", "next-int");
    expect(failures[0].mistake.name).toBe("a line end read as an entry");
  });

  test("two faults are two failures", async () => {
    const { failures } = await examine("pirates.cpp", "plus-range ice-grows");
    expect(failures.map(({ mistake }) => mistake.name)).toEqual([
      "ice that grows back",
      "range without diagonals",
    ]);
  });
});
