import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { startNginx } from "../../support/nginx.ts";
import { fixture, fixturePath, newGame, openWater, play, serve } from "../../support/server.ts";
import { connect, joined } from "../../support/socket.ts";

const post = (server, { id, token }, path, body = {}) =>
  server.api("POST", `/api/games/${id}/${path}`, { token, body });
const viewOf = async (server, id) => (await server.api("GET", `/api/games/${id}`)).body;

test("every file of the cases gives its answer when uploaded", async () => {
  const server = await serve();
  const upload = async (file) => {
    const kind = file.includes("pirates") ? "pirates" : "battleship";
    const map = { base64: readFileSync(fixturePath("files", file)).toString("base64") };
    const { status, body } = await server.api("POST", "/api/games", { body: { kind, map } });
    return { status, body, view: await viewOf(server, body.id) };
  };
  for (const [file, { sameAs, error }] of Object.entries(JSON.parse(fixture("files", "expected.json")))) {
    const { status, body, view } = await upload(file);
    if (error) {
      expect({ status, body }, file).toMatchObject({ status: 422, body: { state: "invalid", error } });
      expect(view).toMatchObject({
        seq: 2,
        state: "invalid",
        outcome: error.code,
        error: body.error,
        board: [],
      });
    } else {
      const clean = (await upload(sameAs)).view;
      expect([status, view.board, view.status], file).toEqual([201, clean.board, clean.status]);
    }
  }
});

test("a map's name is never a path, and the list shows no squares", async () => {
  const server = await serve();
  for (const name of ["../battleship/good1", "/etc/hostname", "", "good1\0"]) {
    const answer = await server.api("POST", "/api/games", { body: { kind: "battleship", map: { name } } });
    expect(answer).toMatchObject({ status: 422, body: { state: "invalid", error: { code: "not_found" } } });
  }
  const { maps } = (await server.api("GET", "/api/maps")).body;
  expect(maps).toContainEqual({ name: "good1", kind: "battleship", rows: 8, cols: 7 });
});

test("commands over HTTP need the token and run once", async () => {
  const server = await serve();
  const game = await newGame(server);
  expect((await post(server, { id: game.id }, "commands", { input: "2 0" })).status).toBe(403);
  for (const _ of [1, 2])
    expect((await post(server, game, "commands", { id: "a", input: "2 0" })).body.seq).toBe(3);
  expect((await post(server, game, "commands", { input: 20 })).body.error).toEqual({
    code: "bad_message",
    message: expect.stringMatching(/^input: /),
  });
  expect((await server.api("GET", `/api/games/${game.id}/transitions?since=-1`)).status).toBe(400);
});

test("a client that offers HTTP/2, as Java's does, is answered, with a long body and on a reused connection", async () => {
  const server = await serve();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
  for (const side of [2, 200, 200]) {
    const sent = request(`${server.url}/api/games`, { method: "POST", agent, headers });
    sent.flushHeaders();
    sent.end(JSON.stringify({ kind: "battleship", map: openWater(side), padding: "x".repeat(side * 2000) }));
    const [response] = await once(sent, "response");
    expect(await json(response)).toMatchObject({ state: "playing" });
  }
  agent.destroy();
});

test("a game stays in memory while its map is being read", async () => {
  const server = await serve({ limits: { idleSeconds: 0.01 } });
  const game = await newGame(server, { map: undefined });
  const { maps } = server.app;
  const load = maps.load.bind(maps);
  let spectator: unknown;
  maps.load = async (...args) => {
    const sentinel = await server.app.games.open((await newGame(server, { map: undefined })).id);
    await new Promise((evicted) => Object.assign(sentinel, { close: evicted }));
    spectator = await joined(server, game.id);
    return load(...args);
  };
  await post(server, game, "map", { map: { name: "good1" } });
  await spectator.settle();
  expect(spectator.view(game.id).state).toBe("playing");
});

test("the transcript is the console's", async () => {
  const server = await serve();
  const game = await newGame(server, { shots: 5 });
  await play(server, game, ...fixture("battleship", "every-error.in").split("\n").slice(0, -1));
  expect((await server.api("GET", `/api/games/${game.id}/transcript.txt`)).body).toBe(
    fixture("battleship", "every-error.out"),
  );
});

test("only the owner branches, the spectators follow, and the first game stays as it was", async () => {
  const server = await serve();
  const game = await newGame(server, { shots: 4 });
  const spectator = await joined(server, game.id);
  const lost = (await play(server, game, "2 0", "0 0", "0 1", "0 2")).body;
  expect((await post(server, { id: game.id }, "branch", { seq: 3 })).status).toBe(403);
  expect((await post(server, game, "branch", { seq: 7 })).status).toBe(400);

  const branch = (await post(server, game, "branch", { seq: 3 })).body;
  await spectator.find({ type: "next", game: game.id, next: branch.id });
  expect((await viewOf(server, branch.id)).board.join()).not.toContain("B");
  expect((await play(server, branch, "4 4", "5 4", "6 6")).body.state).toBe("won");
  expect(await viewOf(server, game.id)).toEqual({ ...lost, next: branch.id });

  const returning = await connect(server);
  await returning.join(game.id, { since: 6 });
  expect(returning.ofType("next")).toHaveLength(1);
});

test("a branch in the middle of a Pirates turn goes back to its start", async () => {
  const server = await serve();
  const game = await newGame(server, {
    kind: "pirates",
    map: { text: fixture("pirates", "other-entries-cost-the-turn.txt") },
  });
  const first = (await play(server, game, "x")).body;
  const second = (await play(server, game, "x")).body;
  const branch = (await post(server, game, "branch", { seq: 5 })).body;
  expect(await viewOf(server, branch.id)).toEqual({ ...first, game: branch.id });
  expect((await play(server, branch, "x")).body.board).toEqual(second.board);
});

test("playing again keeps the map and the limit, and a bad map takes nobody along", async () => {
  const server = await serve();
  const game = await newGame(server, { shots: 5 });
  expect((await post(server, game, "again", { map: { text: "?" } })).status).toBe(422);
  expect((await viewOf(server, game.id)).next).toBeUndefined();
  const again = (await post(server, game, "again")).body;
  expect((await play(server, again, "2 0")).body).toMatchObject({ outcome: "hit", status: { shotsLeft: 4 } });
  const other = (await post(server, again, "again", { kind: "pirates", map: { name: "open-water" } })).body;
  expect([(await viewOf(server, again.id)).next, (await viewOf(server, other.id)).kind]).toEqual([
    other.id,
    "pirates",
  ]);
});

test("only the owner deletes", async () => {
  const server = await serve();
  const { id, token } = await newGame(server);
  const spectator = await joined(server, id);
  expect((await server.api("DELETE", `/api/games/${id}`)).status).toBe(403);
  expect((await server.api("DELETE", `/api/games/${id}`, { token })).status).toBe(204);
  await spectator.find({ type: "error", code: "not_found", game: id });
  expect((await server.api("GET", `/api/games/${id}`)).status).toBe(404);
});

test("pages have a strict policy that works on plain http, and their files are compressed and cached for good", async () => {
  const server = await serve();
  const page = await server.api("GET", "/watch/anything");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(page.headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade-insecure/);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const script = await server.api("GET", /src="\.(\/assets\/[^"]+)"/.exec(page.body)[1]);
  expect(script.headers.get("content-encoding")).toMatch(/br|gzip/);
  expect(script.headers.get("cache-control")).toContain("immutable");
});

test("the metrics count what happened", async () => {
  const server = await serve();
  const game = await newGame(server);
  const spectator = await joined(server, game.id);
  await play(server, game, "0 0");
  await spectator.find({ type: "transition" });
  const lines = (await server.api("GET", "/metrics")).body.split("\n");
  const expected = [
    "connections 1",
    'games{state="playing"} 1',
    "transitions_total 3",
    "commit_seconds_count 1",
  ];
  expect(lines).toEqual(expect.arrayContaining(expected.map((line) => `crowsnest_${line}`)));
});

describe.skipIf(lacks("nginx"))("behind nginx, under a path prefix", () => {
  test("pages, the API and the socket work, and nobody becomes an instructor", async () => {
    const site = await startNginx([await serve({ trustProxy: true })]);
    const page = `${site.url}/watch/x`;
    const html = await (await fetch(page)).text();
    const base = new URL(/<base href="([^"]+)"/.exec(html)[1], page);
    expect(base.href).toBe(`${site.url}/`);
    expect((await fetch(new URL(/src="([^"]+)"/.exec(html)[1], base))).status).toBe(200);

    const { id, token } = await newGame(site);
    const player = await connect(site, { origin: base.origin });
    await player.join(id, { token });
    expect((await player.command(id, "2 0")).type).toBe("ack");
    expect((await site.api("POST", "/api/classes")).status).toBe(403);
  });
});
