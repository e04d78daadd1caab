import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { examine } from "./examine.ts";

const matching = (patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe.skipIf(lacks("c", "cpp", "java", "python"))("a right program", () => {
  test.each([
    ["battleship.c", ""],
    ["battleship.c", "spaced no-line-end banner map-after-error loops-at-eof"],
    ["battleship.c", "numbers side-legend actual-map"],
    ["battleship.c", "tabs held"],
    ["battleship.c", "numbers held no-line-end map-after-error"],
    ["battleship.c", "odd-pause"],
    ["BattleShip.java", ""],
    ["BattleShip.java", "arrays held"],
    ["battleship.py", "grid readline"],
    ["battleship.py", "lists late-prompt"],
  ])("%s (%s) passes every check, with exact wording", async (file, switches) => {
    const { checks } = await examine(file, switches, { exact: true });
    expect(checks.filter(({ result }) => result !== "passed")).toEqual([]);
    expect(checks.length).toBeGreaterThan(20);
  });

  test.each([
    ["battleship.c", "own-words", [/Map:\nYours +Map\n/, /ERROR: Out of bounds\nYours +Out of Range/]],
    ["battleship.c", "own-words held spaced", [/Yours +Captian/, /HIT!\nYours +Boom, you did not miss!/]],
    ["battleship.c", "no-heading no-count", [/Map:\nYours +\(nothing/]],
    ["battleship.c", "one-space", [/splitting at each space/]],
    ["battleship.c", "no-reveal", [/with a B on each ship/]],
    ["battleship.c", "no-last-line-end", [/ends in a line end/]],
    ["battleship.c", "play-again", [/after the game has ended/]],
    ["battleship.py", "traceback", [/exception that nothing catches/]],
    ["pirates.cpp", "words play-again", [/reading words, not lines/, /after the game has ended/]],
    ["pirates.cpp", "sidesteps", [/another reading of a shark at an iceberg/]],
    ["pirates.cpp", "all-at-once", [/Whoever moves first/]],
  ])("%s (%s) gets only a warning", async (file, switches, expected) => {
    const { failures, warnings, checks } = await examine(file, switches);
    expect(failures).toEqual([]);
    expect(warnings).toEqual(matching(expected));
    expect(checks.filter(({ result }) => result === "skipped")).toEqual([]);
  });

  test.each([
    ["pirates.cpp", "", "stays", "battleship"],
    ["pirates.cpp", "dies spaced one-map", "dies", "battleship"],
    ["pirates.cpp", "passes numbers banner", "passes", "battleship"],
    ["pirates.cpp", "sharks-first queues side-legend no-last-map", "stays", "sharks"],
    ["pirates.cpp", "sharks-first dies held", "dies", "sharks"],
    ["pirates.cpp", "sharks-first passes captains-map", "passes", "sharks"],
    ["pirates.cpp", "and-enter", "stays", "battleship"],
    ["pirates.c", "", "stays", "battleship"],
    ["Pirates.java", "", "dies", "sharks"],
    ["pirates.py", "", "passes", "battleship"],
  ])("%s (%s) is explained by %s, %s first", async (file, switches, sharkAtIce, firstMover) => {
    const { failures, rules, warnings } = await examine(file, switches);
    expect(failures).toEqual([]);
    expect(rules).toEqual({ sharkAtIce, firstMover });
    expect(warnings).toEqual(matching(file === "pirates.c" ? [/reading words/] : []));
  });

  test.each([
    ["battleship.c", "name", ["Ann"]],
    ["pirates.cpp", "name pause", ["Ann"]],
  ])("%s (%s) passes with --before", async (file, switches, before) => {
    expect(await examine(file, switches, { before })).toMatchObject({ points: 100 });
  });

  test.each(["battleship.c", "pirates.cpp", "battleship.py"])(
    "%s passes where the system cannot say when it waits",
    async (file) => {
      expect(await examine(file, "", { blind: true, part: 1 })).toMatchObject({ failed: [] });
    },
  );

  test("fails with --exact in other words", async () => {
    const { checks } = await examine("battleship.c", "own-words", { exact: true });
    expect(checks.filter(({ failure }) => failure).map(({ failure }) => failure.list)).toEqual([
      expect.arrayContaining(["Expected  Map:", "Yours     Map"]),
      expect.arrayContaining(["Expected  MISS!", "Yours     Splash. No hit."]),
    ]);
  });

  test("is held to the house rules that the flags fix, and to no others", async () => {
    const kept = await examine("pirates.cpp", "dies sharks-first", { rules: { sharkAtIce: "dies" } });
    expect(kept).toMatchObject({ failures: [], rules: { sharkAtIce: "dies", firstMover: "sharks" } });
    const broken = await examine("pirates.cpp", "dies", { rules: { sharkAtIce: "passes" } });
    expect(broken.failures).toMatchObject([{ inputs: ["w"], mistake: { name: "another house rule" } }]);
    const order = await examine("pirates.cpp", "", { rules: { firstMover: "sharks" } });
    expect(order.failures).toMatchObject([{ mistake: { name: "another house rule" } }]);
  });
});
