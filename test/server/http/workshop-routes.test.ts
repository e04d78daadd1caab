import { describe, expect, test } from "vitest";
import { MOST_WAITING_TASKS } from "../../../server/workers/workers.ts";
import { Debrief, GeneratedMap, Hint, MapCheck } from "../../../shared/workshop.ts";
import { startClass } from "../../support/classroom.ts";
import { newGame, play, serve } from "../../support/server.ts";
import { GOOD1, OPEN_WATER, read } from "../games/maps.ts";

const OPEN_WATER_GAME = { kind: "pirates", map: { name: "open-water" } };

const workshop = (server, tool, body, token = undefined) =>
  server.api("POST", `/api/maps/${tool}`, { body, token });
const ask = (server, { id, token }, what) => server.api("GET", `/api/games/${id}/${what}`, { token });
const refusal = (status, code) => ({ status, body: { error: { code } } });

describe("check", () => {
  test("gives a broken file's problems, and its rows as far as they go", async () => {
    const base64 = Buffer.from("\ufeff3 3\n~X~\nB~\n", "utf16le").toString("base64");
    const { body } = await workshop(await serve(), "check", { kind: "battleship", map: { base64 } });
    const { problems, ...rest } = MapCheck.parse(body);
    expect(rest).toEqual({ draft: ["~?~", "B~"], size: { rows: 3, cols: 3 } });
    const codes = ["unknown_symbol", "row_length", "row_count", "encoding", "byte_order_mark"];
    expect(problems.map(({ code }) => code)).toEqual(codes);
  });

  test("solves a valid Pirates map, and recognises it as one", async () => {
    const server = await serve();
    const as = async (kind) => (await workshop(server, "check", { kind, map: { text: OPEN_WATER } })).body;
    expect(await as("pirates")).toMatchObject({ problems: [], solution: { result: "escape" } });
    expect(await as("battleship")).toMatchObject({ looksLike: "pirates" });
  });

  test("never opens a library map", async () => {
    const answer = await workshop(await serve(), "check", { kind: "battleship", map: { name: "good1" } });
    expect(answer).toMatchObject(refusal(400, "bad_message"));
  });
});

test("solve answers with moves that win, or with the map's error", async () => {
  const server = await serve();
  const map = { name: "archipelago" };
  const { moves } = (await workshop(server, "solve", { map })).body;
  expect((await play(server, await newGame(server, { kind: "pirates", map }), ...moves)).body.state).toBe(
    "won",
  );
  expect(await workshop(server, "solve", { map: { text: GOOD1 } })).toMatchObject(
    refusal(422, "unknown_symbol"),
  );
});

test("generate repeats itself only for a seed, and refuses what cannot be met", async () => {
  const server = await serve();
  const generate = (options) => workshop(server, "generate", { kind: "battleship", ...options });
  const maps = await Promise.all([{ seed: 1 }, { seed: 1 }, {}, {}].map(generate));
  const [first, ...others] = maps.map(({ body }) => GeneratedMap.parse(body));
  expect(read("battleship", first.text).map.rows).toEqual(first.rows);
  expect(others[0]).toEqual(first);
  expect(others[1]).not.toEqual(others[2]);
  expect(await generate({ fleet: [11] })).toMatchObject(refusal(400, "bad_message"));
});

describe("a game on a random map", () => {
  test("of Battleship keeps its ships hidden", async () => {
    const server = await serve();
    const { id } = await newGame(server, { map: { random: { rows: 4, cols: 6, fleet: [3, 2] } } });
    const { body } = await server.api("GET", `/api/games/${id}`);
    expect(body).toMatchObject({ board: Array(4).fill("~~~~~~"), status: { targets: 5 } });
  });

  test("of Pirates is won by following the hints", async () => {
    const server = await serve();
    const game = await newGame(server, { kind: "pirates", map: { random: { difficulty: "hard" } } });
    let view = { state: game.state };
    while (view.state.startsWith("playing")) {
      view = (await play(server, game, Hint.parse((await ask(server, game, "hint")).body).input)).body;
    }
    expect(view.state).toBe("won");
    expect(await ask(server, game, "hint")).toMatchObject(refusal(409, "not_playing"));
  });
});

test("a Battleship hint is the same wherever the unhit ships are", async () => {
  const server = await serve();
  const hints = await Promise.all(
    ["BB~~\n~~~~\n~~~B", "B~~~\nB~B~\n~~~~"].map(async (text) => {
      const game = await newGame(server, { map: { text } });
      await play(server, game, "0 0", "2 1");
      return Hint.parse((await ask(server, game, "hint")).body);
    }),
  );
  expect(hints[0]).toEqual(hints[1]);
});

test("a debrief names the last step from which a branch can be won", async () => {
  const server = await serve();
  const game = await newGame(server, OPEN_WATER_GAME);
  expect(await ask(server, game, "debrief")).toMatchObject(refusal(409, "not_playing"));
  await play(server, game, "e", "e", ...Array(15).fill("wait"));
  const { seq, moves } = Debrief.parse((await ask(server, game, "debrief")).body).lastChance;
  const branch = await server.api("POST", `/api/games/${game.id}/branch`, {
    token: game.token,
    body: { seq },
  });
  expect((await play(server, branch.body, ...moves)).body.state).toBe("won");
});

test.each(["hint", "debrief", "bot"])("a spectator gets no %s", async (what) => {
  const server = await serve();
  const { id } = await newGame(server, OPEN_WATER_GAME);
  for (const token of [undefined, "wrong"]) {
    expect(await ask(server, { id, token }, what)).toMatchObject(refusal(403, "forbidden"));
  }
});

test("a student gets hints only while the host allows them, and never a bot", async () => {
  const server = await serve();
  const room = await startClass(server);
  const student = await room.join();
  await room.round("race", OPEN_WATER_GAME);
  const game = { id: (await student.me()).game, token: student.token };
  for (const what of ["hint", "debrief"]) {
    expect(await ask(server, game, what)).toMatchObject(refusal(403, "forbidden"));
  }
  await room.host("PATCH", "", { hints: true });
  expect((await ask(server, game, "hint")).body.input).toBe("e");
  const bot = await server.api("PUT", `/api/games/${game.id}/bot`, { token: game.token });
  expect(bot).toMatchObject(refusal(403, "forbidden"));
});

describe("under load", () => {
  const body = { kind: "battleship" };

  test("an address is held to its rate, and an instructor is not", async () => {
    const server = await serve({ instructorKey: "key", limits: { messageRate: 0.001, messageBurst: 1 } });
    expect((await workshop(server, "generate", body)).status).toBe(200);
    expect(await workshop(server, "generate", body)).toMatchObject(refusal(429, "rate_limited"));
    expect((await workshop(server, "generate", body, "key")).status).toBe(200);
  });

  test("a full queue refuses at once, but leaves the instructors' queue open", async () => {
    const { workers } = (await serve()).app;
    const waiting = Array.from({ length: MOST_WAITING_TASKS }, () => workers.run("generate", body, false));
    const [refused, reserved] = [false, true].map((lane) => workers.run("generate", body, lane));
    await expect(refused).rejects.toMatchObject({ code: "unavailable" });
    await Promise.all([...waiting, reserved]);
    expect((await workers.run("generate", body, false)).rows).toHaveLength(10);
  });

  test("a large file is read in a worker, with the same result", async () => {
    const server = await serve();
    const text = `${"A title\n".repeat(10_000)}${GOOD1}`;
    expect((await newGame(server, { map: { text } })).state).toBe("playing");
    const strict = await server.api("POST", "/api/games", { body: { ...body, map: { text }, strict: true } });
    expect(strict).toMatchObject(refusal(422, "not_strict"));
  });
});
