import { expect, test, vi } from "vitest";
import { START } from "../../../server/log/log.ts";
import { FairQueue } from "../../../server/workers/queue.ts";
import { MOST_WAITING_TASKS } from "../../../server/workers/workers.ts";
import { startClass } from "../../support/classroom.ts";
import { newGame, openWater, play, serve } from "../../support/server.ts";
import { joined } from "../../support/socket.ts";

const guarded = (limits = {}) => serve({ instructorKey: "key", limits });
const NEVER = 0.0001;

async function stored(server, { code }, type) {
  const entries = await server.log.read(`class:${code}`, START);
  return entries.flatMap(({ body }) => JSON.parse(body)).filter((record) => record.type === type);
}

async function crowd(server) {
  const room = await startClass(server, "key");
  const student = await room.join();
  await room.round("crowd", { voteSeconds: null });
  const ballot = (await room.view()).ballot.id;
  const vote = (screen, choice) =>
    screen.ask({ type: "vote", class: room.code, ballot, choice }, ({ type }) =>
      ["voted", "error"].includes(type),
    );
  return { room, student, ballot, vote };
}

test("a new connection brings no new allowance for votes or for moves", async () => {
  const server = await guarded({ messageBurst: 8, messageRate: NEVER });
  const { room, student, vote } = await crowd(server);
  const game = await newGame(server);
  const moves = [];
  for (let connection = 0; connection < 4; connection++) {
    const [screen, player] = [await room.screen(student.token), await joined(server, game.id, game.token)];
    for (let col = 0; col < 4; col++) {
      await vote(screen, `0 ${col}`);
      moves.push((await player.command(game.id, "")).type);
    }
  }
  expect(await stored(server, room, "voted")).toHaveLength(8);
  expect(moves.filter((type) => type === "ack")).toHaveLength(8);
});

test("a loop over many games of one's own is slowed, and a race on the same address is not", async () => {
  const server = await guarded({ messageBurst: 4, messageRate: NEVER });
  const room = await startClass(server, "key");
  const student = await room.join();
  await room.round("race");
  const { game: raced } = await student.me();
  for (let games = 0; games < 20; games++) await play(server, await newGame(server), "", "", "", "");

  const [overSocket, overHttp] = [await newGame(server), await newGame(server)];
  const [looper, racer] = [
    await joined(server, overSocket.id, overSocket.token),
    await joined(server, raced, student.token),
  ];
  const slowed = vi.spyOn(server.app.access, "slowOwnMoves");
  const answers = await Promise.all([
    looper.command(overSocket.id, "0 0"),
    looper.command(overSocket.id, "0 1"),
    racer.command(raced, "0 0"),
    play(server, overHttp, "0 0"),
  ]);
  expect(answers.slice(0, 3).map(({ seq }) => seq)).toEqual([3, 4, 3]);
  const waited = slowed.mock.calls.flatMap(([, { id }], call) =>
    slowed.mock.results[call].value ? [id] : [],
  );
  expect(waited.sort()).toEqual([overSocket.id, overSocket.id, overHttp.id].sort());
});

test("an unchanged vote is answered and not stored again, within one batch too", async () => {
  const server = await guarded();
  const { room, student, ballot } = await crowd(server);
  const screen = await room.screen(student.token);
  for (const choice of ["0 0", "0 0", "0  0", "1 1", "1 1", "0 0"])
    screen.send({ type: "vote", class: room.code, ballot, choice });
  await expect.poll(() => screen.ofType("voted").length).toBe(6);
  expect((await student.vote(ballot, "0 0")).status).toBe(200);
  expect((await stored(server, room, "voted")).map(({ votes }) => votes[0][1])).toEqual([
    "0 0",
    "1 1",
    "0 0",
  ]);
});

test.each(["new", "map", "again", "branch"])("a 200 by 200 map counts as 80 more games (%s)", async (way) => {
  const server = await guarded({ createBurst: 200, createRate: NEVER });
  const map = openWater(200);
  const first = await newGame(server, { map });
  const post = ({ id, token }, what, body) => server.api("POST", `/api/games/${id}/${what}`, { token, body });
  const another = {
    new: () => server.api("POST", "/api/games", { body: { kind: "battleship", map } }),
    map: async () => post(await newGame(server, { map: undefined }), "map", { map }),
    again: () => post(first, "again", {}),
    branch: () => post(first, "branch", { seq: 2 }),
  }[way];
  expect([(await another()).status < 300, (await another()).body.error?.code]).toEqual([
    true,
    "rate_limited",
  ]);
  expect((await newGame(server)).state).toBe("playing");
});

test("a flood of map requests costs a classmate no hint", async () => {
  const server = await guarded({ messageBurst: 300, messageRate: NEVER });
  const game = await newGame(server);
  const body = { kind: "pirates", difficulty: "easy" };
  const flood = Array.from({ length: MOST_WAITING_TASKS + 50 }, () =>
    server.api("POST", "/api/maps/generate", { body }),
  );
  await Promise.any(flood.map(async (answer) => expect((await answer).status).toBeGreaterThan(400)));
  expect((await server.api("GET", `/api/games/${game.id}/hint`, { token: game.token })).status).toBe(200);
  await Promise.all(flood);
});

test("a long line of tasks takes turns with a short one", async () => {
  const queue = new FairQueue(1);
  const order = [];
  await Promise.all([..."aaaaab"].map((line) => queue.run(line, async () => order.push(line))));
  expect(order.join("")).toBe("aabaaa");
});

test("real students can join after two floods have been cleared", async () => {
  const server = await guarded({ maxStudents: 20, createBurst: 30, createRate: NEVER });
  const room = await startClass(server, "key");
  for (let flood = 0; flood < 3; flood++) {
    const seats = await Promise.all(Array.from({ length: 20 }, () => room.join()));
    expect(seats.filter(({ error }) => error)).toEqual([]);
    await room.host("DELETE", "/students?since=0");
  }
});
