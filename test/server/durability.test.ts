import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { startClass } from "../support/classroom.ts";
import { newGame, openWater, play, runCli, serve, spawnServer, tempFolder } from "../support/server.ts";
import { connect, joined } from "../support/socket.ts";
import { LONG_GAME, survivor } from "../support/survivor.ts";

const DAY = 86_400_000;
const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;
const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]));
const status = async (server, path) => (await server.api("GET", path)).status;

test("after SIGKILL in mid-play, again and again, every acknowledged command is there exactly once", async () => {
  // The commands that pile up unacknowledged are resent in one burst.
  const server = await spawnServer({ args: ["--message-burst", "1000"] });
  const client = survivor(await newGame(server, { map: openWater(LONG_GAME.side), shots: LONG_GAME.shots }));
  for (const afterAcks of [1, 13, 40, 7, 75, 22, 58, 3]) {
    await client.playOn(server, 100, { afterAcks, interrupt: () => server.kill() });
    await server.restart();
  }
  await client.verify(server);
});

test("SIGTERM closes cleanly, and no token is stored or logged", async () => {
  const server = await spawnServer({ args: ["--log-level", "info"] });
  const game = await newGame(server);
  const room = await startClass(server);
  const student = await room.join();
  const player = await joined(server, game.id, game.token);
  await player.command(game.id, "2 0");

  expect(await server.kill("SIGTERM")).toBe(0);
  expect(await player.closed).toBe(1001);
  const kept = JSON.stringify([contents(server.data), server.run.stdout, server.run.stderr]);
  expect(kept).toContain(game.id);
  for (const token of [game.token, room.token, student.token]) expect(kept).not.toContain(token);

  await server.restart();
  expect((await play(server, game, "4 4")).body.status.hits).toBe(2);
});

test.skipIf(!hasPrlimit && process.env.CI !== "true")(
  "a full disk refuses moves and loses none, and play resumes with it",
  async () => {
    const server = await spawnServer();
    const { id, token } = await newGame(server);
    const [player, spectator] = [await joined(server, id, token), await joined(server, id)];
    await player.command(id, "0 0");
    const limitFiles = (bytes) =>
      execFileSync("prlimit", [`--pid=${server.run.child.pid}`, `--fsize=${bytes}:`]);

    limitFiles(1);
    expect(await player.command(id, "2 0", { id: "retried" })).toMatchObject({
      code: "unavailable",
      id: "retried",
    });
    expect((await server.api("POST", "/api/games", { body: { kind: "pirates" } })).status).toBe(503);
    expect(await status(server, "/healthz")).toBe(503);
    expect((await server.api("GET", `/api/games/${id}`)).body.seq).toBe(3);
    await spectator.settle();
    expect(spectator.view(id).seq).toBe(3);

    limitFiles("unlimited");
    expect(await status(server, "/healthz")).toBe(200);
    expect(await player.command(id, "2 0", { id: "retried" })).toMatchObject({ type: "ack", seq: 4 });
    await server.restart();
    expect((await server.api("GET", `/api/games/${id}`)).body).toMatchObject({ seq: 4, outcome: "hit" });
  },
);

test("a second server on the same folder is refused with one line", async () => {
  const server = await spawnServer();
  const second = await runCli(["--port", "0", "--data", server.data]);
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^ERROR: Another Crowsnest server is using .*\n$/),
  });
  expect((await play(server, await newGame(server), "0 0")).status).toBe(200);
});

test("a store of a newer version, or a file that is no store, is refused and left untouched", async () => {
  const [newer, foreign] = [tempFolder(), tempFolder()];
  const db = new Database(join(newer, "crowsnest.db"));
  db.exec("PRAGMA user_version = 99; PRAGMA journal_mode = WAL");
  db.close();
  const before = contents(newer);
  expect(await runCli(["--port", "0", "--data", newer])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^ERROR: .*version 99.*\n$/),
  });
  expect(contents(newer)).toEqual(before);

  writeFileSync(join(foreign, "crowsnest.db"), "a shopping list".repeat(99));
  expect((await runCli(["--port", "0", "--data", foreign])).stderr).toMatch(
    /^ERROR: Cannot open the store.*\n$/,
  );
  expect(contents(foreign)["crowsnest.db"]).toBe("a shopping list".repeat(99));
});

test("idle games and classes leave memory and come back, and watched ones stay", async () => {
  const server = await serve({ limits: { idleSeconds: 0.05 } });
  const [idle, watched] = [await newGame(server), await newGame(server)];
  await joined(server, watched.id);
  await play(server, idle, "2 0");
  const room = await startClass(server);
  const student = await room.join();
  await room.round("race");
  const { game } = await student.me();

  const metrics = async () => (await server.api("GET", "/metrics")).body;
  await expect.poll(metrics).toMatch(/crowsnest_classes 0\n[\s\S]*/);
  await expect.poll(metrics).toContain('crowsnest_games{state="playing"} 1\n');
  expect((await play(server, idle, "2 0")).body).toMatchObject({ seq: 4, outcome: "already_shot" });
  expect((await play(server, { id: game, token: student.token }, "0 0")).body.seq).toBe(3);
});

test("games are deleted once untouched for the days that retention is given", async () => {
  let now = DAY;
  const first = await serve({ now: () => now, limits: { retentionDays: 180 } });
  const [old, recent] = [await newGame(first), await newGame(first)];
  const spectator = await joined(first, old.id);
  const pass = async (days) => {
    for (let day = 0; day < days; day++) {
      now += DAY;
      await first.app.retention.sweep();
    }
  };
  await pass(100);
  await play(first, recent, "0 0");
  await pass(81);
  await spectator.find({ type: "error", code: "not_found", game: old.id });
  expect([
    await status(first, `/api/games/${old.id}`),
    await status(first, `/api/games/${recent.id}`),
  ]).toEqual([404, 200]);
  await first.stop();

  for (const [retentionDays, expected] of [
    [0, 200],
    [80, 404],
  ]) {
    const server = await serve({ data: first.data, now: () => now, limits: { retentionDays } });
    expect(await status(server, `/api/games/${recent.id}`)).toBe(expected);
    await server.stop();
  }
});

test("an exception in one game harms no other, and shows no stack trace", async () => {
  const server = await serve();
  const healthy = await newGame(server);
  const board = {
    type: "transition",
    seq: 2,
    to: "playing.captain",
    board: ["no ships here"],
    status: { turn: 0 },
  };
  const broken = await newGame(server, { kind: "pirates", map: undefined });
  const [{ stamp }] = await server.log.read(`game:${broken.id}`, { position: 0, stamp: "" });
  const body = JSON.stringify([{ type: "loaded", map: { rows: [] }, transitions: [board] }]);
  await server.log.append(
    `game:${broken.id}`,
    { position: 1, stamp },
    { stamp: "x", time: Date.now(), body },
  );
  await server.log.append(
    "game:unreadable22",
    { position: 0, stamp: "" },
    { stamp: "x", time: Date.now(), body: "{" },
  );

  const answers = [await play(server, broken, "n"), await server.api("GET", "/api/games/unreadable22")];
  for (const answer of answers) {
    expect(answer.body).toEqual({
      error: { code: "unavailable", message: expect.not.stringMatching(/\bat .*:\d+/) },
    });
  }
  const client = await connect(server);
  expect(await client.join("unreadable22")).toMatchObject({ code: "unavailable" });
  await client.join(healthy.id, { token: healthy.token });
  expect((await client.command(healthy.id, "0 0")).type).toBe("ack");
});
