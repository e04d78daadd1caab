import { expect, test } from "vitest";
import { startClass } from "../../support/classroom.ts";
import { newGame, openWater, play, serve } from "../../support/server.ts";
import { connect } from "../../support/socket.ts";

const SEA = ["~~~", "~~~"];
const MAP = { text: "2 3\n~~~\n~~B\n" };

async function programGame(server, fields = {}) {
  const body = { kind: "battleship", map: MAP, shots: 3, output: { text: "Hello", board: SEA }, ...fields };
  const game = (await server.api("POST", "/api/programs", { body })).body;
  const path = `/api/games/${game.id}/program`;
  return {
    ...game,
    send: (input, output, more = {}) =>
      server.api("POST", path, { token: game.token, body: { input, output, ...more } }),
    page: async (query = "", on = server) => (await on.api("GET", path + query)).body,
  };
}

test("steps are stored with the game, once each, and open after a restart", async () => {
  const server = await serve();
  const game = await programGame(server);
  const output = { text: "MISS!", board: ["~M~", "~~~"], difference: "Wrong.", cause: "swapped" };
  for (const _ of [1, 2]) await game.send("1 0", output, { id: "first" });
  await game.send("0 0", { text: "", board: ["MM~", "~~~"], excused: true, cause: "later" });
  await server.stop();
  const again = await serve({ data: server.data });
  const { steps } = await game.page("", again);
  expect(steps).toEqual([
    { seq: 2, text: "Hello", board: SEA, differs: [] },
    {
      seq: 3,
      input: "1 0",
      ...output,
      differs: [
        [0, 1],
        [1, 0],
      ],
    },
    { seq: 4, input: "0 0", text: "", board: ["MM~", "~~~"], differs: [] },
  ]);
  expect(await game.page("?since=3", again)).toEqual({ steps: steps.slice(2) });
});

test("only a program's game has steps, and it takes no entry without one", async () => {
  const server = await serve();
  const [plain, game] = [await newGame(server), await programGame(server)];
  const body = { input: "0 0", output: { text: "", board: null } };
  const answers = [
    await server.api("GET", `/api/games/${plain.id}/program`),
    await server.api("POST", `/api/games/${plain.id}/program`, { token: plain.token, body }),
    await server.api("POST", `/api/games/${game.id}/program`, { token: plain.token, body }),
    await play(server, game, "0 0"),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 409, 403, 409]);
  const client = await connect(server);
  const flags = [];
  for (const { id } of [plain, game])
    flags.push((await client.ask({ type: "join", game: id }, { type: "joined", game: id })).program);
  expect(flags).toEqual([undefined, true]);
});

test("a board of the wrong size is refused, and its entry is not played", async () => {
  const game = await programGame(await serve());
  const refused = await game.send("0 0", { text: "", board: ["~~~"] });
  expect(refused.body.error.message).toContain("2 rows of 3");
  expect((await game.send("0 1", { text: "", board: null })).body).toMatchObject({
    seq: 3,
    board: ["~M~", "~~~"],
  });
});

test("text is cut to its start and end, and holds nothing that a terminal obeys", async () => {
  const game = await programGame(await serve());
  await game.send("0 0", { text: `start\x1b[2J${"x".repeat(500_000)}end`, board: ["\x07~~", "~~~"] });
  const { text, board } = (await game.page()).steps[1];
  expect(text.length).toBeLessThanOrEqual(8192);
  expect(text).toMatch(/^start\ufffd\[2Jx+\n\[491,\d+ characters left out\]\nx+end$/);
  expect(board[0]).toBe("\ufffd~~");
});

test("a game keeps only so much, and gives it in pages", async () => {
  const wrong = Array(200).fill("H".repeat(200));
  const game = await programGame(await serve(), { map: openWater(200), output: { text: "", board: wrong } });
  for (let count = 0; count < 55; count++) await game.send("x", { text: "Again", board: wrong });
  const steps = [];
  for (let page = { more: true }; page.more; steps.push(...page.steps)) {
    page = await game.page(`?since=${steps.at(-1)?.seq ?? 0}`);
    expect(JSON.stringify(page).length).toBeLessThan(2 * 1024 * 1024);
  }
  expect(steps).toHaveLength(56);
  expect(steps[1]).toMatchObject({ text: "Again", board: wrong });
  expect(steps[55]).toMatchObject({ text: expect.stringContaining("Not kept"), board: null });
});

test("a host shows a program's game and no other, and cannot play it", async () => {
  const server = await serve({ instructorKey: "open sesame" });
  const room = await startClass(server, "open sesame");
  const [plain, game, student] = [await newGame(server), await programGame(server), await room.join()];
  const show = (call, { id }) => call("POST", "/rounds/program", { game: id });
  const refusals = [
    await show(student.call, game),
    await show(room.host, plain),
    await show(room.host, { id: "x" }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([403, 400, 404]);
  for (const _ of [1, 2]) expect((await show(room.host, game)).body).toEqual({ round: 1 });
  expect((await room.view()).round).toMatchObject({
    mode: "demo",
    game: game.id,
    program: true,
    panes: ["board", "console"],
  });

  expect((await play(server, { id: game.id, token: room.token }, "0 0")).status).toBe(403);
  expect((await room.host("POST", "/ballot", { input: "0 0" })).status).toBe(409);
  expect((await room.host("PATCH", "/round", { panes: ["file"] })).status).toBe(409);
  await room.host("PATCH", "/round", { showing: 1, pointer: [0, 0] });
  await game.send("0 0", { text: "", board: null });
  await expect.poll(async () => (await room.view()).round).toMatchObject({ showing: null, pointer: null });

  await server.api("POST", `/api/games/${game.id}/again`, { token: game.token, body: {} });
  expect((await room.view()).round.game).toBe(game.id);
  expect((await room.host("GET", "/results.csv")).body).toContain(`/watch/${game.id}`);
  await room.host("DELETE", "");
  expect((await game.page()).steps).toHaveLength(2);
});

test("a lesson goes on after a program has been shown", async () => {
  const server = await serve();
  const [room, game] = [await startClass(server), await programGame(server)];
  const text =
    "title: Shots\nsteps:\n  - start: { kind: battleship, map: good1 }\n  - enter: 2 0\n  - enter: 0 0\n";
  await room.host("PUT", "/lesson", { text });
  for (const at of [0, 1]) await room.host("POST", "/lesson/next", { at });
  await room.host("POST", "/rounds/program", { game: game.id });
  await game.send("0 0", { text: "", board: null });
  expect((await room.host("POST", "/lesson/next", { at: 2 })).status).toBe(200);
  const { round } = await room.view();
  expect(round.program).toBeUndefined();
  expect((await server.api("GET", `/api/games/${round.game}`)).body.board.slice(0, 3).join()).toBe(
    "M~~~~~~,~~~~~~~,H~~~~~~",
  );
  expect((await server.api("GET", `/api/games/${game.id}`)).body).toMatchObject({ seq: 3 });
  expect((await room.host("GET", "/lecture.html")).status).toBe(200);
});
