import { describe, expect, test } from "vitest";
import { newGame, serve } from "../../support/server.ts";

const again = async (server, { id, token }) =>
  (await server.api("POST", `/api/games/${id}/again`, { token })).body;
const remove = (server, { id, token }) => server.api("DELETE", `/api/games/${id}`, { token });
const nextOf = async (server, { id }) => (await server.api("GET", `/api/games/${id}`)).body.next;

describe("a game's sequel", () => {
  test("is also that of the last game that its spectators followed to", async () => {
    const server = await serve();
    const first = await newGame(server);
    const second = await again(server, first);
    const third = await again(server, second);
    const other = await again(server, first);
    const nexts = await Promise.all([first, second, third, other].map((game) => nextOf(server, game)));
    expect(nexts).toEqual([other.id, third.id, other.id, undefined]);
  });

  test("gives way to its own when it is deleted, and to none if it went while the game was not in memory", async () => {
    const server = await serve();
    const first = await newGame(server);
    const second = await again(server, first);
    const third = await again(server, second);
    await remove(server, second);
    expect(await nextOf(server, first)).toBe(third.id);

    await server.stop();
    const restarted = await serve({ data: server.data });
    await remove(restarted, third);
    expect(await nextOf(restarted, first)).toBeUndefined();
  });
});
