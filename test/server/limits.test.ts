import { once } from "node:events";
import { request } from "node:http";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../server/limits.ts";
import { RefusalCode } from "../../shared/errors.ts";
import { startClass } from "../support/classroom.ts";
import { newGame, openWater, play, serve, spawnServer } from "../support/server.ts";
import { connect, joined } from "../support/socket.ts";

/** With a key set, the tests' own requests are a stranger's and not an instructor's. */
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
    expect((await create(server)).body.error).toEqual(naming("limit", "--max-games"));
    await server.api("DELETE", `/api/games/${first.id}`, { token: first.token });
    expect((await create(server)).status).toBe(201);
    expect((await (await startClass(server, "key")).round("demo")).status).toBe(201);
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
    const [student] = [await room.join(), await room.join()];
    expect((await room.join()).error.code).toBe("rate_limited");
    await room.round("race");
    expect((await student.me()).game).toMatch(/\w{12}/);
  });

  test("a branch of a long game counts as several games", async () => {
    const server = await guarded({ createBurst: 5, createRate: NEVER });
    const { id, token } = await newGame(server);
    const player = await joined(server, id, token);
    await Promise.all(Array.from({ length: 200 }, () => player.command(id, "")));
    const branch = async (seq) =>
      (await server.api("POST", `/api/games/${id}/branch`, { token, body: { seq } })).status;
    expect([await branch(202), await branch(202), await branch(2)]).toEqual([201, 429, 201]);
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

describe("bad readers", () => {
  const counter = async (server) =>
    Number(
      /^crowsnest_slow_readers_skipped_total (\d+)/m.exec((await server.api("GET", "/metrics")).body)[1],
    );

  test("a stalled reader is skipped ahead by a snapshot, while the others get everything", async () => {
    const server = await serve({ limits: { messageBurst: 1e6, maxUnsentBytes: 256 * 1024 } });
    const { id, token } = await newGame(server);
    const [player, stalled] = [await joined(server, id, token), await joined(server, id)];
    stalled.ws.pause();
    // The kernel takes some megabytes before the server has to hold any.
    for (let rounds = 0; rounds < 190 && (await counter(server)) === 0; rounds++) {
      for (let n = 0; n < 499; n++)
        player.send({ type: "command", game: id, id: `${rounds}.${n}`, input: "" });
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
});

describe("who may", () => {
  const postAs = async (server, headers) => {
    const sent = request(`${server.url}/api/classes`, { method: "POST", headers }).end();
    const [response] = await once(sent, "response");
    response.resume();
    return response.statusCode;
  };

  test("with no key, only a direct request to a loopback name is an instructor's", async () => {
    const server = await serve();
    expect(await postAs(server, { host: "localhost:1" })).toBe(201);
    for (const headers of [
      { host: "rebound.example" },
      { "x-forwarded-for": "127.0.0.1" },
      { forwarded: "for=x" },
    ]) {
      expect(await postAs(server, headers)).toBe(403);
      expect((await server.api("GET", "/metrics", { headers: { via: "proxy" } })).status).toBe(403);
    }
  });

  test("a page from another origin needs the flag", async () => {
    const server = await serve({ allowOrigin: ["https://course.example"] });
    for (const origin of ["https://other.example", "null", "http://127.0.0.1:1"]) {
      expect((await create(server, { headers: { origin } })).status).toBe(403);
      await expect(connect(server, { origin })).rejects.toThrow("403");
    }
    for (const origin of ["https://course.example", server.url]) {
      expect((await create(server, { headers: { origin } })).headers.get("access-control-allow-origin")).toBe(
        origin,
      );
      await connect(server, { origin });
    }
  });
});

describe("rubbish", () => {
  const noisy = (fields) =>
    fc.record(
      Object.fromEntries(
        Object.entries(fields).map(([key, good]) => [
          key,
          fc.oneof({ weight: 3, arbitrary: good }, fc.jsonValue({ maxDepth: 2 })),
        ]),
      ),
      { requiredKeys: [] },
    );

  test("any socket message from a spectator gets an answer or a coded error, and changes nothing", async () => {
    const server = await serve({ limits: { messageBurst: 1e6 } });
    const { id } = await newGame(server);
    const { code } = await startClass(server);
    const client = await connect(server);
    const text = fc.string({ unit: "binary", maxLength: 20 });
    const message = noisy({
      type: fc.constantFrom("join", "command", "join_class", "vote", "__proto__", "snapshot"),
      game: fc.constantFrom(id, "constructor", "\0"),
      class: fc.constantFrom(code, "ß", "toString"),
      since: fc.integer({ min: -2, max: 4 }),
      ...Object.fromEntries(["id", "input", "ballot", "choice"].map((key) => [key, text])),
    });
    const anything = fc.oneof(
      { weight: 5, arbitrary: message.map((each) => JSON.stringify(each)) },
      fc.json(),
      text,
      fc.uint8Array(),
    );
    const property = fc.asyncProperty(anything, async (data) => {
      const answer = client.find(({ type }) => /joined|error/.test(type), client.messages.length);
      client.ws.send(data);
      const { type, code } = await answer;
      if (type === "error") expect(["bad_message", "not_found", "forbidden"]).toContain(code);
    });
    await fc.assert(property, { seed: 3, numRuns: 1500 });
    expect(client.ofType("joined").length).toBeGreaterThan(0);
    expect((await server.api("GET", `/api/games/${id}`)).body.seq).toBe(2);

    client.ws.send(Buffer.from([0xff, 0xfe]), { binary: false });
    expect(await client.closed).toBe(1007);
    expect((await server.api("GET", "/healthz")).status).toBe(200);
  });

  test("any body, with a good token too, gets an answer or a coded error", async () => {
    const server = await serve({ limits: { messageBurst: 1e6 } });
    const game = await newGame(server);
    const room = await startClass(server);
    const routes = fc.constantFrom(
      ["POST", "/api/games"],
      ["POST", "/api/games/%E0%A4/commands"],
      ...["commands", "map", "branch", "again"].map((path) => [
        "POST",
        `/api/games/${game.id}/${path}`,
        game.token,
      ]),
      ...["rounds", "students", "ballot", "ballot/close"].map((path) => [
        "POST",
        `/api/classes/${room.code}/${path}`,
        room.token,
      ]),
      ...["", "/round"].map((path) => ["PATCH", `/api/classes/${room.code}${path}`, room.token]),
    );
    const body = noisy({
      kind: fc.constantFrom("battleship", "pirates"),
      mode: fc.constantFrom("demo", "crowd", "race"),
      map: fc.oneof(
        fc.constant({ name: "good1" }),
        fc.constant({ name: "../../package" }),
        fc.record({ text: fc.string() }),
      ),
      ...Object.fromEntries(["shots", "seq", "voteSeconds"].map((key) => [key, fc.nat(9)])),
      ...Object.fromEntries(
        ["input", "name", "ballot", "spotlight"].map((key) => [key, fc.string({ unit: "binary" })]),
      ),
    });
    const property = fc.asyncProperty(
      routes,
      fc.oneof({ weight: 9, arbitrary: body }, fc.string()),
      async ([method, path, token], body) => {
        const answer = await server.api(method, path, { token, body });
        expect([200, 201, 400, 404, 409, 422]).toContain(answer.status);
        if (answer.status >= 400 && answer.status !== 422)
          expect(RefusalCode.options).toContain(answer.body.error.code);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 600 });
  });
});
