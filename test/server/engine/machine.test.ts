import { describe, expect, test, vi } from "vitest";
import { fromPromise } from "xstate";
import { defineGame } from "../../../server/engine/definition.ts";
import { AWAITS_ENTRY, ENDINGS, lifecycle, NEW_CONTEXT } from "../../../server/engine/lifecycle.ts";
import * as battle from "../../../server/games/battleship/rules/rules.ts";
import { GAMES } from "../../../server/games/index.ts";
import * as sea from "../../../server/games/pirates/rules/rules.ts";
import { initialView } from "../../../shared/view.ts";
import { rowsOf } from "../games/maps.ts";
import { enter, startGame } from "../games/play.ts";

vi.mock("../../../server/games/pirates/rules/rules.ts", { spy: true });
vi.mock("../../../server/games/battleship/rules/rules.ts", { spy: true });

function define(playing, checks = []) {
  const format = { checks };
  const { base, opening } = lifecycle({ format, begin: ({ rows }) => rows, messages: {} });
  const states = { ...opening, playing, ...ENDINGS };
  const machine = base.createMachine({ id: "game", context: NEW_CONTEXT, initial: "loading", states });
  const show = (board) => ({ board, status: {} });
  return defineGame(
    { awaitingState: "playing" },
    { machine, readEntry: String, show, verdict: String },
    { format },
  );
}

function load(game, file = { map: { rows: ["."] } }) {
  const actor = game.actor(initialView("game", "battleship", 0), null);
  actor.send({ type: "LOAD", file }, 0);
  return actor;
}

test("a step that changes the state and not the context is a transition", () => {
  const actor = load(define({ tags: AWAITS_ENTRY, on: { ENTRY: "#won" } }));
  expect(enter(actor, "anything")).toMatchObject([{ seq: 3, from: "playing", to: "won" }]);
  expect(actor.view.state).toBe("won");
});

test("an event that no edge takes makes no transition", () => {
  const actor = load(define({ tags: AWAITS_ENTRY, on: { ENTRY: { guard: () => false, target: "#won" } } }));
  expect(enter(actor, "anything")).toEqual([]);
  expect(actor.send({ type: "LOAD", file: {} }, 0)).toEqual([]);
});

test.each([
  ["`after`", { after: { 100: "#lost" } }],
  ["`invoke`", { invoke: { src: fromPromise(async () => {}) } }],
  ["parallel states", { type: "parallel", states: { a: {}, b: {} } }],
  ["a history state", { initial: "a", states: { a: {}, back: { type: "history" } } }],
])("a game that uses %s is refused when it is defined", (feature, playing) => {
  expect(() => define({ tags: AWAITS_ENTRY, ...playing })).toThrow(`cannot use ${feature}, as "game.playing`);
});

test("a game whose tag is not where its facts say is refused", () => {
  expect(() => define({})).toThrow('Only "playing" must have the tag awaitsEntry, but it is on: none.');
});

describe("validating", () => {
  test("runs each check once, in order, and stops at the first to fail", () => {
    const ran = [];
    const check = (code, faults) => ({ code, label: code, find: () => ran.push(code) && faults });
    const fault = { code: "too_few_shots", message: "Too few." };
    const checks = [check("piece_count", [{}]), check("too_few_shots", [fault]), check("no_ships", [])];
    expect(load(define({ tags: AWAITS_ENTRY }, checks)).view).toMatchObject({
      state: "invalid",
      error: fault,
    });
    expect(ran).toEqual(["no_ships", "too_few_shots"]);
  });

  test("refuses a grid that nobody has judged before", () => {
    expect(startGame("battleship", ["~~"]).view.outcome).toBe("no_ships");
    expect(startGame("battleship", ["BB"], 1).view.outcome).toBe("too_few_shots");
    const open = rowsOf("pirates", "open-water").map((text, row) => (row === 0 ? ` ${text.slice(1)}` : text));
    expect(startGame("pirates", open).view.outcome).toBe("open_perimeter");
  });

  const first = ["not_found", "too_large", "not_text", "empty"];
  const shape = ["unknown_symbol", "row_length", "row_count"];
  test.each([
    [
      "battleship",
      [...first, "bad_header", ...shape, "no_ships", "too_few_shots", "not_strict", "too_crowded"],
    ],
    ["pirates", [...first, ...shape, "piece_count", "open_perimeter", "start_in_range", "not_strict"]],
  ])("is a ladder of the checks of %s", (kind, codes) => {
    const edges = GAMES[kind].statechart.edges.filter(({ from }) => from === "validating");
    expect(edges.map(({ to, outcome }) => [to, outcome])).toEqual([
      ...codes.map((code) => ["invalid", code]),
      ["playing", undefined],
    ]);
  });
});

test("Battleship's turn is a ladder of named guards, with the win ahead of the ammunition", () => {
  const edges = GAMES.battleship.statechart.edges.filter(({ event }) => event === "ENTRY");
  expect(edges.map(({ guard, to, outcome }) => [guard, to, outcome])).toEqual([
    ["notTwoWords", "playing", "not_coordinates"],
    ["rowNotNumber", "playing", "illegal_row"],
    ["columnNotNumber", "playing", "illegal_column"],
    ["offTheMap", "playing", "out_of_bounds"],
    ["shotBefore", "playing", "already_shot"],
    ["sinksLastShip", "won", "hit"],
    ["lastShot", "lost", undefined],
    ["hits", "playing", "hit"],
    ["misses", "playing", "miss"],
  ]);
});

test("each rule runs once for an entry", () => {
  vi.clearAllMocks();
  enter(startGame("battleship", ["~B~B"]), "0 0");
  enter(startGame("pirates", rowsOf("pirates", "open-water")), "wait");
  const rules = [battle.readAim, battle.fire, sea.readHeading, sea.sail, sea.moveEnemies];
  expect(rules.map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1, 1, 1]);
});
