import { describe, expect, test } from "vitest";
import { GameHistory } from "../../../server/play/game-history.ts";
import { initialView } from "../../../shared/view.ts";
import { startClass } from "../../support/classroom.ts";
import { newGame, openWater, play, serve, spawnServer } from "../../support/server.ts";
import { joined } from "../../support/socket.ts";

const boardOf = (character, side) => Array(side).fill(character.repeat(side));

/** A program whose board differs from the machine's in every square. */
const LARGEST = { kind: "battleship", map: openWater(200), output: { text: "", board: boardOf("M", 200) } };

const gamesBytes = async (server) =>
  Number(/^crowsnest_games_bytes (\S+)/m.exec((await server.api("GET", "/metrics")).body)[1]);

describe("under a 512 MB heap, at the default limits", () => {
  const smallServer = () => spawnServer({ env: { NODE_OPTIONS: "--max-old-space-size=512" } });

  async function makeAndRead(server, count, token = undefined) {
    const answers = [];
    for (let made = 0; made < count; made++) {
      const answer = await server.api("POST", "/api/programs", { body: LARGEST, token });
      answers.push(answer);
      if (answer.status !== 201) break;
      expect((await server.api("GET", `/api/games/${answer.body.id}`)).status).toBe(200);
    }
    return answers;
  }

  test("a caller with no token is soon refused more of the largest programs' games", async () => {
    const server = await smallServer();
    const answers = await makeAndRead(server, 400);
    expect(answers.length).toBeLessThan(40);
    expect(answers.at(-1).body.error).toMatchObject({ code: "rate_limited" });
    const [step] = (await server.api("GET", `/api/games/${answers[0].body.id}/program`)).body.steps;
    expect([step.board, step.differs.length]).toEqual([LARGEST.output.board, 40_000]);
  });

  test("200 of them, made with the key and each read, leave the server running", async () => {
    const server = await smallServer();
    const answers = await makeAndRead(server, 200, server.key);
    expect(answers.map(({ status }) => status)).toEqual(Array(200).fill(201));
    expect((await server.api("GET", "/healthz")).status).toBe(200);
  });
});

test("every way of making a game is charged for its map", async () => {
  const map = openWater(100);
  const output = { text: "", board: null };
  const ways = {
    game: () => ["/api/games", { kind: "battleship", map }],
    program: () => ["/api/programs", { kind: "battleship", map, output }],
    again: (game) => [`/api/games/${game.id}/again`, {}, game.token],
    branch: (game) => [`/api/games/${game.id}/branch`, { seq: 2 }, game.token],
    map: (_, empty) => [`/api/games/${empty.id}/map`, { map }, empty.token],
  };
  for (const [way, request] of Object.entries(ways)) {
    const server = await serve({ limits: { createBurst: 30, createRate: 0.001 } });
    const [path, body, token] = request(
      await newGame(server, { map }),
      await newGame(server, { map: undefined }),
    );
    expect([way, (await server.api("POST", path, { body, token })).body.error?.code]).toEqual([
      way,
      "rate_limited",
    ]);
    expect(await server.log.count("game")).toBe(2);
    await server.stop();
  }
});

test("a long list of changes that an earlier release stored is kept as a board", () => {
  const history = new GameHistory("g", { type: "created", time: 0, kind: "battleship", tokenHash: null });
  history.view = { ...initialView("g", "battleship", 0), seq: 2, board: boardOf("~", 100) };
  const changes = Array.from({ length: 10_000 }, (_, index) => [Math.floor(index / 100), index % 100, "M"]);
  history.apply({ type: "printed", text: "", changes });
  expect(history.bytes).toBeLessThan(50_000);
  expect(history.program.page(0).steps).toEqual([
    { seq: 2, text: "", board: boardOf("M", 100), differs: changes.map(([row, col]) => [row, col]) },
  ]);
});

test("games that nobody watches make way, watched ones stop at the bound, and a class goes on", async () => {
  const most = 2_000_000;
  const server = await serve({ limits: { maxMemoryBytes: most } });
  const games = [];
  for (let made = 0; made < 6; made++) games.push(await newGame(server, { map: openWater(200) }));
  const read = async ({ id }) => (await server.api("GET", `/api/games/${id}`)).body;
  for (const game of games) {
    await expect.poll(async () => (await read(game)).game).toBe(game.id);
    expect(await gamesBytes(server)).toBeLessThanOrEqual(most / 2);
  }

  const watched = games.slice(0, 2);
  for (const game of watched) {
    await expect.poll(async () => (await read(game)).game).toBe(game.id);
    await joined(server, game.id);
  }
  expect((await read(games[2])).error).toMatchObject({
    code: "unavailable",
    message: expect.stringContaining("--max-memory-bytes"),
  });

  const room = await startClass(server);
  await room.round("demo", { map: openWater(110) });
  const demo = { id: (await room.view()).round.game, token: room.token };
  expect((await play(server, demo, "0 0")).body.outcome).toBe("miss");
  expect((await play(server, watched[0], "0 0")).body.error.code).toBe("unavailable");
});
