import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../server/base/random.ts";
import { dealShips } from "../../../server/games/battleship/workshop/deal.ts";
import { debrief } from "../../../server/games/pirates/workshop/advice.ts";
import { solve } from "../../../server/games/pirates/workshop/solve.ts";
import { generateMap, hintFor } from "../../../server/games/workshop.ts";
import { Hint } from "../../../shared/workshop.ts";
import { skipIfQuick } from "../../support/quick.ts";
import { rowsOf } from "../games/maps.ts";
import { botPlays, enter, playThrough, startGame } from "../games/play.ts";
import { randomSea } from "./plain-search.ts";

describe("the Battleship bot", () => {
  test("sinks the classic fleet in a median of 55 shots or fewer", () => {
    skipIfQuick();
    const shots = Array.from({ length: 61 }, (_, seed) => {
      const { rows } = generateMap("battleship", {}, seededRandom(seed));
      return botPlays("battleship", rows).outcomes.length;
    });
    expect(shots.sort((a, b) => a - b)[30]).toBeLessThanOrEqual(55);
  });

  test.each([
    [rowsOf("battleship", "odd-shapes")],
    [["B"]],
    [["B~".repeat(100)]],
    [["B".repeat(199).concat("~")]],
    [Array(9).fill("BBBBBBBB~")],
  ])("wins on any shapes with no wasted entry (%#)", (rows) => {
    const { view, outcomes } = botPlays("battleship", rows);
    expect(view.state).toBe("won");
    expect(outcomes.filter((outcome) => outcome !== "hit" && outcome !== "miss")).toEqual([]);
  });

  test("follows a line of hits, and its heat map is cold where shots have landed", () => {
    const view = playThrough("battleship", rowsOf("battleship", "classic"), ["5 2", "6 2", "0 0"]);
    const { input, heat } = Hint.parse(hintFor(view));
    expect(["4 2", "7 2"]).toContain(input);
    expect([heat[5][2], heat[6][2], heat[0][0]]).toEqual([0, 0, 0]);
    expect(heat[7][2]).toBeGreaterThan(2 * heat[5][3]);
  });
});

describe("the heat map", () => {
  /** Each hint of a game that the bot plays with the usual limit, and whether its shot hit. */
  function followHints(rows) {
    const actor = startGame("battleship", rows, Math.ceil(rows.join("").length * 0.6));
    const shots = [];
    while (actor.awaitsEntry) {
      const { input, heat, luck } = hintFor(actor.view);
      const [row, col] = input.split(" ");
      shots.push({ percent: heat[row][col], luck, hit: enter(actor, input)[0].outcome === "hit" });
    }
    return { shots, won: actor.view.state === "won" };
  }
  const dealt = (name, count) =>
    Array.from({ length: count }, (_, seed) => dealShips(rowsOf("battleship", name), seededRandom(seed)));

  test.each(["good1", "odd-shapes"])(
    "is never sure of an empty square on %s, and promises about the hits that come",
    (name) => {
      const shots = [rowsOf("battleship", name), ...dealt(name, 12)].flatMap(
        (rows) => followHints(rows).shots,
      );
      expect(Math.max(...shots.filter(({ hit }) => !hit).map(({ percent }) => percent))).toBeLessThan(75);
      const promised = shots.reduce((sum, { percent }) => sum + percent / 100, 0);
      expect(promised / shots.filter(({ hit }) => hit).length).toSatisfy(
        (ratio) => ratio > 0.7 && ratio < 1.4,
      );
    },
  );

  test("learns from the shots that the ships are single squares", () => {
    const board = [
      "~M~~~M~~",
      "MHM~MHM~",
      "~M~~~M~~",
      "~~~~~~~~",
      "~M~~~~~~",
      "MHM~~H~~",
      "~M~~~~~~",
      "~~~~~~~~",
    ];
    const { heat } = hintFor({
      kind: "battleship",
      seq: 0,
      board,
      status: { targets: 8, hits: 4, shotsLeft: 20 },
    });
    expect(heat[5][6]).toBeLessThan(20);
  });

  test("is certain only where the count leaves no choice", () => {
    const status = { targets: 3, hits: 1, shotsLeft: 2 };
    expect(hintFor({ kind: "battleship", seq: 0, board: ["H~M~"], status })).toMatchObject({
      heat: [[0, 100, 0, 100]],
      luck: false,
    });
  });

  test.each(["pond", "harbour", "classic"])("wins on %s within the usual limit", (name) => {
    expect(followHints(rowsOf("battleship", name)).won).toBe(true);
  });

  test.each(["good1", "odd-shapes"])(
    "says on %s that a win is a matter of luck, while shots are left",
    (name) => {
      const { shots } = followHints(rowsOf("battleship", name));
      expect(shots.slice(0, -5).some(({ luck }) => luck)).toBe(true);
    },
  );

  test("speaks of no luck with a shot for every square", () => {
    expect(hintFor(startGame("battleship", rowsOf("battleship", "good1"), 56).view).luck).toBe(false);
  });
});

describe("the Pirates bot", () => {
  test("escapes in the fewest moves", () => {
    const rows = rowsOf("pirates", "icebreaker");
    const { view } = botPlays("pirates", rows);
    expect(view).toMatchObject({ state: "won", status: { turn: solve(rows).moves.length } });
  });

  test("plays a hopeless map to its end, and never into the ice", () => {
    const boards = Array.from({ length: 20 }, (_, seed) => randomSea(seed));
    const ends = boards
      .filter((board) => !solve(board).moves)
      .map((board) => botPlays("pirates", board).view);
    expect(new Set(ends.map(({ state }) => state))).toEqual(new Set(["lost"]));
    expect(ends.map(({ outcome }) => outcome)).not.toContain("wrecked");
  });
});

describe("after a loss", () => {
  function waitForTheEnd(rows) {
    const actor = startGame("pirates", rows);
    const turns = [];
    for (; actor.view.state !== "lost"; enter(actor, "wait")) turns.push(actor.view);
    return turns;
  }

  test("the last chance wins, and the turn after it had none", () => {
    const rows = rowsOf("pirates", "open-water");
    const turns = waitForTheEnd(rows);
    const { lastChance, certain } = debrief(turns);
    expect(certain).toBe(true);
    const line = [...Array(lastChance.turn).fill("wait"), ...lastChance.moves];
    expect(playThrough("pirates", rows, line).state).toBe("won");
    expect(solve(turns[lastChance.turn + 1].board)).toEqual({ result: "impossible" });
  });

  test("a map that could never be won has no last chance", () => {
    const rows = rowsOf("pirates", "open-water").map((row) => row.replace(" X", "*X"));
    expect(debrief(waitForTheEnd(rows))).toEqual({ lastChance: null, certain: true });
  });

  test("the coach owns up when the solver gave up", () => {
    expect(debrief(waitForTheEnd(rowsOf("pirates", "icebreaker")), 1)).toEqual({
      lastChance: null,
      certain: false,
    });
  });
});
