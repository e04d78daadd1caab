import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { findShips } from "../../../server/games/battleship/workshop/deal.ts";
import { branchGame } from "../../../server/play/sequels.ts";
import { classOn, startClass } from "../../support/classroom.ts";
import { fixture, play, serve } from "../../support/server.ts";
import { joined } from "../../support/socket.ts";

const pirates = (name) => ({ kind: "pirates", map: { text: fixture("pirates", `${name}.txt`) } });
const gameView = async (server, id) => (await server.api("GET", `/api/games/${id}`)).body;

async function classOf(count, options = {}) {
  const server = await serve(options);
  const room = await startClass(server);
  const students = [];
  while (students.length < count) students.push(await room.join());
  return { server, room, students };
}

describe("demo", () => {
  test("echoes the host's entries, and the room follows a branch", async () => {
    const { server, room, students } = await classOf(1);
    expect((await room.round("demo")).body).toEqual({ round: 1, warning: expect.stringContaining("look") });
    const { game } = await students[0].me();
    const spectator = await joined(server, game);
    await play(server, { id: game, token: room.token }, "a b", "2 0");
    const branch = await server.api("POST", `/api/games/${game}/branch`, {
      token: room.token,
      body: { seq: 3 },
    });

    await spectator.find({ type: "next", next: branch.body.id });
    expect(spectator.ofType("transition").map(({ entry }) => entry)).toEqual(["a b", "2 0"]);
    expect((await students[0].me()).game).toBe(branch.body.id);
    expect((await play(server, { id: branch.body.id, token: room.token }, "0 0")).body).toMatchObject({
      seq: 4,
    });
  });

  test("shows a broken map failing, where the other modes refuse it", async () => {
    const { server, room } = await classOf(0);
    const map = { text: "2 2\n~X\nB~\n" };
    expect(await room.round("race", { map })).toMatchObject({
      status: 422,
      body: { error: { line: 2, column: 2 } },
    });
    expect((await room.view()).state).toBe("lobby");
    expect(await room.round("demo", { map })).toMatchObject({
      status: 422,
      body: { round: 1, state: "invalid" },
    });
    expect((await gameView(server, (await room.view()).round.game)).error.code).toBe("unknown_symbol");
  });

  test("predictions leak nothing until the real machine marks them", async () => {
    const { server, room, students } = await classOf(3);
    await room.round("demo");
    const screens = [
      await room.screen(),
      await room.screen(room.token),
      await room.screen(students[2].token),
    ];
    const { ballot, round } = (await room.host("POST", "/ballot", { input: "2 0" })).body;
    await students[0].vote(ballot.id, "hit");
    await students[1].vote(ballot.id, "illegal_row");
    expect((await students[2].vote(ballot.id, "sunk")).status).toBe(400);

    for (const screen of screens) {
      const view = await screen.find((message) => message.ballot?.answers === 2);
      expect(Object.keys(view.ballot).sort()).toEqual([
        "after",
        "answers",
        "closesAt",
        "entry",
        "id",
        "options",
        "purpose",
        "question",
      ]);
      expect(screen.texts.join()).not.toMatch(/"tally":|choice|HIT/);
    }
    expect((await gameView(server, round.game)).seq).toBe(2);

    const { result } = (await room.host("POST", "/ballot/close", { ballot: ballot.id })).body;
    expect(result).toMatchObject({
      answer: "hit",
      message: "HIT!",
      tally: [
        ["hit", 1],
        ["illegal_row", 1],
      ],
    });
    expect(await Promise.all(students.map(async ({ me }) => (await me()).predictionsRight))).toEqual([
      1, 0, 0,
    ]);
  });

  test("a show of hands needs no phone, and a Pirates turn is judged by its end", async () => {
    const { room } = await classOf(0);
    await room.round("demo", pirates("cannon-before-shark"));
    const { ballot } = (await room.host("POST", "/ballot", { input: "x" })).body;
    const { result } = (await room.host("POST", "/ballot/close", { ballot: ballot.id })).body;
    expect(result).toMatchObject({ answer: "blasted", tally: [] });
  });

  test("a staged entry lapses if the game moves on", async () => {
    const { server, room } = await classOf(0);
    await room.round("demo");
    const { ballot, round } = (await room.host("POST", "/ballot", { input: "2 0" })).body;
    await play(server, { id: round.game, token: room.token }, "0 0");
    expect((await room.host("POST", "/ballot/close", { ballot: ballot.id })).body.error.code).toBe("stale");
    expect(await room.view()).toMatchObject({ state: "demo.watching", ballot: null, result: null });
    expect((await gameView(server, round.game)).seq).toBe(3);
  });
});

describe("crowd", () => {
  test("each student has one vote, which can be changed, and a late one never counts", async () => {
    const { server, room, students } = await classOf(3);
    await room.round("crowd", { shuffle: false, voteSeconds: null });
    const { ballot, round } = await room.view();
    const close = () => room.host("POST", "/ballot/close", { ballot: ballot.id });
    expect((await close()).body.error.message).toBe("Nobody has voted yet.");

    await students[0].vote(ballot.id, "0 0");
    await students[0].vote(ballot.id, "+2  00");
    await students[1].vote(ballot.id, "2 0");
    await students[2].vote(ballot.id, "1 1");
    expect((await room.view()).ballot.tally).toEqual([
      ["2 0", 2],
      ["1 1", 1],
    ]);
    const after = (await close()).body;
    expect(after.result).toMatchObject({ entry: "2 0", tied: [], message: "HIT!" });

    // A vote that is sent again was counted, and a changed one was not.
    expect((await students[2].vote(ballot.id, "1 1")).status).toBe(200);
    expect((await students[2].vote(ballot.id, "1 2")).body.error.code).toBe("stale");
    expect((await close()).body.error.code).toBe("stale");
    expect((await students[2].vote(after.ballot.id, "2 0")).status).toBe(400);
    expect((await room.view()).ballot).toMatchObject({ answers: 0, tally: [] });
    expect((await gameView(server, round.game)).seq).toBe(3);
  });

  test("the timer closes a turn, and a tie is shown as one", async () => {
    let now = 1000;
    const { server, room, students } = await classOf(2, { now: () => now });
    await room.round("crowd", { ...pirates("other-entries-cost-the-turn"), voteSeconds: 1 });
    const { ballot, round } = await room.view();
    const phone = await room.screen(students[0].token);
    expect(ballot.closesAt).toBeNull();
    await phone.ask({ type: "vote", class: room.code, ballot: ballot.id, choice: "n" }, { type: "voted" });
    await students[1].vote(ballot.id, "wait");
    expect((await room.view()).ballot.closesAt).toBe(2000);

    now = 2000;
    const { result } = await phone.find((message) => message.result);
    expect(result.tied).toEqual(["n", "wait"]);
    expect(result.tied).toContain(result.entry);
    expect((await gameView(server, round.game)).status.turn).toBe(1);
  });

  test("a freeze stops the votes and the clock", async () => {
    const { room, students } = await classOf(1);
    await room.round("crowd", { voteSeconds: 600 });
    const { ballot } = await room.view();
    await students[0].vote(ballot.id, "0 0");
    expect((await room.host("PATCH", "", { frozen: true })).body.ballot.closesAt).toBeNull();
    expect((await students[0].vote(ballot.id, "0 1")).body.error.code).toBe("frozen");
    expect((await room.host("PATCH", "", { frozen: false })).body.ballot.closesAt).toBeGreaterThan(0);
  });

  test("a turn decided but not yet fired is fired once, after a restart", async () => {
    const { server, room, students } = await classOf(1);
    await room.round("crowd", { voteSeconds: null });
    const { ballot, round } = await room.view();
    await students[0].vote(ballot.id, "0 0");
    const append = server.log.append.bind(server.log);
    server.log.append = (stream, ...rest) =>
      stream.startsWith("game:") ? Promise.reject(new Error("down")) : append(stream, ...rest);
    expect((await room.host("POST", "/ballot/close", { ballot: ballot.id })).body.state).toBe("crowd.firing");
    await server.stop();

    const again = await serve({ data: server.data });
    expect(await classOn(again, room.code, room.token).view()).toMatchObject({
      state: "crowd.voting",
      result: { entry: "0 0" },
    });
    expect((await gameView(again, round.game)).seq).toBe(3);
  });
});

describe("race", () => {
  test("ships are dealt afresh in the same shapes, for a late joiner too", async () => {
    const { room, students } = await classOf(5);
    expect((await room.round("race")).body).toEqual({ round: 1 });
    students.push(await room.join());
    const layouts = new Set();
    for (const { id, me } of students) {
      const { game, board } = (await room.host("GET", `/answer?student=${id}`)).body;
      expect(game).toBe((await me()).game);
      expect(findShips(board).map(String).sort()).toEqual(["0,0", "0,0", "0,0,1,0"]);
      layouts.add(board.join());
    }
    expect(layouts.size).toBeGreaterThan(3);
  });

  test("a map too crowded to deal is refused with the reason", async () => {
    const { room } = await classOf(1);
    const map = { text: "1 3\nB~B\n" };
    expect(await room.round("race", { map })).toMatchObject({
      status: 422,
      body: { error: { code: "too_crowded" } },
    });
    expect((await room.round("race", { map, shuffle: false })).body).toMatchObject({ round: 1 });
    expect((await room.view()).round.covered).toBe(true);
  });

  test("a covered wall shows progress, and never a game's id or the map's name", async () => {
    const { server, room, students } = await classOf(2);
    const [projector, phone] = [await room.screen(), await room.screen(students[1].token)];
    await room.round("race", { kind: "pirates", map: { name: "open-water" } });
    const { game } = await students[0].me();
    await play(server, { id: game, token: students[0].token }, "wait");
    await expect.poll(() => projector.rows().map((row) => row.progress?.moves)).toEqual([1, 0]);
    expect(projector.texts.join()).not.toContain('"board":');

    const boardsShown = () => projector.rows().map((row) => "board" in row);
    await room.host("PATCH", "/round", { spotlight: students[0].id });
    await expect.poll(boardsShown).toEqual([true, false]);
    await room.host("PATCH", "/round", { covered: false });
    await expect.poll(boardsShown).toEqual([true, true]);
    for (const secret of [game, "open-water"])
      expect(projector.texts.join() + phone.texts.join()).not.toContain(secret);
  });

  test("a move sends the wall only the mover's row, and a later screen gets everyone's", async () => {
    const { server, room, students } = await classOf(3);
    await room.round("race");
    const projector = await room.screen();
    const heard = projector.messages.length;
    const [, mover, removed] = students;
    const game = { id: (await mover.me()).game, token: mover.token };
    const movesOn = (screen) => screen.rows().map((row) => row.progress.moves);
    for (const moves of [1, 2]) {
      await play(server, game, `0 ${moves}`);
      await expect.poll(() => movesOn(projector)).toEqual([0, moves, 0]);
    }
    await room.host("DELETE", `/students/${removed.id}`);
    await expect.poll(() => movesOn(projector)).toEqual([0, 2]);

    const batches = projector.messages.slice(heard).filter(({ type, full }) => type === "roster" && !full);
    expect(batches.map(({ rows, gone }) => [rows.map(({ id }) => id), gone])).toEqual([
      [[mover.id], []],
      [[mover.id], []],
      [[], [removed.id]],
    ]);
    const later = await room.screen();
    await later.settle();
    expect(later.rows()).toEqual(projector.rows());
  });

  test("the host sees who is stuck", async () => {
    let now = 1000;
    const { server, room, students } = await classOf(3, { now: () => now });
    await room.round("race");
    const host = await room.screen(room.token);
    now += 60_000;
    await play(server, { id: (await students[0].me()).game, token: students[0].token }, "0 0");
    await play(server, { id: (await students[1].me()).game, token: students[1].token }, "a", "b", "c");
    await expect.poll(() => host.rows().map((row) => row.stuck)).toEqual([undefined, "errors", "idle"]);
  });

  test("a frozen or ended round refuses commands, and the results rank and export it", async () => {
    const { server, room, students } = await classOf(3);
    await room.round("race", { shuffle: false, shots: 5 });
    const games = await Promise.all(
      students.map(async ({ me, token }) => ({ id: (await me()).game, token })),
    );
    await play(server, games[0], "0 0", "2 0", "4 4", "5 4", "6 6");
    await play(server, games[1], "oops", "2 0", "4 4", "5 4", "6 6");
    await room.host("PATCH", "", { frozen: true });
    expect(await play(server, games[2], "0 0")).toMatchObject({
      status: 409,
      body: { error: { code: "frozen" } },
    });
    await room.host("PATCH", "", { frozen: false });
    await room.host("POST", "/round/end");
    expect((await play(server, games[2], "0 0")).body.error.code).toBe("not_playing");
    expect(await Promise.all(students.map(async ({ me }) => (await me()).rank))).toEqual([2, 1, null]);

    const rows = parse((await room.host("GET", "/results.csv")).body, { columns: true, bom: true });
    expect(
      rows.map((row) => [row.student, row.round, row.mode, row.outcome, row.moves, row["replay link"]]),
    ).toEqual(
      [
        ["won", "5"],
        ["won", "4"],
        ["unfinished", "0"],
      ].map(([outcome, moves], index) => [
        students[index].name,
        "1",
        "race",
        outcome,
        moves,
        `${server.url}/watch/${games[index].id}`,
      ]),
    );
  });
});

test("a burst of votes reaches each screen as a few batches", async () => {
  const { room, students } = await classOf(60);
  await room.round("crowd", { voteSeconds: null });
  const { ballot } = await room.view();
  const phones = await Promise.all(students.map(({ token }) => room.screen(token)));
  for (const [n, phone] of phones.entries())
    phone.send({ type: "vote", class: room.code, ballot: ballot.id, choice: `${n % 8} ${n % 7}` });
  const view = await phones[0].find((message) => message.ballot?.answers === 60);
  expect(view.ballot.tally).toHaveLength(5);
  expect(phones[0].ofType("class").length).toBeLessThan(10);
  expect(phones[0].ofType("roster")).toEqual([]);
  for (const [n, phone] of phones.entries()) {
    const { answer } = await phone.find((message) => message.type === "seat" && message.answer);
    expect(answer).toEqual({ ballot: ballot.id, choice: `${n % 8} ${n % 7}` });
  }
});

test("of two branches at once, the room follows one and the other is refused", async () => {
  const { server, room } = await classOf(0);
  await room.round("demo");
  const { game } = (await room.view()).round;
  const source = await server.app.games.open(game);
  const request = { instructor: true, tokenHash: "" };
  const [first, second] = await Promise.allSettled(
    [1, 2].map(() => branchGame(server.app, source, { seq: 2 }, request)),
  );
  expect(second.reason.code).toBe("stale");
  expect([(await room.view()).round.game, source.view.next]).toEqual([first.value.game, first.value.game]);
  expect(await server.log.count("game")).toBe(2);
});

test("playing again in a dealt round deals again", async () => {
  const { server, room } = await classOf(0);
  await room.round("crowd", { map: { name: "classic" } });
  const before = (await room.host("GET", "/answer")).body;
  const again = await server.api("POST", `/api/games/${before.game}/again`, { token: room.token });
  expect((await room.view()).round.game).toBe(again.body.id);
  expect((await room.host("GET", "/answer")).body.board).not.toEqual(before.board);
});
