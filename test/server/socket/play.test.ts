import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyTransition } from "../../../shared/view.ts";
import { fixture, fixturePath, newGame, openWater, play, serve } from "../../support/server.ts";
import { connect, joined } from "../../support/socket.ts";

const piratesCases = readdirSync(fixturePath("pirates"))
  .filter((file) => file.endsWith(".json"))
  .map((file) => file.replace(".json", ""));

const transitionTexts = (client) => client.texts.filter((text) => JSON.parse(text).type === "transition");

test.each(piratesCases)("Pirates over a socket: %s", async (name) => {
  const { start, turns } = JSON.parse(fixture("pirates", `${name}.json`));
  const server = await serve();
  const { id, token } = await newGame(server, {
    kind: "pirates",
    map: { text: fixture("pirates", `${name}.txt`) },
  });
  const player = await joined(server, id, token);
  let view = player.view(id);
  expect(view.board).toEqual(start);

  for (const [index, { input, transitions }] of turns.entries()) {
    const ack = await player.command(id, input);
    const seen = player
      .ofType("transition")
      .filter(({ seq }) => seq > view.seq)
      .map((transition) => {
        view = applyTransition(view, transition);
        return { state: view.state.split(".")[0], outcome: view.outcome, board: view.board };
      });
    expect(seen).toEqual(transitions);
    expect(ack.seq).toBe(view.seq);
    expect(view.status.turn).toBe(index + 1);
  }
});

test("a spectator who is there from the start sees the passing states too", async () => {
  const server = await serve();
  const { id, token, state } = await newGame(server, { map: undefined });
  const spectator = await joined(server, id);
  expect([state, spectator.view(id).seq, spectator.view(id).board]).toEqual(["loading", 0, []]);

  const load = () =>
    server.api("POST", `/api/games/${id}/map`, { token, body: { map: { name: "good1" }, shots: 5 } });
  expect((await load()).body).toEqual({ id, state: "playing" });
  expect((await load()).status).toBe(409);
  await spectator.settle();
  expect(spectator.ofType("transition")).toMatchObject([
    { seq: 1, from: "loading", to: "validating", outcome: "loaded" },
    {
      seq: 2,
      from: "validating",
      to: "playing",
      outcome: "ready",
      status: { shotsLeft: 5, hits: 0, targets: 4 },
    },
  ]);
});

test("pipelined commands give player and spectator the same bytes, each ack after its transition", async () => {
  const server = await serve();
  const { id, token } = await newGame(server, { map: openWater(20), shots: 400 });
  const [player, spectator] = [await joined(server, id, token), await joined(server, id)];
  await Promise.all(
    Array.from({ length: 300 }, (_, n) => player.command(id, `${Math.floor(n / 20)} ${n % 20}`)),
  );
  await spectator.settle();

  expect(spectator.view(id).seq).toBe(302);
  expect(transitionTexts(spectator)).toEqual(transitionTexts(player));
  const placeOf = (type, seq) => player.messages.findIndex((each) => each.type === type && each.seq === seq);
  for (let seq = 3; seq <= 302; seq++)
    expect(placeOf("ack", seq)).toBeGreaterThan(placeOf("transition", seq));
});

test("what a player typed is not broadcast, and a spectator changes nothing", async () => {
  const server = await serve();
  const { id, token } = await newGame(server);
  const [player, spectator] = [await joined(server, id, token), await joined(server, id)];
  await player.command(id, "rude words", { id: "rude-id" });
  expect(await spectator.command(id, "2 0")).toMatchObject({ type: "error", code: "forbidden", game: id });
  expect(await spectator.join(id, { token: "wrong" })).toMatchObject({ code: "forbidden" });
  expect(spectator.view(id)).toMatchObject({ seq: 3, outcome: "illegal_row" });
  expect(spectator.texts.join()).not.toContain("rude");
  expect(JSON.stringify((await server.api("GET", `/api/games/${id}/transitions`)).body)).not.toContain(
    "rude",
  );
});

test("a command runs once, whenever it is sent again", async () => {
  const server = await serve();
  const { id, token } = await newGame(server, { shots: 4 });
  const player = await joined(server, id, token);
  const [first] = await Promise.all([1, 2].map(() => player.command(id, "2 0", { id: "a" })));
  expect(first).toEqual({ type: "ack", game: id, id: "a", seq: 3 });
  await player.settle();
  expect(await player.command(id, "0 0", { id: "a" })).toMatchObject({ code: "id_reused", id: "a" });
  expect(await player.command(id, "0 0", { after: 2 })).toMatchObject({ code: "stale" });
  expect(await player.command(id, "4 4", { after: 3 })).toMatchObject({ seq: 4 });

  await play(server, { id, token }, "5 4", "6 6");
  expect(await player.command(id, "0 0")).toMatchObject({ code: "not_playing" });
  expect(await player.command(id, "2 0", { id: "a", after: 2 })).toEqual(first);
  expect(player.view(id)).toMatchObject({
    seq: 6,
    state: "won",
    verdict: expect.stringContaining("You win!"),
  });
});

describe("joining with `since`", () => {
  async function catchUp(server, id, fields) {
    const client = await connect(server);
    await client.join(id, fields);
    const news = client.messages.filter(({ type }) => type === "snapshot" || type === "transition");
    return news.map(({ type, seq }) => (type === "snapshot" ? type : seq));
  }

  test("gives exactly what was missed, or a snapshot where that cannot be trusted", async () => {
    const server = await serve();
    const game = await newGame(server);
    const { time } = (await play(server, game, "0 0")).body;
    await play(server, game, "0 1", "0 2");
    expect(await catchUp(server, game.id, { since: 0 })).toEqual([1, 2, 3, 4, 5]);
    expect(await catchUp(server, game.id, { since: 3, sinceTime: time })).toEqual([4, 5]);
    expect(await catchUp(server, game.id, { since: 5 })).toEqual([]);
    expect(await catchUp(server, game.id, { since: 3, sinceTime: time - 1 })).toEqual(["snapshot"]);
    expect(await catchUp(server, game.id, { since: 6 })).toEqual(["snapshot"]);
  });

  test("replays up to 1,000 transitions", async () => {
    const server = await serve({ limits: { messageBurst: 2000 } });
    const { id, token } = await newGame(server);
    const player = await joined(server, id, token);
    await Promise.all(Array.from({ length: 1000 }, () => player.command(id, "")));
    expect(await catchUp(server, id, { since: 2 })).toHaveLength(1000);
    expect(await catchUp(server, id, { since: 1 })).toEqual(["snapshot"]);

    const page = async (since) =>
      (await server.api("GET", `/api/games/${id}/transitions?since=${since}`)).body;
    expect((await page(0)).more).toBe(true);
    expect(await page(1000)).toEqual({ transitions: player.ofType("transition").slice(-2), more: false });
  });
});

test("joining again replaces the first join, leaving ends it, and the audience counts spectators", async () => {
  const server = await serve();
  const game = await newGame(server);
  const player = await joined(server, game.id, game.token);
  const [twice, leaver] = [await joined(server, game.id), await joined(server, game.id)];
  await twice.join(game.id);
  await player.find({ type: "audience", spectators: 2 });

  leaver.send({ type: "leave", game: game.id });
  await player.find({ type: "audience", spectators: 1 }, player.messages.length);
  await play(server, game, "0 0");
  await Promise.all([twice.settle(), leaver.settle()]);
  expect([twice.ofType("transition").length, leaver.ofType("transition").length]).toEqual([1, 0]);
});

describe("properties", () => {
  const coordinate = fc.integer({ min: -1, max: 8 });
  const entries = {
    battleship: fc.oneof(
      { weight: 5, arbitrary: fc.tuple(coordinate, coordinate).map((pair) => pair.join(" ")) },
      fc.string(),
    ),
    pirates: fc.constantFrom("n", "e", "s", "w", "", "N"),
  };
  const maps = { battleship: { name: "good1" }, pirates: { text: fixture("files", "pirates-clean.txt") } };

  test.each(["battleship", "pirates"])(
    "%s: a spectator's fold is the server's view, whenever it joined",
    async (kind) => {
      const server = await serve();
      const inputs = fc.array(entries[kind], { maxLength: 15 });
      const property = fc.asyncProperty(inputs, inputs, async (before, after) => {
        const game = await newGame(server, { kind, map: maps[kind], shots: 12 });
        const [player, early] = [await joined(server, game.id, game.token), await joined(server, game.id)];
        for (const input of before) await player.command(game.id, input);
        const [late] = await Promise.all([
          joined(server, game.id),
          ...after.map((input) => player.command(game.id, input)),
        ]);
        const { body } = await server.api("GET", `/api/games/${game.id}`);
        for (const client of [player, early, late]) {
          await client.settle();
          expect(client.view(game.id)).toEqual(body);
          client.ws.close();
        }
      });
      await fc.assert(property, { seed: 1, numRuns: 25 });
    },
  );

  test("two games that differ only in unhit ships send the same messages", async () => {
    const server = await serve({ now: () => 1 });
    const shuffled = fc.shuffledSubarray([...Array(25).keys()], { minLength: 25 });
    const property = fc.asyncProperty(shuffled, async (squares) => {
      const sent = [];
      for (const unhit of [squares.slice(10, 13), squares.slice(13, 16)]) {
        const ships = [...squares.slice(0, 10).filter((square) => square % 3 === 0), ...unhit];
        const text = Array.from(
          { length: 25 },
          (_, n) => (ships.includes(n) ? "B" : "~") + (n % 5 === 4 ? "\n" : ""),
        );
        const game = await newGame(server, { map: { text: text.join("") } });
        const spectator = await joined(server, game.id);
        const answer = await play(
          server,
          game,
          ...squares.slice(0, 10).map((n) => `${Math.floor(n / 5)} ${n % 5}`),
        );
        await spectator.join(game.id, { since: 0 });
        const transcript = await server.api("GET", `/api/games/${game.id}/transcript.txt`);
        const messages = spectator.messages.filter(({ type }) => type !== "audience");
        const all = [messages.map((each) => ({ ...each, spectators: 0 })), answer.body, transcript.body];
        sent.push(JSON.stringify(all).replaceAll(game.id, "ID"));
      }
      expect(sent[0]).toContain('"seq":12');
      expect(sent[0]).toBe(sent[1]);
    });
    await fc.assert(property, { seed: 2, numRuns: 15 });
  });
});
