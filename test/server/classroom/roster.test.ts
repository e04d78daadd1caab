import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { classOn, startClass } from "../../support/classroom.ts";
import { play, serve, tempFolder } from "../../support/server.ts";
import { connect, joined } from "../../support/socket.ts";

test("no student, spectator or other class's host can use a host's action", async () => {
  const server = await serve({ instructorKey: "key" });
  const [room, other] = [await startClass(server, "key"), await startClass(server, "key")];
  const student = await room.join();
  await room.round("demo");
  const before = (await room.host("POST", "/ballot", { input: "2 0" })).body;
  const actions = [
    ["PATCH", "", { locked: true }],
    ["DELETE", ""],
    ["POST", "/host-token"],
    ["GET", "/maps"],
    ["POST", "/rounds", { mode: "race", kind: "battleship", map: { name: "good1" } }],
    ["PATCH", "/round", { covered: false }],
    ["POST", "/round/end"],
    ["POST", "/ballot", { input: "0 0" }],
    ["DELETE", "/ballot"],
    ["POST", "/ballot/close", { ballot: before.ballot.id }],
    ["GET", "/answer"],
    ["GET", "/results.csv"],
    ["GET", "/marks.csv"],
    ["GET", "/results.xlsx"],
    ["GET", "/rounds/1"],
    ["POST", `/students/${student.id}/token`],
    ["PATCH", `/students/${student.id}`, { name: "Boss" }],
    ["DELETE", `/students/${student.id}`],
    ["DELETE", "/students?since=0"],
  ];
  for (const token of [undefined, student.token, other.token]) {
    for (const action of actions)
      expect((await room.as(token)(...action)).status, action.join(" ")).toBe(403);
    expect((await server.api("POST", "/api/classes", { token })).status).toBe(403);
    expect((await play(server, { id: before.round.game, token }, "0 0")).status).toBe(403);
    expect((await room.as(token)("GET", "")).body.host).toBeUndefined();
  }
  expect((await room.host("GET", "")).body).toEqual(before);
  expect((await room.host("GET", "/answer")).body.board[2]).toBe("B~~~~~~");

  const projector = await room.screen();
  const vote = { type: "vote", class: room.code, ballot: before.ballot.id, choice: "hit" };
  expect(await projector.ask(vote)).toMatchObject({ code: "forbidden", class: room.code });
});

test("a student plays only their own game, and can neither branch nor delete it", async () => {
  const server = await serve();
  const room = await startClass(server);
  const [ann, bob] = [await room.join(), await room.join()];
  await room.round("race");
  const { game } = await ann.me();
  expect((await play(server, { id: game, token: ann.token }, "0 0")).status).toBe(200);
  expect((await play(server, { id: game, token: bob.token }, "0 1")).status).toBe(403);
  expect(await (await connect(server)).join(game, { token: bob.token })).toMatchObject({ code: "forbidden" });
  for (const [method, path] of [
    ["POST", "/branch"],
    ["POST", "/again"],
    ["POST", "/map"],
    ["DELETE", ""],
  ]) {
    const answer = await server.api(method, `/api/games/${game}${path}`, {
      token: ann.token,
      body: { seq: 2 },
    });
    expect(answer.status, path).toBe(403);
  }
  const branch = await server.api("POST", `/api/games/${game}/branch`, {
    token: room.token,
    body: { seq: 2 },
  });
  expect(branch.status).toBe(201);
  expect((await server.api("GET", `/api/games/${game}`)).body.next).toBeUndefined();
});

test("a removed student is out, on sockets already open too", async () => {
  const server = await serve();
  const room = await startClass(server);
  const student = await room.join();
  await room.round("race");
  const { game } = await student.me();
  const [player, phone] = [await joined(server, game, student.token), await room.screen(student.token)];
  const projector = await room.screen();

  await room.host("DELETE", `/students/${student.id}`);
  expect(await player.command(game, "0 0")).toMatchObject({ code: "forbidden" });
  await phone.find({ type: "error", code: "forbidden", class: room.code });
  expect((await student.call("GET", "/me")).status).toBe(403);
  await expect.poll(projector.rows).toEqual([]);
});

test("the host can lock joining, and remove all who joined since a moment", async () => {
  let now = 1000;
  const room = await startClass(await serve({ now: () => now }));
  const early = await room.join();
  now = 2000;
  await Promise.all([room.join(), room.join()]);
  await room.host("PATCH", "", { locked: true });
  expect((await room.join()).error.code).toBe("forbidden");
  expect((await room.host("DELETE", "/students")).status).toBe(400);
  expect((await room.host("DELETE", "/students?since=2000")).body).toEqual({ removed: 2 });
  expect((await early.me()).name).toBe(early.name);
});

test("names are generated and distinct, unless the host allows typed ones", async () => {
  const room = await startClass(await serve());
  const crowd = await Promise.all(Array.from({ length: 150 }, () => room.join({ name: "Typed" })));
  expect(new Set(crowd.map(({ name }) => name)).size).toBe(150);
  expect(crowd.filter(({ name }) => name.startsWith("Typed"))).toEqual([]);

  await room.host("PATCH", "", { typedNames: true });
  const named = async (name) => {
    const student = await room.join({ name });
    return student.name ?? student.error.code;
  };
  expect(await named("  Zoë \n Ann ")).toBe("Zoë Ann");
  expect(await named("ZOE\u0308\u202e ann")).toBe("ZOË ann 2");
  expect(await named("\u3164\u200b")).toMatch(/^\w+ \w+$/);
  expect((await room.host("PATCH", `/students/${crowd[0].id}`, { name: "zoë ann" })).body.name).toBe(
    "zoë ann 3",
  );
});

test("a student number reaches only the host and the export, where no name is a formula", async () => {
  const room = await startClass(await serve());
  const earlier = await room.join();
  await room.host("PATCH", "", { typedNames: true, askNumber: true });
  expect((await room.join()).error.message).toContain("student number");
  expect((await earlier.me()).needsNumber).toBe(true);
  await earlier.call("PATCH", "/me", { number: "s900" });
  const names = ["=1+1", "@SUM(A1)", "-2", "+3", 'Zoë, "the" Red', "a;=1"];
  for (const [n, name] of names.entries()) await room.join({ name, number: `s90${n + 1}` });
  await room.round("crowd");

  expect((await room.screen()).texts.join()).not.toContain("s90");
  const host = await room.screen(room.token);
  await expect.poll(() => host.rows()[0]?.number).toBe("s900");
  const { body, headers } = await room.host("GET", "/results.csv");
  expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
  expect(body).toMatch(
    /^\ufeffstudent,number,round,mode,outcome,moves,time,predictions right,replay link,game,place,asked,answered\r\n/,
  );
  expect(body).toContain('"a;=1"');
  const rows = parse(body, { columns: true, bom: true }).slice(1);
  expect(rows.map((row) => row.student)).toEqual(["'=1+1", "'@SUM(A1)", "'-2", "'+3", names[4], names[5]]);
  expect(rows[0].number).toBe("s901");
});

test("the roster shows who is there, and the code works in any letter case", async () => {
  const server = await serve();
  const room = await startClass(server);
  const typed = classOn(server, room.code.toLowerCase(), room.token);
  const phone = await typed.screen((await typed.join()).token);
  const host = await room.screen(room.token);
  await expect.poll(() => host.rows()[0]?.online).toBe(true);
  phone.ws.close();
  await expect.poll(() => host.rows()[0].online).toBe(false);
});

test("a lost host link is got back with the key, after a restart too", async () => {
  const first = await serve();
  const { code } = await startClass(first);
  await first.stop();
  const server = await serve({ data: first.data });
  expect((await server.asInstructor("GET", "/api/classes")).body.classes).toMatchObject([
    { code, students: 0 },
  ]);
  const { token } = (await server.asInstructor("POST", `/api/classes/${code}/host-token`)).body;
  expect((await classOn(server, code, token).round("demo")).status).toBe(201);
});

test("the scan test counts only another device", async () => {
  const server = await serve();
  const room = await startClass(server);
  const reach = (headers) => server.api("POST", `/api/classes/${room.code}/reached`, { headers });
  await reach({});
  expect((await room.host("GET", "")).body.host).toMatchObject({ reachedAt: null, loopbackOnly: true });
  await reach({ "x-forwarded-for": "192.0.2.7" });
  expect((await room.host("GET", "")).body.host.reachedAt).toBeGreaterThan(0);
});

test("the instructor's own maps are for instructors and their classes alone", async () => {
  const maps = tempFolder();
  writeFileSync(join(maps, "exam.txt"), "2 3\nB~~\n~~~\n");
  const server = await serve({ maps, instructorKey: "key" });
  const listed = async (token) =>
    (await server.api("GET", "/api/maps", { token })).body.maps.map(({ name }) => name);
  const start = (token) =>
    server.api("POST", "/api/games", { token, body: { kind: "battleship", map: { name: "exam" } } });
  expect(await listed()).not.toContain("exam");
  expect(await listed("key")).toContain("exam");
  expect((await start()).body.error.code).toBe("not_found");
  expect((await start("key")).status).toBe(201);
  const room = await startClass(server, "key");
  expect((await room.round("demo", { map: { name: "exam" } })).body).toEqual({ round: 1 });
});

test("deleting a class deletes its games and tells its screens", async () => {
  const server = await serve();
  const room = await startClass(server);
  await room.join();
  const projector = await room.screen();
  await room.round("demo");
  await server.api("POST", `/api/games/${(await room.view()).round.game}/again`, { token: room.token });
  await room.round("race");
  expect(await server.log.count("game")).toBe(3);
  expect((await room.host("DELETE", "")).status).toBe(204);
  await projector.find({ type: "error", code: "not_found", class: room.code });
  expect([await server.log.count("game"), await server.log.count("class")]).toEqual([0, 0]);
});

test("a stream of joiners holds up neither a seat nor the lock that stops them", async () => {
  const room = await startClass(await serve());
  const first = await room.join();
  await room.round("race");
  const joinUntilRefused = async () => (await room.join()).error?.code ?? joinUntilRefused();
  const streams = Array.from({ length: 8 }, joinUntilRefused);
  await room.join();
  expect((await first.me()).game).toMatch(/\w{12}/);
  await room.host("PATCH", "", { locked: true });
  expect(new Set(await Promise.all(streams))).toEqual(new Set(["forbidden"]));
});
