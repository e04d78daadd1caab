import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../server/base/limits.ts";
import { startClass } from "../support/classroom.ts";
import { newGame, openWater, play, serve, spawnServer } from "../support/server.ts";
import { connect, joined } from "../support/socket.ts";

const guarded = (limits, options = {}) => serve({ instructorKey: "key", limits, ...options });
const create = (server, options = {}) =>
  server.api("POST", "/api/games", { body: { kind: "pirates" }, ...options });
const naming = (code, flag) => ({ code, message: expect.stringContaining(flag) });
const NEVER = 0.0001;

test("the defaults are the contract's", () => {
  expect(DEFAULT_LIMITS).toMatchObject({
    maxMessageBytes: 4096,
    maxInput: 200,
    maxBodyBytes: 1024 * 1024,
    maxMapBytes: 512 * 1024,
    maxMapSide: 200,
    messageRate: 100,
    messageBurst: 500,
    maxJoins: 500,
    maxTransitions: 100_000,
    createBurst: 3000,
    createRate: 10,
    maxStudents: 2000,
    maxUnsentBytes: 1024 * 1024,
  });
  expect(DEFAULT_LIMITS.pingSeconds).toBeLessThanOrEqual(25);
});

test("a limit is set by its flag or its variable", async () => {
  const server = await spawnServer({ args: ["--max-input", "3"], env: { CROWSNEST_MAX_MAP_SIDE: "8" } });
  expect((await play(server, await newGame(server), "10 1")).body.error).toEqual(
    naming("limit", "3 characters"),
  );
  const wide = await create(server, { body: { kind: "battleship", map: openWater(2, 9) } });
  expect(wide.body.error).toEqual(naming("too_large", "--max-map-side"));
});

describe("sizes", () => {
  test("an entry, an id and a socket message", async () => {
    const server = await serve();
    const { id, token } = await newGame(server);
    const player = await joined(server, id, token);
    expect((await player.command(id, "🦈".repeat(200))).type).toBe("ack");
    expect(await player.command(id, "x".repeat(201))).toMatchObject(naming("limit", "--max-input"));
    expect((await player.command(id, "", { id: "x".repeat(65) })).code).toBe("bad_message");
    player.send("x".repeat(4097));
    expect(await player.closed).toBe(1009);
  });

  test("a body and a map file", async () => {
    const server = await serve();
    const upload = (bytes) =>
      create(server, { body: { kind: "battleship", map: { text: "~".repeat(bytes) } } });
    expect(await upload(1024 * 1024)).toMatchObject({
      status: 413,
      body: { error: naming("limit", "--max-body-bytes") },
    });
    expect(await upload(512 * 1024 + 1)).toMatchObject({
      status: 422,
      body: { error: naming("too_large", "512 KiB") },
    });
  });
});

describe("counts", () => {
  test("games joined on one connection", async () => {
    const server = await guarded({ maxJoins: 2 });
    const [a, b, c] = await Promise.all([1, 2, 3].map(() => newGame(server)));
    const client = await connect(server);
    for (const { id } of [a, b, a]) expect((await client.join(id)).type).toBe("joined");
    expect(await client.join(c.id)).toMatchObject(naming("limit", "--max-joins"));
    client.send({ type: "leave", game: a.id });
    expect((await client.join(c.id)).type).toBe("joined");
  });

  test("transitions in a game, which a two-step turn does not overrun", async () => {
    const server = await guarded({ maxTransitions: 5 });
    const game = await newGame(server, { kind: "pirates", map: { name: "open-water" } });
    expect((await play(server, game, "wait")).body.seq).toBe(4);
    expect((await play(server, game, "wait")).body.error).toEqual(naming("limit", "--max-transitions"));
    expect((await server.api("GET", `/api/games/${game.id}`)).body.seq).toBe(4);
  });

  test("students in a class", async () => {
    const room = await startClass(await guarded({ maxStudents: 2 }), "key");
    const answers = await Promise.all([1, 2, 3].map(() => room.join()));
    expect(answers.flatMap(({ error }) => error ?? [])).toEqual([naming("limit", "--max-students")]);
  });

  test("stored games, though a full store never stops a class", async () => {
    const server = await guarded({ maxGames: 2 });
    const [first] = [await newGame(server), await newGame(server)];
    expect((await create(server)).body.error).toEqual(naming("limit", "raise --max-games"));
    await server.api("DELETE", `/api/games/${first.id}`, { token: first.token });
    expect((await create(server)).status).toBe(201);
    expect((await (await startClass(server, "key")).round("demo")).status).toBe(201);
  });

  test("a few connections are kept for the server's own machine", async () => {
    const server = await guarded({ maxConnections: 100 });
    const remote = () => connect(server, { headers: { via: "elsewhere" } });
    await Promise.all(Array.from({ length: 100 }, remote));
    await expect(remote()).rejects.toThrow("503");
    expect((await (await connect(server)).settle()).type).toBe("pong");
  });

  test("connections", async () => {
    const server = await guarded({ maxConnections: 1 });
    const first = await connect(server);
    await expect(connect(server)).rejects.toThrow("503");
    first.ws.close();
    await expect.poll(() => connect(server).then(() => "in", String)).toBe("in");
  });
});

describe("rates", () => {
  test("messages on one connection, which leaves it open and others alone", async () => {
    const server = await guarded({ messageBurst: 5, messageRate: NEVER });
    const [flooder, other] = [await connect(server), await connect(server)];
    for (let n = 0; n < 5; n++) flooder.send({ type: "ping" });
    expect(await flooder.command("g", "n", { id: "late" })).toMatchObject(
      naming("rate_limited", "--message-rate"),
    );
    expect(flooder.ofType("pong")).toHaveLength(5);
    expect((await flooder.settle()).code).toBe("rate_limited");
    expect((await other.settle()).type).toBe("pong");
  });

  test("requests under one token", async () => {
    const server = await guarded({ messageBurst: 2, messageRate: NEVER });
    const [hasty, other] = [await newGame(server), await newGame(server)];
    expect(await play(server, hasty, "", "", "")).toMatchObject({
      status: 429,
      body: { error: { code: "rate_limited" } },
    });
    expect((await play(server, other, "")).status).toBe(200);
  });

  test("new games and students from one address, which cannot use up the room's allowance", async () => {
    const server = await guarded({ createBurst: 2, createRate: NEVER });
    await Promise.all([create(server), create(server)]);
    const spoofed = await create(server, { headers: { "x-forwarded-for": "192.0.2.1" } });
    expect(spoofed).toMatchObject({ status: 429, body: { error: naming("rate_limited", "--create-rate") } });
    expect((await create(server, { token: "key" })).status).toBe(201);

    const room = await startClass(server, "key");
    await room.host("PATCH", "", { locked: true });
    expect([(await room.join()).error.code, (await room.join()).error.code]).toEqual([
      "forbidden",
      "forbidden",
    ]);
    await room.host("PATCH", "", { locked: false });
    const [student] = [await room.join(), await room.join()];
    expect((await room.join()).error.code).toBe("rate_limited");
    await room.round("race");
    expect((await student.me()).game).toMatch(/\w{12}/);
  });

  test("a branch of a long game counts as several games", async () => {
    const server = await guarded({ createBurst: 6, createRate: NEVER });
    const { id, token } = await newGame(server);
    const player = await joined(server, id, token);
    await Promise.all(Array.from({ length: 200 }, () => player.command(id, "")));
    const branch = async (seq) =>
      (await server.api("POST", `/api/games/${id}/branch`, { token, body: { seq } })).status;
    expect([await branch(1e12), await branch(202), await branch(202), await branch(2)]).toEqual([
      400, 201, 429, 201,
    ]);
  });

  test("behind a trusted proxy, the address is the one that the proxy saw", async () => {
    const server = await guarded({ createBurst: 1, createRate: NEVER }, { trustProxy: true });
    const from = async (chain) => (await create(server, { headers: { "x-forwarded-for": chain } })).status;
    expect([await from("192.0.2.1"), await from("made-up, 192.0.2.1"), await from("192.0.2.2")]).toEqual([
      201, 429, 201,
    ]);
  });

  test("guessing is slowed, but a class on the same address is not shut out", async () => {
    const server = await guarded({ guessBurst: 2, guessRate: NEVER });
    const game = await newGame(server);
    const room = await startClass(server, "key");
    const guess = (path) => server.api("GET", path);
    expect([(await guess("/api/games/nothing")).status, (await guess("/api/classes/CCCCCC")).status]).toEqual(
      [404, 404],
    );
    expect((await guess("/api/classes/DDDDDD")).body.error).toEqual(naming("rate_limited", "--guess-rate"));

    const order = [];
    const clients = { anonymous: await connect(server), "with a token": await connect(server) };
    const join = (who, token) =>
      clients[who]
        .ask({ type: "join", game: game.id, token }, { type: "joined" })
        .then(() => order.push(who));
    await Promise.all([join("anonymous", undefined), join("with a token", game.token)]);
    expect(order).toEqual(["with a token", "anonymous"]);
    expect((await room.join()).token).toBeDefined();
  });
});
