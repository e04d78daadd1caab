import { once } from "node:events";
import { expect, test } from "vitest";
import { newGame, openWater, play, serve } from "../../support/server.ts";
import { connect, joined } from "../../support/socket.ts";

const counter = async (server) =>
  Number(/^crowsnest_slow_readers_skipped_total (\d+)/m.exec((await server.api("GET", "/metrics")).body)[1]);

test("a stalled reader is skipped ahead by a snapshot, while the others get everything", async () => {
  const server = await serve({ limits: { messageBurst: 1e6, maxUnsentBytes: 256 * 1024 } });
  const { id, token } = await newGame(server);
  const [player, stalled] = [await joined(server, id, token), await joined(server, id)];
  stalled.ws.pause();
  // The kernel takes some megabytes before the server has to hold any.
  for (let rounds = 0; rounds < 190 && (await counter(server)) === 0; rounds++) {
    for (let n = 0; n < 499; n++) player.send({ type: "command", game: id, id: `${rounds}.${n}`, input: "" });
    await player.command(id, "");
  }
  expect(await counter(server)).toBe(1);
  const { seq } = await player.command(id, "0 0");
  expect(player.ofType("transition")).toHaveLength(seq - 2);

  stalled.ws.resume();
  await stalled.find({ type: "snapshot", seq });
  expect(stalled.ofType("transition").length).toBeLessThan(seq - 2);
  await player.command(id, "0 1");
  await stalled.settle();
  expect(stalled.view(id)).toEqual(player.view(id));
});

test("a client that asks without reading is not answered into memory, and loses no answer", async () => {
  const server = await serve();
  const game = await newGame(server, { map: openWater(200) });
  const client = await connect(server);
  client.ws.pause();
  for (let n = 0; n < 450; n++) client.send({ type: "join", game: game.id });
  // 18 MB were asked for. Joins past what the buffers hold must wait, and so see this later move.
  await play(server, game, "0 0");
  client.ws.resume();
  await client.settle();
  expect(client.ofType("joined")).toHaveLength(450);
  expect(client.ofType("joined").at(-1).seq).toBe(3);
});

test("the server pings, and drops only the dead", async () => {
  const server = await serve({ limits: { pingSeconds: 1 } });
  const [alive, dead] = [await connect(server), await connect(server, { autoPong: false })];
  await dead.closed;
  await once(alive.ws, "ping");
  expect((await alive.settle()).type).toBe("pong");
});
