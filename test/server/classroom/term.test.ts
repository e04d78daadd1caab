import { join } from "node:path";
import Database from "libsql";
import { describe, expect, test, vi } from "vitest";
import { START } from "../../../server/log/log.ts";
import { classOn, startClass } from "../../support/classroom.ts";
import { openWater, play, serve, spawnServer, tempFolder } from "../../support/server.ts";
import { HOST_TOKEN, writeReleasedTerm } from "../../support/term.ts";

const TERM = { code: "TERM01", students: 20, lectures: 4, ballots: 20, moves: 2 };

function termFolder(...classes) {
  const data = tempFolder();
  writeReleasedTerm(data, classes);
  return data;
}

function alter(data, sql) {
  const db = new Database(join(data, "crowsnest.db"));
  db.exec(sql);
  db.close();
}

/** How many entries of classes `work` makes the server read. */
async function entriesRead({ log }, work) {
  const read = vi.spyOn(log, "read");
  await work();
  const pages = read.mock.settledResults.filter((_, call) => read.mock.calls[call][0].startsWith("class:"));
  read.mockRestore();
  return pages.reduce((sum, { value }) => sum + (value?.length ?? 0), 0);
}

describe("a term's class", () => {
  async function reopened(data) {
    const server = await serve({ data, publicUrl: "http://crowsnest.test" });
    const room = classOn(server, TERM.code, HOST_TOKEN);
    const read = await entriesRead(server, () => room.host("GET", ""));
    const { context, snapshot } = await server.app.classes.open(TERM.code);
    await server.stop();
    return { read, context, state: snapshot.value };
  }

  test("is folded once, and then opens from its checkpoint as the same class", async () => {
    const data = termFolder(TERM);
    const [first, second] = [await reopened(data), await reopened(data)];
    expect(first.read).toBeGreaterThan(300);
    expect(second).toEqual({ ...first, read: 0 });
  });

  test.each([
    ["is damaged", "UPDATE notes SET body = body || 'AAAA' WHERE name = 'checkpoint'"],
    ["lacks a round", "DELETE FROM notes WHERE name = 'round 2'"],
    ["is from another history", "UPDATE entries SET stamp = 'x' || stamp WHERE stream LIKE 'class:%'"],
  ])("is folded afresh if its checkpoint %s", async (_, sql) => {
    const data = termFolder(TERM);
    const first = await reopened(data);
    alter(data, sql);
    expect(await reopened(data)).toEqual(first);
  });

  test("keeps its checkpoint recent while it votes", async () => {
    const first = await serve();
    const room = await startClass(first);
    const students = await Promise.all([1, 2, 3].map(() => room.join()));
    await room.round("crowd", { voteSeconds: null });
    const ballot = (await room.view()).ballot.id;
    for (const [index, { token }] of students.entries()) {
      const screen = await room.screen(token);
      for (let n = 0; n < 400; n++)
        screen.send({ type: "vote", class: room.code, ballot, choice: `${index} ${n % 2}` });
      await expect.poll(() => screen.ofType("voted").length).toBe(400);
    }
    const [view, all] = [await room.view(), await first.log.read(`class:${room.code}`, START)];
    await first.stop();

    const second = await serve({ data: first.data });
    const again = classOn(second, room.code, room.token);
    expect(await entriesRead(second, again.view)).toBeLessThan(all.length / 2);
    expect(await again.view()).toEqual(view);
  });

  test("is listed without being read, until it changes", async () => {
    const server = await serve({ data: termFolder(TERM, { ...TERM, code: "TERM02" }) });
    const sizes = async () =>
      (await server.asInstructor("GET", "/api/classes")).body.classes.map(({ students }) => students).sort();
    await sizes();
    expect(await entriesRead(server, sizes)).toBe(0);
    await classOn(server, TERM.code, HOST_TOKEN).join();
    expect(await entriesRead(server, sizes)).toBe(2);
    expect(await sizes()).toEqual([20, 21]);
  });
});

test.each([
  ["is not JSON", "'[{'"],
  ["is not UTF-8", "CAST(x'5bff5d' AS TEXT)"],
  ["has lost its beginning", "'[]'"],
])(
  "a class whose first entry %s is named in the list, harms no other, and can be deleted",
  async (_, body) => {
    const small = { ...TERM, lectures: 1, ballots: 1 };
    const data = termFolder(small, { ...small, code: "BROKEN" });
    alter(data, `UPDATE entries SET body = ${body} WHERE stream = 'class:BROKEN' AND position = 1`);
    const server = await spawnServer({ data });
    const list = async () => (await server.asInstructor("GET", "/api/classes")).body;
    expect(await list()).toMatchObject({ classes: [{ code: TERM.code }], damaged: ["BROKEN"] });
    const stranger = await server.api("DELETE", "/api/classes/BROKEN", { headers: { via: "proxy" } });
    expect(stranger.status).toBeGreaterThan(400);
    expect((await server.api("DELETE", `/api/classes/${TERM.code}`)).status).toBe(403);
    expect((await server.asInstructor("DELETE", "/api/classes/BROKEN")).status).toBe(204);
    expect(await list()).toEqual({ classes: [expect.objectContaining({ code: TERM.code })] });
  },
);

describe("a race on the largest map", () => {
  async function raceOf(count) {
    const server = await serve();
    const room = await startClass(server);
    const students = await Promise.all(Array.from({ length: count }, () => room.join()));
    expect((await room.round("race", { map: openWater(200) })).status).toBe(201);
    return { server, room, students };
  }

  test("stops seating when the round ends", async () => {
    const { server, room } = await raceOf(200);
    expect((await room.host("POST", "/round/end")).body.state).toBe("results");
    await room.view();
    expect(await server.log.count("game")).toBeLessThan(100);
  });

  test("gives everyone who asks for their seat a game", async () => {
    const { students } = await raceOf(40);
    const seats = await Promise.all(students.map(({ me }) => me()));
    expect(new Set(seats.map(({ game }) => game ?? seats[0].game)).size).toBe(40);
  });
});

test("a wall gets only what changed in a board", async () => {
  const server = await serve();
  const room = await startClass(server);
  const student = await room.join();
  await room.round("race", { map: openWater(50) });
  await student.me();
  const wall = await room.screen();
  await wall.find({ type: "roster" });
  await play(server, { id: (await student.me()).game, token: student.token }, "3 4");
  const { rows } = await wall.find(({ rows }) => rows?.[0]?.progress?.moves === 1);
  expect([rows[0].board, rows[0].changes]).toEqual([undefined, [[3, 4, "M"]]]);
});
