import { describe, expect, test } from "vitest";
import { offeredActions } from "../../../server/classroom/core/allowed.ts";
import { UPDATES } from "../../../server/classroom/core/facts/index.ts";
import { classMachine, fold, NO_CLASS, stateName } from "../../../server/classroom/core/machine.ts";
import { sceneOf } from "../../../server/classroom/views/scene.ts";

const CREATED = { type: "created", time: 0, secret: "s", hostHash: "h" };
const round = (mode) => ({
  type: "round_started",
  time: 1,
  plan: { mode, kind: "battleship", map: null, game: mode === "race" ? null : "game" },
});
const QUESTION = { type: "ballot_opened", after: 2, entry: "2 0" };
const TURN = { type: "ballot_opened", after: 2 };
const CLOSED = { type: "ballot_closed", entry: "2 0", tied: [] };
const SETTLED = { type: "ballot_settled", seq: 3, message: "HIT!", answer: "hit" };
const LOADED = {
  type: "lesson_loaded",
  id: "l",
  script: { title: "T", steps: ["One", "Two", "Three"].map((say) => ({ say })) },
};
const press = (to) => [
  { type: "step_requested", to },
  { type: "step_carried_out", seq: 0 },
];
const show = (to) => ({ type: "step_shown", to, seq: 0 });
const AT_TWO = [LOADED, ...press(1), ...press(2)];

const after = (...facts) => fold(NO_CLASS, [CREATED, ...facts]);

test.each([
  ["lobby", [], "choose"],
  ["demo.watching", [round("demo")], "ask choose endRound"],
  ["demo.predicting", [round("demo"), QUESTION], "ask choose tally reveal withdraw endRound"],
  [
    "demo.discussing",
    [round("demo"), QUESTION, { type: "answers_closed" }],
    "ask choose again reveal withdraw endRound",
  ],
  ["demo.revealing", [round("demo"), QUESTION, CLOSED], "ask choose endRound"],
  ["demo.watching", [round("demo"), QUESTION, CLOSED, SETTLED], "ask choose endRound"],
  ["crowd.waiting", [round("crowd")], "endRound"],
  ["crowd.voting", [round("crowd"), TURN], "closeTurn withdraw endRound"],
  ["crowd.firing", [round("crowd"), TURN, CLOSED], "endRound"],
  ["race", [round("race")], "endRound"],
  ["results", [round("race"), { type: "round_ended", time: 2 }], "choose"],
])("in %s the host is offered only what the class will take", (state, facts, actions) => {
  const snapshot = after(...facts);
  expect([stateName(snapshot), offeredActions(snapshot).join(" ")]).toEqual([state, actions]);
});

describe("a lesson", () => {
  test.each([
    ["is loaded", [LOADED], "onScript", "present"],
    ["is asked for a step", [LOADED, press(1)[0]], "carryingOut", "present"],
    [
      "starts a round of its own",
      [...AT_TWO, press(3)[0], round("demo"), press(3)[1]],
      "onScript",
      "present",
    ],
    ["fails a step", [LOADED, press(1)[0], { type: "step_failed", message: "No" }], "offScript", "present"],
    ["waits while the host starts a round", [LOADED, round("demo")], "onScript", "present"],
    ["is left for a round", [...AT_TWO, round("race")], "offScript", "present"],
    ["is left for a question", [...AT_TWO, QUESTION], "offScript", "present"],
    ["is taken up again", [...AT_TWO, round("race"), ...press(3)], "onScript", "present"],
    ["looks back", [...AT_TWO, show(1)], "onScript", "lookingBack"],
    ["looks back from a race", [...AT_TWO, round("race"), show(1)], "offScript", "lookingBack"],
    ["returns to the race", [...AT_TWO, round("race"), show(1), show(2)], "offScript", "present"],
    [
      "looks back while a crowd votes",
      [...AT_TWO, round("crowd"), show(1), TURN],
      "offScript",
      "lookingBack",
    ],
    ["is left while looking back", [...AT_TWO, show(1), round("demo")], "offScript", "present"],
    ["is closed while looking back", [...AT_TWO, show(1), { type: "lesson_closed" }], "none", "present"],
  ])("%s", (_, facts, lesson, screen) => {
    expect(after(...facts).value).toMatchObject({ lesson, screen });
  });

  test("that looks back changes nothing but the screen, and keeps a phone on the open question", () => {
    const facts = [...AT_TWO, round("demo"), QUESTION, { type: "voted", votes: [["ann", "hit"]] }];
    const [before, looking] = [after(...facts), after(...facts, show(1))];
    expect({ ...looking.context, lesson: null }).toEqual({ ...before.context, lesson: null });
    expect(sceneOf(looking, "projector")).toMatchObject({ at: 1, state: "lobby", context: { ballot: null } });
    expect(sceneOf(looking, "student")).toMatchObject({ at: 2, state: "demo.predicting" });
  });

  test("that format 2 stored folds as one stored today", () => {
    const stored = [LOADED, { type: "lesson_pressed", to: 1 }, { type: "lesson_stepped", seq: 0 }];
    const { value, context } = after(...stored, { type: "lesson_left" });
    expect({ value, context }).toMatchObject({
      value: { lesson: "offScript" },
      context: { lesson: { press: 1 } },
    });
  });
});

test("a stored fact is folded even in a state that would refuse its command", () => {
  const { context } = after(
    round("race"),
    QUESTION,
    { type: "voted", votes: [["ann", "hit"]] },
    CLOSED,
    SETTLED,
  );
  expect([...context.round.right.keys()]).toEqual(["ann"]);
});

test("every event that the machine names is a fact", () => {
  expect(classMachine.events.filter((type) => type !== "*" && !(type in UPDATES))).toEqual([]);
});
