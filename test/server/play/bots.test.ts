import { expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { startClass } from "../../support/classroom.ts";
import { newGame, openWater, play, serve, spawnServer } from "../../support/server.ts";
import { joined } from "../../support/socket.ts";
import { twoServers } from "../../support/stores.ts";

const OPEN_WATER = { kind: "pirates", map: { name: "open-water" } };

const bot = (server, { id, token }, method, body = undefined) =>
  server.api(method, `/api/games/${id}/bot`, { token, body });
const botsOn = async (server) =>
  Number(/^crowsnest_bots (\d+)/m.exec((await server.api("GET", "/metrics")).body)[1]);

test.each([OPEN_WATER, { map: { name: "pond" }, shots: 16 }])(
  "a bot plays a game to a win (%#)",
  async (body) => {
    const server = await serve();
    const game = await newGame(server, body);
    const spectator = await joined(server, game.id);
    expect((await bot(server, game, "PUT", { pace: 100 })).body).toEqual({ pace: 100 });
    await spectator.find({ to: "won" });
    expect((await bot(server, game, "GET")).body).toEqual({ pace: null });
    expect(await botsOn(server)).toBe(0);
    expect((await bot(server, game, "PUT")).body.error.code).toBe("not_playing");
  },
);

test("a bot changes pace, and hands the game back when it is stopped", async () => {
  const server = await serve();
  const game = await newGame(server, { map: { name: "classic" } });
  const spectator = await joined(server, game.id);
  await bot(server, game, "PUT", { pace: 10_000 });
  await bot(server, game, "PUT", { pace: 100 });
  await spectator.find({ seq: 5 });
  expect((await bot(server, game, "DELETE")).body).toEqual({ pace: null });
  expect(await botsOn(server)).toBe(0);
  expect((await play(server, game, "x")).body.outcome).toBe("not_coordinates");
});

test("a bot plays on while nobody watches, though idle games leave memory", async () => {
  const server = await serve({ limits: { idleSeconds: 0.02 } });
  const game = await newGame(server, OPEN_WATER);
  await bot(server, game, "PUT", { pace: 100 });
  await expect.poll(() => botsOn(server)).toBe(0);
  expect((await server.api("GET", `/api/games/${game.id}`)).body.state).toBe("won");
});

test("a bot carries on after the server is killed, with no move lost or repeated", async () => {
  const server = await spawnServer();
  const game = await newGame(server, OPEN_WATER);
  const before = await joined(server, game.id);
  await bot(server, game, "PUT", { pace: 100 });
  await before.find({ seq: 6 });
  await server.restart();
  const end = await (await joined(server, game.id)).find(({ verdict }) => verdict);
  expect(end).toMatchObject({ outcome: "escaped", status: { turn: 13 } });
});

test("bots are limited in number, but not for an instructor; a deleted game frees its place", async () => {
  const server = await serve({ instructorKey: "key", limits: { maxBots: 1 } });
  const [first, second] = [await newGame(server), await newGame(server)];
  const slow = { pace: 10_000 };
  await bot(server, first, "PUT", slow);
  expect((await bot(server, first, "PUT", slow)).status).toBe(200);
  expect((await bot(server, second, "PUT", slow)).body.error.message).toContain("--max-bots");
  await server.api("DELETE", `/api/games/${first.id}`, { token: first.token });
  expect((await bot(server, second, "PUT", slow)).status).toBe(200);

  const third = await server.app.games.open((await newGame(server)).id);
  await server.app.bots.start(third, slow.pace, true);
  expect(await botsOn(server)).toBe(2);
});

test("a huge map and a pace out of range are refused", async () => {
  const server = await serve();
  const huge = await newGame(server, { map: openWater(51) });
  expect((await bot(server, huge, "PUT")).body.error.code).toBe("limit");
  expect((await bot(server, await newGame(server), "PUT", { pace: 0 })).status).toBe(400);
});

test("a host's bot plays a demo, and stops when the round ends", async () => {
  const server = await serve({ limits: { maxBots: 0 } });
  const room = await startClass(server);
  await room.round("demo", { map: { name: "classic" } });
  const demo = { id: (await room.view()).round.game, token: room.token };
  const spectator = await joined(server, demo.id);
  await bot(server, demo, "PUT", { pace: 100 });
  expect((await spectator.find({ seq: 3 })).entry).toMatch(/^\d \d$/);

  await room.round("crowd");
  await expect.poll(() => botsOn(server)).toBe(0);
  expect((await server.api("GET", `/api/games/${demo.id}`)).body.state).toBe("playing");
  const crowd = { id: (await room.view()).round.game, token: room.token };
  expect((await bot(server, crowd, "PUT")).status).toBe(403);
});

test.skipIf(lacks("redis"))(
  "two servers play each of a bot's moves once, and one carries on alone",
  async () => {
    const [a, b] = await twoServers();
    const game = await newGame(a, { kind: "pirates", map: { name: "icebreaker" } });
    const spectator = await joined(b, game.id);
    await bot(a, game, "PUT", { pace: 100 });
    await spectator.find({ seq: 20 });
    await a.kill();
    expect(await spectator.find(({ verdict }) => verdict)).toMatchObject({
      outcome: "escaped",
      status: { turn: 20 },
    });
  },
);
