// What the store costs over time: memory that must come back, and a long log that must reopen.
import { equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { slowSync } from "../../support/slow-sync.ts";
import { atMost, count, inParallel, spread, timed, under } from "../harness/measure.ts";
import { FAST_PLAYER, INSTRUCTOR_KEY, longGame, startCrowsnest, tempFolder } from "../harness/servers.ts";
import { Show, Viewer } from "../harness/show.ts";

export async function finishedGames({ tiny }) {
  const games = tiny ? 20 : 20_000;
  const server = await startCrowsnest(["--idle-seconds", "1"]);
  const before = await server.ask("memory");
  const started = performance.now();
  await inParallel(games, 50, async () => {
    const { id, token } = await server.api("POST", "/api/games", {
      body: longGame(10),
      token: INSTRUCTOR_KEY,
    });
    const spectator = new Viewer(id);
    await spectator.connect(server);
    const seen = spectator.reach(3);
    const { state } = await server.api("POST", `/api/games/${id}/commands`, {
      body: { input: "9 9" },
      token,
    });
    equal(state, "won");
    await seen;
    spectator.client.close();
  });
  const seconds = (performance.now() - started) / 1000;
  while ((await server.metric("games")) > 0) await sleep(200);
  const after = await server.ask("memory");
  const row = (when, { heap, rss }) => ({ when, "heap MB": heap / 1e6, "resident MB": rss / 1e6 });
  return {
    rows: [row("at the start", before), { ...row(`after ${count(games)} games`, after), seconds }],
    targets: [atMost(`heap MB left by ${count(games)} finished games`, (after.heap - before.heap) / 1e6, 20)],
  };
}

export async function reopening({ tiny }) {
  const moves = tiny ? 100 : 40_000;
  let server = await startCrowsnest(FAST_PLAYER);
  const show = await Show.open(server, { moves: moves - 1 });
  const started = performance.now();
  // Each waits for its ack, so each is an append of its own.
  for (let move = 0; move < moves; move++) await show.move();
  const msPerMove = (performance.now() - started) / moves;
  const appends = await server.metric("commit_seconds_count");
  show.close();

  const times = [];
  while (times.length < (tiny ? 1 : 3)) {
    await server.stop();
    server = await startCrowsnest([], server.data);
    const asked = performance.now();
    const { seq } = await server.api("GET", `/api/games/${show.game.id}`);
    times.push(performance.now() - asked);
    equal(seq, show.seq);
  }
  const slowest = Math.max(...times);
  return {
    rows: [
      { moves, appends, "ms a move": msPerMove, "fastest ms": Math.min(...times), "slowest ms": slowest },
    ],
    targets: [under(`ms to reopen a game of ${count(moves)} moves after a kill`, slowest, 1000)],
  };
}

/** Twenty players move as fast as they are answered, while someone else asks for a game that stands still. */
export async function slowDisk({ tiny }) {
  const SYNC_MS = 30;
  // The delay is put in with LD_PRELOAD.
  if (process.platform !== "linux") return { rows: [{ skipped: "needs Linux" }], targets: [] };
  const server = await startCrowsnest([], tempFolder(), { env: slowSync(tempFolder(), SYNC_MS).env });
  const [still, ...games] = await Promise.all(Array.from({ length: 21 }, () => server.newGame(10)));
  const until = performance.now() + (tiny ? 200 : 5000);
  const [moves, reads] = [[], []];
  const repeat = async (times, ...request) => {
    while (performance.now() < until) {
      const started = performance.now();
      await server.api(...request);
      times.push(performance.now() - started);
      await sleep(5);
    }
  };
  const { "pause ms": pause } = await timed(server, () =>
    Promise.all([
      repeat(reads, "GET", `/api/games/${still.id}`),
      ...games.map(({ id, token }) =>
        repeat(moves, "POST", `/api/games/${id}/commands`, { token, body: { input: "" } }),
      ),
    ]),
  );
  return {
    rows: [
      { request: "a move", ...spread(moves), "pause ms": pause },
      { request: "a read", ...spread(reads), "pause ms": pause },
    ],
    targets: [
      under(`ms for a read while each sync takes ${SYNC_MS} ms, p99`, spread(reads)["p99 ms"], SYNC_MS),
    ],
  };
}
