// Paths that a real lecture takes. The numbers are presses of the lectures as format 2's release had them.
import { describe, expect, test } from "vitest";
import { startLesson } from "../../support/lesson.ts";
import { tableOf } from "../../support/record.ts";
import { fixture, serve } from "../../support/server.ts";

const textOf = (kind) => fixture("lessons", `${kind}-v2.yaml`);

async function lecture(kind = "battleship") {
  const lesson = await startLesson(await serve(), { text: textOf(kind) });
  const ann = await lesson.join();
  const phone = async () => (await ann.call("GET", "")).body;
  return Object.assign(lesson, {
    ann,
    phone,
    answer: async (choice) => (await ann.vote((await phone()).ballot.id, choice)).status,
    /** Ann's `asked`, `answered` and `right`. */
    marks: async () =>
      (await tableOf(lesson, "marks.csv")).flatMap((row) => Object.values(row).slice(2, 5)).join(),
    ask: async (input) => (await lesson.host("POST", "/ballot", { input })).body.ballot,
    start: (mode, voteSeconds = null) => lesson.round(mode, { voteSeconds }),
  });
}

describe("the class comes to rest, through a restart too", () => {
  test.each([
    ["battleship", "jump 16, jump 10, jump 16"],
    ["battleship", "jump 26, back 2, jump 26"],
    ["pirates", "jump 21, back 1, enter n, next 1"],
  ])("in %s after %s", async (kind, path) => {
    const lesson = await lecture(kind);
    for (const [action, what] of path.split(", ").map((step) => step.split(" ")))
      await lesson[action](Number(what) || what);
    const view = await lesson.view();
    expect((await lesson.game()).next).toBeFalsy();
    await lesson.server.stop();
    const again = await serve({ data: lesson.server.data });
    const { body } = await again.api("GET", `/api/classes/${lesson.code}`);
    expect(body).toMatchObject({ revision: view.revision, round: view.round });
  });
});

test("after a jump ahead and a jump to the start, Next gives the steps that were passed over", async () => {
  const lesson = await lecture();
  await lesson.jump(16);
  await lesson.jump(0);
  expect((await lesson.next(2)).round).toMatchObject({ mode: "demo", endedAt: null });
  expect((await lesson.next(8)).ballot.question).toEqual({ ask: "square", square: [4, 2] });
});

test("an entry that the room has watched is not scored, though other moves led to the same board", async () => {
  const lesson = await lecture();
  await lesson.jump(15);
  await lesson.enter("6 6");
  await lesson.jump(10);
  for (const input of ["2 0", "0 2"]) await lesson.enter(input);
  const ask = async (input) => (await lesson.host("POST", "/ballot", { input })).body.ballot.question.repeat;
  expect([await ask("6 6"), await ask("5 4")]).toEqual([true, undefined]);
});

describe("an answer is kept", () => {
  test("through Back, Next and Next", async () => {
    const lesson = await lecture();
    await lesson.jump(16);
    await lesson.answer("not_coordinates");
    await lesson.back();
    expect((await lesson.next(2)).result.tally).toEqual([["not_coordinates", 1]]);
    expect(await lesson.marks()).toBe("1,1,1");
  });

  test.each([
    ["Next", (lesson) => lesson.next()],
    ["a jump", (lesson) => lesson.jump(20)],
    ["a jump back", (lesson) => lesson.jump(2)],
    ["a new round", (lesson) => lesson.start("race")],
    ["End round", (lesson) => lesson.host("POST", "/round/end")],
    ["another question", (lesson) => lesson.ask("0 0")],
    ["a move", (lesson) => lesson.enter("0 0")],
  ])("when %s follows the host's own question", async (_, moveOn) => {
    const lesson = await lecture();
    await lesson.jump(8);
    await lesson.ask("4 4");
    await lesson.answer("hit");
    await moveOn(lesson);
    await lesson.view();
    expect(await lesson.marks()).toBe("1,1,1");
  });

  test("when Withdraw is pressed while looking back, or names another question", async () => {
    const lesson = await lecture();
    await lesson.next(13);
    await lesson.answer("miss");
    const { ballot } = await lesson.back(3);
    for (const path of ["/ballot", `/ballot?ballot=${ballot.id}`])
      expect((await lesson.host("DELETE", path)).body.error.code).toBe("stale");
    await lesson.next(4);
    expect(await lesson.marks()).toBe("2,1,1");
  });

  test.each([
    [
      "Take back",
      (lesson, game) =>
        lesson.server.api("POST", `/api/games/${game}/branch`, { token: lesson.token, body: { seq: 2 } }),
    ],
    ["End round", (lesson) => lesson.host("POST", "/round/end")],
  ])("and a crowd is told, when %s overtakes its votes", async (_, moveOn) => {
    const lesson = await lecture();
    await lesson.start("crowd");
    await lesson.answer("1 1");
    await moveOn(lesson, (await lesson.view()).round.game);
    expect((await lesson.phone()).result).toMatchObject({ unplayed: true, tally: [["1 1", 1]] });
    expect(await lesson.marks()).toBe("1,1,0");
  });
});

describe("a tap counts while the host looks back", () => {
  test("in a question about a square", async () => {
    const lesson = await lecture();
    await lesson.next(10);
    await lesson.back();
    expect((await lesson.phone()).round.showing).toBeNull();
    expect(await lesson.answer("4 2")).toBe(200);
  });

  test("in a timed vote", async () => {
    const lesson = await lecture();
    await lesson.jump(8);
    await lesson.start("crowd", 600);
    await lesson.back();
    expect(await lesson.answer("4 2")).toBe(200);
    expect((await lesson.phone()).ballot).toMatchObject({ answers: 1, closesAt: expect.any(Number) });
  });
});

describe("a question scores once, and only before its answer is seen", () => {
  test("Back from a jump shows it closed", async () => {
    const lesson = await lecture();
    await lesson.jump(15);
    await lesson.back(2);
    expect(await lesson.answer("miss")).toBe(409);
    await lesson.next(3);
    expect(await lesson.marks()).toBe("0,0,0");
  });

  test.each([
    ["a jump away and back", (lesson) => lesson.jump(5)],
    [
      "the lesson's being closed, mended and opened",
      async (lesson) => {
        await lesson.host("DELETE", "/lesson");
        await lesson.host("PUT", "/lesson", { text: textOf("battleship").replace("Row first. Go", "Go") });
      },
    ],
  ])("after %s", async (_, leave) => {
    const lesson = await lecture();
    const { ballot } = await lesson.jump(10);
    await lesson.answer("4 2");
    await lesson.host("POST", "/ballot/close", { ballot: ballot.id });
    await leave(lesson);
    expect((await lesson.jump(10)).ballot.question.repeat).toBe(true);
    await lesson.answer("4 2");
    await lesson.next();
    expect(await lesson.marks()).toBe("1,1,1");
  });

  test("a lesson that is mended in place keeps its place, its game and its open question", async () => {
    const lesson = await lecture();
    const before = await lesson.next(10);
    await lesson.answer("4 2");
    const text = textOf("battleship")
      .replace("Row first. Go", "Mended. Go")
      .replace("steps:\n", "steps:\n  - say: New\n");
    const { body } = await lesson.host("PUT", "/lesson", { text, keepPlace: true });
    expect(body).toMatchObject({ lesson: { at: 11 }, round: before.round, ballot: { id: before.ballot.id } });
    expect((await lesson.next()).lesson.say).toMatch(/^Mended/);
    expect(await lesson.marks()).toBe("1,1,1");
  });
});

describe.each(["race", "crowd"])("a %s of the host's own", (mode) => {
  test.each(["battleship", "pirates"])("goes on under Next past the end of %s", async (kind) => {
    const lesson = await lecture(kind);
    await lesson.jump((await lesson.view()).lesson.last);
    await lesson.start(mode);
    expect((await lesson.next()).round).toMatchObject({ mode, endedAt: null });
    expect((await lesson.phone()).round).toMatchObject({ mode, endedAt: null });
  });

  test("is not ended by Back, and Next returns to it", async () => {
    const lesson = await lecture();
    await lesson.jump(8);
    await lesson.start(mode);
    const { round, state } = await lesson.view();
    expect((await lesson.back()).round.mode).toBe("demo");
    expect((await lesson.phone()).round).toEqual(round);
    expect(await lesson.next()).toMatchObject({ round, state });
  });
});

test("Back and Next return to the host's own question", async () => {
  const lesson = await lecture();
  await lesson.jump(8);
  const ballot = await lesson.ask("4 4");
  await lesson.back();
  expect((await lesson.next()).ballot).toEqual(ballot);
});

test("Back to an earlier race shows that race", async () => {
  const race = "start: { kind: battleship, map: pond, mode: race }";
  const text = `title: T\nsteps:\n  - ${race}\n  - start: { kind: battleship, map: pond }\n`;
  const lesson = await startLesson(await serve(), { text });
  await lesson.next(2);
  expect(await lesson.back()).toMatchObject({ state: "results", round: { number: 1, mode: "race" } });
});

test("Back after a jump shows each step's own panes", async () => {
  const lesson = await lecture();
  expect((await lesson.jump(15)).round.panes).toEqual(["board", "array"]);
  expect((await lesson.back(2)).round.panes).toEqual(["board"]);
});

test("Next after Withdraw passes over the answer's caption", async () => {
  const lesson = await lecture();
  await lesson.jump(10);
  await lesson.host("DELETE", "/ballot");
  expect(await lesson.next()).toMatchObject({ result: null, lesson: { at: 12 } });
});

test("a refusal stores nothing", async () => {
  const lesson = await lecture();
  await lesson.next(8);
  const before = await lesson.back();
  expect((await lesson.host("PATCH", "/round", { showing: null, pointer: [99, 99] })).status).toBe(400);
  expect(await lesson.hostView()).toEqual(before);
});
