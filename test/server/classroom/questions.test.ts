import { describe, expect, test } from "vitest";
import { classOn, startClass } from "../../support/classroom.ts";
import { viewOf } from "../../support/game-page.ts";
import { openWater, serve } from "../../support/server.ts";

const SEA = { kind: "pirates", map: { name: "open-water" } };

async function demoOf(count, round = {}) {
  const server = await serve();
  const room = await startClass(server);
  const students = [];
  while (students.length < count) students.push(await room.join());
  await room.round("demo", round);
  const game = async () => ({ id: (await room.view()).round.game, token: room.token });
  const post = (path, body) => room.host("POST", path, body);
  const ask = async (question) => (await post("/ballot", question)).body.ballot;
  const reveal = async ({ id }) => (await post("/ballot/close", { ballot: id })).body.result;
  const takeBack = async (seq) =>
    server.api("POST", `/api/games/${(await game()).id}/branch`, { token: room.token, body: { seq } });
  return { server, room, students, game, post, ask, reveal, takeBack };
}

describe("the machine marks", () => {
  test.each([
    ["goes_on", ["0 0"]],
    ["goes_on", ["a 1"]],
    ["lost", ["0 0", "0 1"]],
    ["won", ["0 0", "1 1"]],
  ])("%s for the last of %j, with two shots", async (answer, inputs) => {
    const { ask, reveal } = await demoOf(0, { map: openWater(2), shots: 2 });
    let result = null;
    for (const input of inputs) result = await reveal(await ask({ ask: "ending", input }));
    expect(result).toMatchObject({ answer, options: ["goes_on", "won", "lost"] });
  });

  test.each([
    ["shark", [2, 8], "3 9"],
    ["shark", [12, 13], "11 14"],
    ["battleship", [7, 2], "7 3"],
  ])("where the %s at %j goes", async (enemy, square, answer) => {
    const { ask, reveal, students } = await demoOf(2, SEA);
    const ballot = await ask({ ask: "enemy", input: "e", square });
    expect(ballot.question).toEqual({ ask: "enemy", square, enemy });
    await students[0].vote(ballot.id, answer);
    expect((await students[1].vote(ballot.id, "00 07")).body.choice).toBe("0 7");
    for (const choice of ["15 0", "0 30", "-1 0", "eaten", ""])
      expect((await students[1].vote(ballot.id, choice)).status).toBe(400);
    expect((await reveal(ballot)).answer).toBe(answer);
    expect((await students[0].me()).predictionsRight).toBe(1);
    expect((await students[1].me()).predictionsRight).toBe(0);
  });

  test.each([
    ["is crushed by the battleship", "3 2 0", {}, "gone"],
    ["is killed by ice", "0 2 1", { sharkAtIce: "dies" }, "gone"],
    ["is held by ice", "0 2 1", {}, "7 2"],
  ])("a shark that %s", async (_, squares, rules, answer) => {
    const rows = Array.from({ length: 15 }, (_, row) =>
      row % 14 ? `1${" 0".repeat(28)} 1` : `1${" 1".repeat(29)}`,
    );
    rows[7] = `1 ${squares}${" 0".repeat(20)} 5 0 0 0 0 4`;
    if (!squares.includes("3")) rows[1] = rows[1].replace("0", "3");
    const { ask, reveal, students } = await demoOf(1, { ...SEA, map: { text: rows.join("\n") }, rules });
    const ballot = await ask({ ask: "enemy", input: "e", square: [7, 2] });
    await students[0].vote(ballot.id, "gone");
    expect((await reveal(ballot)).answer).toBe(answer);
    expect((await students[0].me()).predictionsRight).toBe(answer === "gone" ? 1 : 0);
  });

  test("which error, among those that the assignment mentions", async () => {
    const { ask } = await demoOf(0);
    const { options } = await ask({ ask: "error", map: { name: "good1" }, strict: true });
    expect(options).toEqual([
      "bad_header",
      "unknown_symbol",
      "row_length",
      "row_count",
      "no_ships",
      "no_error",
    ]);
  });

  test("a square by its indices, without an entry, and with the pointer taken off it", async () => {
    const { server, room, game, ask, reveal } = await demoOf(0);
    await room.host("PATCH", "/round", { pointer: [4, 2] });
    const ballot = await ask({ ask: "square", square: [4, 2] });
    expect((await room.view()).round.pointer).toBeNull();
    expect(await reveal(ballot)).toMatchObject({ answer: "4 2", seq: 2 });
    expect((await viewOf(server, await game())).seq).toBe(2);
    expect((await room.host("DELETE", "/result")).body.result).toBeNull();
  });

  test.each(["battleship", "pirates"])("every broken %s sample with its own error", async (kind) => {
    const { server, ask, reveal } = await demoOf(0, kind === "pirates" ? SEA : {});
    const samples = (await server.api("GET", "/api/maps")).body.broken.filter((each) => each.kind === kind);
    expect(samples.length).toBeGreaterThan(5);
    for (const { name, code } of samples) {
      const ballot = await ask({ ask: "error", map: { name } });
      expect(ballot.options).toContain(code);
      expect(await reveal(ballot)).toMatchObject({ answer: code, error: { code } });
    }
  });

  test.each([
    ["no_error", { map: { text: "1 2\r\n~B\r\n" } }],
    ["no_error", { map: { text: "1 2\n~b\n" } }],
    ["not_strict", { map: { text: "1 2\n~b\n" }, strict: true }],
    ["too_few_shots", { map: { text: "1 2\nBB\n" }, shots: 1 }],
  ])("%s for %j", async (answer, file) => {
    const { ask, reveal } = await demoOf(0);
    const result = await reveal(await ask({ ask: "error", ...file }));
    expect(result.answer).toBe(answer);
    expect(result.options).toContain(answer);
  });
});

test("a file's name and its error reach no screen before the reveal", async () => {
  const { room, students, post, ask } = await demoOf(1);
  const screens = [await room.screen(), await room.screen(students[0].token)];
  const { id } = await ask({ ask: "error", map: { name: "broken/battleship-unknown-symbol" } });
  await post("/ballot/tally", { ballot: id });
  for (const screen of screens) {
    await screen.find((message) => message.ballot?.closed);
    expect(screen.texts.join()).not.toMatch(/unknown-symbol|expected|"error":|"line"|"key"/);
  }
});

test("a question that cannot be asked says why, and leaves the open one alone", async () => {
  const { room, post, ask } = await demoOf(0, SEA);
  const { id } = await ask({ input: "e" });
  for (const [question, status, words] of [
    [{ ask: "enemy", input: "e", square: [7, 16] }, 400, "no enemy at row 7, column 16"],
    [{ ask: "square", square: [15, 0] }, 400, "rows 0 to 14"],
    [{ ask: "square", square: [-1, 0] }, 400, "rows 0 to 14"],
    [{ ask: "ending" }, 400, "input"],
    [{}, 400, "input"],
    [{ ask: "riddle", input: "e" }, 400, "ask"],
    [{ ask: "error", map: { name: "atlantis" } }, 422, "no map of that name"],
    [{ ask: "error", map: { text: "1\n".repeat(31) } }, 413, "30 lines"],
    [{ ask: "error", map: { text: "1".repeat(5000) } }, 413, "4 KiB"],
  ]) {
    expect(await post("/ballot", question)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(words) } },
    });
  }
  expect((await room.view()).ballot.id).toBe(id);
  await room.round("demo");
  expect((await post("/ballot", { ask: "enemy", input: "", square: [0, 0] })).body.error.message).toContain(
    "only Pirates",
  );
});

test("a question is closed, argued over through a restart, asked again, and marked by the latest answers", async () => {
  const { server, room, students, post, ask } = await demoOf(3);
  const ballot = (await ask({ input: "2 0" })).id;
  for (const [index, choice] of ["miss", "miss", "hit"].entries()) await students[index].vote(ballot, choice);
  expect((await post("/ballot/again", { ballot })).status).toBe(409);
  await post("/ballot/tally", { ballot });
  await post("/ballot/tally", { ballot });
  await server.stop();

  const again = classOn(await serve({ data: server.data }), room.code, room.token);
  const [ann, , cat] = students.map(again.seatOf);
  const first = [
    ["miss", 2],
    ["hit", 1],
  ];
  expect(await again.view()).toMatchObject({
    state: "demo.discussing",
    ballot: { closed: true, tally: first },
    result: null,
  });
  expect((await ann.vote(ballot, "hit")).body.error.code).toBe("stale");

  await again.host("POST", "/ballot/again", { ballot });
  await ann.vote(ballot, "hit");
  // A second press loses nobody's new answer.
  const open = (await again.host("POST", "/ballot/again", { ballot })).body.ballot;
  expect([open.answers, open.tally, open.closed]).toEqual([1, undefined, undefined]);
  expect((await cat.me()).answer).toEqual({ ballot, choice: "hit", kept: true });

  const { result } = (await again.host("POST", "/ballot/close", { ballot })).body;
  expect(result).toMatchObject({
    answer: "hit",
    first,
    tally: [
      ["hit", 2],
      ["miss", 1],
    ],
  });
  for (const student of [ann, cat])
    expect(await student.me()).toMatchObject({ predictionsRight: 1, predictionsAsked: 1 });
});

test("revealing, taking back and asking the same again scores once", async () => {
  const {
    room,
    students: [ann],
    ask,
    reveal,
    takeBack,
  } = await demoOf(1);
  async function answer(question, choice) {
    const ballot = await ask(question);
    await ann.vote(ballot.id, choice);
    await reveal(ballot);
    return ballot.question.repeat ?? false;
  }
  expect(await answer({ input: "2 0" }, "hit")).toBe(false);
  await takeBack(2);
  expect(await answer({ input: " 2  0" }, "hit")).toBe(true);
  // The same words about another position are another question.
  expect(await answer({ input: "2 0" }, "already_shot")).toBe(false);
  await ask({ input: "0 0" });
  await room.host("DELETE", "/ballot");
  expect(await answer({ input: "0 0" }, "hit")).toBe(false);

  expect(await ann.me()).toMatchObject({ predictionsRight: 2, predictionsAsked: 3 });
  expect((await room.host("GET", "/marks.csv")).body.trim().split("\r\n")[1]).toBe(
    `${ann.name},,3,3,2,0,0,3,3,0,0`,
  );
  await room.round("demo");
  expect(await answer({ input: "2 0" }, "hit")).toBe(true);
  expect(await answer({ input: "4 4" }, "hit")).toBe(false);
  await room.host("POST", "/round/end");
  expect(await ann.me()).toMatchObject({ predictionsAsked: 1, allPredictions: { right: 3, asked: 4 } });
});

test("a freeze stops the answers, and not the reveal", async () => {
  const { room, students, ask, reveal } = await demoOf(1);
  const ballot = await ask({ input: "2 0" });
  await room.host("PATCH", "", { frozen: true });
  expect((await students[0].vote(ballot.id, "hit")).body.error.code).toBe("frozen");
  expect((await reveal(ballot)).message).toBe("HIT!");
});

test("a question stops the bot, whenever it comes", async () => {
  const { server, room, game, ask, reveal } = await demoOf(0, { map: openWater(40), shots: 1600 });
  const bot = (method, body = undefined) =>
    game().then(({ id }) => server.api(method, `/api/games/${id}/bot`, { token: room.token, body }));
  for (let round = 0; round < 3; round++) {
    const { seq } = await viewOf(server, await game());
    expect((await bot("PUT", { pace: 100 })).status).toBe(200);
    await expect.poll(async () => (await viewOf(server, await game())).seq).toBeGreaterThan(seq);
    const ballot = await ask({ input: "a 1" });
    expect((await bot("GET")).body.pace).toBeNull();
    expect(await reveal(ballot)).toMatchObject({ answer: "illegal_row", seq: ballot.after + 1 });
  }
});
