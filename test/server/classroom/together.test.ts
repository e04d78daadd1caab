import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { startClass } from "../../support/classroom.ts";
import { startLesson } from "../../support/lesson.ts";
import { SHIPS, tableOf, timedClass } from "../../support/record.ts";
import { play, serve } from "../../support/server.ts";

const lessonOf = async (...steps) =>
  startLesson(await serve(), { text: `title: T\nsteps:\n${steps.map((step) => `  - ${step}\n`).join("")}` });

const POND = "start: { kind: battleship, map: pond }";
const RACE = "start: { kind: battleship, map: pond, mode: race }";

describe("a lesson after a jump", () => {
  test("shows a question that Back has reached, and takes no answers to it", async () => {
    const lesson = await lessonOf(POND, "ask: 1 1", "say: After");
    const ann = await lesson.join();
    await lesson.jump(4);
    const { ballot } = await lesson.back(2);
    expect([ballot.closed, (await ann.vote(ballot.id, "hit")).status]).toEqual([true, 409]);
    expect((await lesson.next()).result).toMatchObject({ answer: "hit", tally: [] });
    expect(await tableOf(lesson, "marks.csv")).toMatchObject([{ asked: "0", right: "0" }]);
  });

  test("asks in its turn a question that was only jumped to", async () => {
    const lesson = await lessonOf(POND, "say: Before", "ask: 1 1");
    const ann = await lesson.join();
    await lesson.next();
    await lesson.jump(3);
    await lesson.jump(1);
    const { ballot } = await lesson.next(2);
    expect((await ann.vote(ballot.id, "hit")).status).toBe(200);
    expect((await lesson.next()).result.tally).toEqual([["hit", 1]]);
  });

  test("does not score again what was revealed out of turn", async () => {
    const lesson = await lessonOf(POND, POND, "ask: 1 1");
    const ann = await lesson.join();
    await ann.vote((await lesson.jump(3)).ballot.id, "hit");
    await lesson.next();
    await lesson.jump(1);
    const { ballot } = await lesson.next(2);
    expect(ballot.question.repeat).toBe(true);
    await ann.vote(ballot.id, "hit");
    expect((await lesson.next()).result.tally).toEqual([["hit", 1]]);
    expect(await tableOf(lesson, "marks.csv")).toMatchObject([{ asked: "1", right: "1" }]);
  });

  test("starts in its turn a race that was only jumped to", async () => {
    const lesson = await lessonOf(POND, RACE);
    await lesson.jump(2);
    await lesson.jump(1);
    expect((await lesson.next()).state).toBe("race");
  });

  test("does not end a race on Back", async () => {
    const lesson = await lessonOf(POND, RACE, "say: Go on");
    await lesson.jump(3);
    expect((await lesson.back()).state).toBe("race");
    expect((await lesson.back()).state).toBe("demo.watching");
    expect(await lesson.next()).toMatchObject({ state: "race", round: { number: 1 }, lesson: { at: 2 } });
  });
});

test("Back to the end of a demo counts its questions once, and gives no later race's place", async () => {
  const lesson = await lessonOf(POND, "ask: 1 1", "end: round", RACE, "end: round");
  const ann = await lesson.join();
  await ann.vote((await lesson.next(2)).ballot.id, "hit");
  await lesson.next(2);
  const before = await ann.me();
  expect(before.allPredictions).toEqual({ right: 1, asked: 1 });
  await lesson.next();
  await play(lesson.server, { id: (await ann.me()).game, token: ann.token }, "0 0");
  await lesson.next();
  await lesson.back(2);
  expect(await ann.me()).toEqual(before);
});

test("returning to the script takes down the array that was put up for another map", async () => {
  const lesson = await lessonOf(POND, "enter: 0 0");
  const { round } = await lesson.next();
  const body = { map: { name: "good1" } };
  await lesson.server.api("POST", `/api/games/${round.game}/again`, { token: lesson.token, body });
  await lesson.host("PATCH", "/round", { panes: ["board", "array"] });
  expect((await lesson.next()).round.panes).toEqual(["board"]);
  expect((await lesson.as(undefined)("GET", "/round/file")).status).toBe(403);
});

test("the same question under other house rules is scored", async () => {
  const lab = await timedClass();
  await lab.room.join();
  await lab.room.round("demo", { kind: "pirates", map: { name: "open-water" } });
  const rules = { firstMover: "sharks" };
  for (let branches = 0; branches < 2; branches++) {
    await lab.ask("e");
    expect(await lab.sequel("branch", { seq: 2, rules })).toBeDefined();
  }
  await lab.ask("e");
  expect(await lab.columns("marks.csv", "asked")).toEqual(["2"]);
});

test("answering a question about a game that was won before one came is no win", async () => {
  const lab = await timedClass();
  await lab.room.round("demo");
  await lab.enter(...SHIPS);
  lab.wait(1);
  const late = await lab.room.join();
  const { ballot } = (await lab.room.host("POST", "/ballot", { ask: "square", square: [1, 2] })).body;
  await late.vote(ballot.id, "1 2");
  await lab.room.host("POST", "/ballot/close", { ballot: ballot.id });
  expect(await lab.columns("results.csv", "outcome", "predictions right", "asked", "answered")).toEqual([
    "absent,1,1,1",
  ]);
});

test("a program's demo keeps its ships until it is over, and then downloads as a lesson with its entries", async () => {
  const server = await serve();
  const room = await startClass(server);
  const output = { text: "", board: null };
  const game = { kind: "battleship", map: { name: "pond" }, output };
  const { id, token } = (await server.api("POST", "/api/programs", { body: game })).body;
  await room.host("POST", "/rounds/program", { game: id });
  for (const path of ["/answer", "/round/file", "/lesson.yaml"])
    expect([path, (await room.host("GET", path)).status]).toEqual([path, 403]);
  expect((await room.host("PATCH", "/round", { panes: ["array"] })).status).toBe(409);
  const entries = ["1 1", "a 1", "1 2", "3 3"];
  for (const input of entries)
    await server.api("POST", `/api/games/${id}/program`, { token, body: { input, output } });
  const { steps } = parse((await room.host("GET", "/lesson.yaml")).body);
  expect(steps.slice(1)).toEqual(entries.map((enter) => ({ enter })));
});
