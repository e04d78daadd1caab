import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { createServer, connect as dial } from "node:net";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { Redis } from "ioredis";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { copyLog } from "../../../server/log/copy.ts";
import { FORMAT_VERSION } from "../../../server/log/log.ts";
import { RedisLog } from "../../../server/log/redis/store.ts";
import { SqliteLog } from "../../../server/log/sqlite/store.ts";
import { classOn } from "../../support/classroom.ts";
import { startRedis } from "../../support/redis.ts";
import { afterTest, fixture, fixturePath, play, serve, spawnCli, tempFolder } from "../../support/server.ts";
import { slowSync } from "../../support/slow-sync.ts";
import { STORES } from "../../support/stores.ts";

// The fixtures hold every kind of record. They are never made anew: each later release has to open them as they are.
function releasedFolder() {
  const data = tempFolder();
  copyFileSync(fixturePath("stores", "v1", "crowsnest.db"), join(data, "crowsnest.db"));
  return data;
}

async function releasedRedis() {
  const redis = await startRedis();
  afterTest(redis.stop);
  const client = new Redis(redis.url);
  for (const line of fixture("stores", "v1", "redis.jsonl").trim().split("\n"))
    await client.call(...JSON.parse(line));
  client.disconnect();
  return redis;
}

/** Whether the server got as far as being ready. It is dead afterwards either way. */
async function starts(run) {
  const ready = await run.printed(/is ready/).then(Boolean, () => false);
  run.child.kill("SIGKILL");
  await run.exited;
  return ready;
}

async function expectWhole(log) {
  const server = await serve({ log, publicUrl: "http://crowsnest.test" });
  const { games, class: stored } = JSON.parse(fixture("stores", "v1", "expected.json"));

  for (const { id, view, transitions } of Object.values(games)) {
    expect((await server.api("GET", `/api/games/${id}`)).body).toMatchObject(view);
    expect((await server.api("GET", `/api/games/${id}/transitions`)).body.transitions).toMatchObject(
      transitions,
    );
  }
  const { id, token, view } = games.battleship;
  const resent = await server.api("POST", `/api/games/${id}/commands`, {
    token,
    body: { id: "first", input: "2 0" },
  });
  expect(resent.body.seq).toBe(view.seq);
  expect((await play(server, games.battleship, "4 4", "5 4", "6 6")).body.state).toBe("won");
  expect((await play(server, games.pirates, "wait")).body.status.turn).toBe(2);

  const room = classOn(server, stored.code, stored.token);
  expect((await room.host("GET", "")).body).toMatchObject(stored.view);
  const laterColumns = /(,[^,\r\n]*){4}(?=\r\n)/g;
  expect((await room.host("GET", "/results.csv")).body.replace(laterColumns, "")).toBe(stored.csv);
  expect((await room.as(stored.removedToken)("GET", "/me")).status).toBe(403);
  const ballot = stored.view.ballot.id;
  await room.seatOf(stored.student).vote(ballot, "4 4");
  const { result } = (await room.host("POST", "/ballot/close", { ballot })).body;
  expect(result).toMatchObject({ tally: [["4 4", 2]], message: "HIT!" });

  // The migration has given the class its games.
  await room.host("DELETE", "");
  const left = (await log.list("game")).map((stream) => stream.slice("game:".length));
  expect(left).toEqual(expect.arrayContaining(Object.values(games).map(({ id }) => id)));
  const origins = await Promise.all(left.map(async (id) => (await server.app.games.open(id)).history.origin));
  expect(origins.filter((origin) => origin.class)).toEqual([]);
  await server.stop();
}

const ANY_PORT = ["--port", "0"];

/** A table's rows, cut to the width of the `released` one. */
const rowsOf = (csv, released) => parse(csv).map((row) => row.slice(0, parse(released)[0].length));

describe("a version 1 store on SQLite", () => {
  test("opens whole, and its games and its class go on", () => expectWhole(new SqliteLog(releasedFolder())));

  test.skipIf(process.platform !== "linux" || lacks("c"))(
    "survives a kill at each sync of its migration",
    async () => {
      const { env } = slowSync(tempFolder());
      let kills = 0;
      for (let ready = false; !ready; kills++) {
        const data = releasedFolder();
        ready = await starts(
          spawnCli([...ANY_PORT, "--data", data], { env: { ...env, SYNC_KILL_AT: String(kills + 1) } }),
        );
        await expectWhole(new SqliteLog(data));
      }
      expect(kills).toBeGreaterThan(3);
    },
  );
});

describe.skipIf(lacks("redis"))("a version 1 store on Redis", () => {
  test("opens whole, and its games and its class go on", async () => {
    await expectWhole(await RedisLog.open((await releasedRedis()).url));
  });

  test("survives a kill in the middle of its migration", async () => {
    const redis = await releasedRedis();
    // Lets one game be given to its class, and no more.
    const relay = createServer((client) => {
      const store = dial(redis.port, "127.0.0.1").on("error", () => {});
      store.pipe(client.on("error", () => {}));
      client.on("data", (bytes) => {
        const end = bytes.indexOf("*", bytes.indexOf(":owned"));
        if (!bytes.includes(":owned")) return store.write(bytes);
        client.pause();
        store.end(end < 0 ? bytes : bytes.subarray(0, end));
        run.child.kill("SIGKILL");
      });
    }).listen(0, "127.0.0.1");
    afterTest(() => void relay.close());
    await once(relay, "listening");
    const run = spawnCli([...ANY_PORT, "--redis", `redis://127.0.0.1:${relay.address().port}`]);
    expect(await starts(run)).toBe(false);

    const admin = new Redis(redis.url);
    afterTest(() => admin.disconnect());
    await expect.poll(() => admin.keys("*:owned")).toHaveLength(1);
    expect(await admin.get("crowsnest:format")).toBe("1");
    await expectWhole(await RedisLog.open(redis.url));
    expect(await admin.get("crowsnest:format")).toBe(`${FORMAT_VERSION}`);
  });
});

describe("a version 2 store", () => {
  for (const name of Object.keys(STORES)) {
    test.skipIf(name === "redis" && lacks("redis"))(
      `opens whole on ${name}, and its lesson goes on`,
      async () => {
        const data = tempFolder();
        copyFileSync(fixturePath("stores", "v2", "crowsnest.db"), join(data, "crowsnest.db"));
        let log = new SqliteLog(data);
        if (name === "redis") {
          const [source, target] = [log, await (await STORES.redis())()];
          await copyLog(source, target).finally(() => source.close());
          log = target;
        }
        const server = await serve({ log, publicUrl: "http://crowsnest.test" });
        const { code, token, answers } = JSON.parse(fixture("stores", "v2", "expected.json"));
        for (const [path, body] of Object.entries(answers)) {
          const answer = await server.api("GET", path, { token });
          // A table may gain columns on its right.
          if (path.endsWith(".csv")) expect(rowsOf(answer.body, body)).toEqual(rowsOf(body, body));
          else expect(answer).toMatchObject({ body });
        }
        const { host } = classOn(server, code, token);
        await host("POST", "/lesson/next", { at: 5 });
        expect((await host("POST", "/lesson/next", { at: 6 })).body.lesson).toMatchObject({
          at: 7,
          say: "Last",
        });
        await server.stop();
      },
    );
  }
});
