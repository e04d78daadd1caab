import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { createServer, connect as dial } from "node:net";
import { Redis } from "ioredis";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { classOn, startClass } from "../support/classroom.ts";
import { startDns } from "../support/dns.ts";
import { startNginx } from "../support/nginx.ts";
import { freePort } from "../support/ports.ts";
import { startRedis } from "../support/redis.ts";
import {
  afterTest,
  newGame,
  openWater,
  play,
  runCli,
  serve,
  spawnCli,
  spawnServer,
  tempFolder,
} from "../support/server.ts";
import { connect, joined } from "../support/socket.ts";
import { LONG_GAME, survivor } from "../support/survivor.ts";

async function ownRedis(settings = []) {
  const redis = await startRedis(settings);
  afterTest(redis.stop);
  return redis;
}

async function cluster(args = []) {
  const redis = await ownRedis();
  const [a, b] = await Promise.all([1, 2].map(() => spawnServer({ args: ["--redis", redis.url, ...args] })));
  return { redis, a, b };
}

function admin(redis) {
  const client = new Redis(redis.url);
  client.on("error", () => {});
  afterTest(() => client.disconnect());
  return client;
}

const health = async (server) => (await server.api("GET", "/healthz")).status;

describe.skipIf(lacks("redis"))("two servers on one Redis", () => {
  test("the same command raced through both runs once, and different ones are all kept", async () => {
    const { a, b, redis } = await cluster();
    const { id, token } = await newGame(a, { map: openWater(20), shots: 400 });
    const players = [await joined(a, id, token), await joined(b, id, token)];
    for (let col = 0; col < 20; col++) {
      const acks = await Promise.all(
        players.map((player) => player.command(id, `0 ${col}`, { id: `same-${col}` })),
      );
      expect(acks.map(({ seq }) => seq)).toEqual([3 + col, 3 + col]);
    }
    const different = players.flatMap((player, n) =>
      Array.from({ length: 20 }, (_, col) => player.command(id, `${n + 1} ${col}`)),
    );
    expect(new Set((await Promise.all(different)).map(({ seq }) => seq)).size).toBe(40);

    await Promise.all(players.map((player) => player.find({ type: "transition", seq: 62 })));
    const [first, second] = players.map(({ texts }) => texts.filter((text) => text.includes('"transition"')));
    expect(first).toHaveLength(60);
    expect(second).toEqual(first);

    await Promise.all([joined(a, id), joined(a, id), joined(b, id)]);
    expect((await admin(redis).pubsub("NUMSUB", `crowsnest:{game:${id}}:log`))[1]).toBe(2);
  });

  test("clients of a server killed in mid-game resume on the other, with nothing lost or doubled", async () => {
    const { a, b } = await cluster();
    const client = survivor(await newGame(a, { map: openWater(LONG_GAME.side), shots: LONG_GAME.shots }));
    await client.playOn(a, 150, { afterAcks: 40, interrupt: () => a.kill() });
    await client.playOn(b, 150, { afterAcks: 70, interrupt: () => b.kill() });
    await a.restart();
    await client.verify(a);
  });

  test("spectator counts add up, and recover after a crash", async () => {
    const { a, b } = await cluster();
    const { id } = await newGame(a);
    const [stays] = await Promise.all([joined(b, id), joined(a, id), joined(a, id)]);
    await stays.find({ type: "audience", spectators: 3 });
    await a.kill();
    expect(await stays.find({ type: "audience" }, stays.messages.length)).toMatchObject({ spectators: 1 });
  });

  test("a timed vote closes exactly once, though the server that opened it is dead", async () => {
    const { a, b, redis } = await cluster();
    const c = await spawnServer({ args: ["--redis", redis.url] });
    const onA = await startClass(a);
    const [onB, onC] = [b, c].map((server) => classOn(server, onA.code, onA.token));
    const [ann, bob] = [await onA.join(), await onB.join()];
    const projectors = [await onB.screen(), await onC.screen()];
    await onA.round("crowd", { shuffle: false, voteSeconds: 600 });
    const { ballot, round } = await onB.view();
    await ann.vote(ballot.id, "2 0");
    await bob.vote(ballot.id, "2 0");
    expect((await onA.host("PATCH", "/round", { voteSeconds: 2 })).body.ballot.closesAt).toBeGreaterThan(0);
    await a.kill();

    for (const projector of projectors) {
      const { result } = await projector.find((message) => message.result && message.ballot);
      expect(result).toMatchObject({ id: ballot.id, tally: [["2 0", 2]], message: "HIT!" });
    }
    expect((await onC.view()).ballot).toMatchObject({ id: "1.2", answers: 0 });
    expect((await b.api("GET", `/api/games/${round.game}`)).body.seq).toBe(3);
  });

  test("a race, a freeze, a removal and a deletion reach the other server at once", async () => {
    const { a, b } = await cluster();
    const onA = await startClass(a);
    const onB = classOn(b, onA.code, onA.token);
    const host = await onA.screen(onA.token);
    await onA.round("race");
    const student = await onB.join();
    await onB.screen(student.token);
    const { game } = await student.me();
    const player = await joined(b, game, student.token);
    expect((await player.command(game, "0 0")).type).toBe("ack");
    await expect.poll(host.rows).toMatchObject([{ online: true, game, progress: { moves: 1 } }]);

    await onA.host("PATCH", "", { frozen: true });
    expect((await player.command(game, "0 1")).code).toBe("frozen");
    await onA.host("DELETE", `/students/${student.id}`);
    expect((await player.command(game, "0 1")).code).toBe("forbidden");
    await onA.host("DELETE", "");
    await player.find({ type: "error", code: "not_found", game });
  });

  test("while Redis is away commands are refused and spectators stay; when it is back, play goes on", async () => {
    const { a, b, redis } = await cluster();
    const { id, token } = await newGame(a);
    const [player, spectator] = [await joined(a, id, token), await joined(b, id)];
    await player.command(id, "0 0");
    await redis.kill();
    expect(await player.command(id, "0 1", { id: "again" })).toMatchObject({ code: "unavailable" });
    expect([await health(a), await health(b)]).toEqual([503, 503]);

    await redis.start();
    await expect.poll(() => health(a)).toBe(200);
    expect(await player.command(id, "0 1", { id: "again" })).toMatchObject({ type: "ack", seq: 4 });
    await spectator.find({ type: "transition", seq: 4 });
    expect(spectator.ofType("snapshot")).toHaveLength(1);
    expect(spectator.view(id).board[0]).toBe("MM~~~~~");
  });

  test("if Redis comes back with less than it had, clients get a snapshot", async () => {
    const { a, b, redis } = await cluster();
    const game = await newGame(a);
    const spectator = await joined(b, game.id);
    await play(a, game, "0 0");
    const backup = tempFolder();
    cpSync(redis.folder, backup, { recursive: true });
    await play(a, game, "0 1");
    await spectator.find({ type: "transition", seq: 4 });

    // B sleeps through it all, and wakes to a log of the same length as the one that it knew.
    b.run.child.kill("SIGSTOP");
    await redis.kill();
    rmSync(redis.folder, { recursive: true });
    cpSync(backup, redis.folder, { recursive: true });
    await redis.start();
    await expect.poll(() => health(a)).toBe(200);
    expect((await play(a, game, "0 6")).body.seq).toBe(4);
    b.run.child.kill("SIGCONT");

    expect((await spectator.find({ type: "snapshot", seq: 4 })).board[0]).toBe("M~~~~~M");
  });

  test("a missed notification leaves no spectator behind", async () => {
    const redis = await ownRedis();
    const [a, b] = await Promise.all(
      [1, 2].map(() => spawnServer({ args: ["--redis", redis.url, "--idle-seconds", "1"] })),
    );
    const { id } = await newGame(a);
    const spectator = await joined(b, id);
    const client = admin(redis);
    const key = `crowsnest:{game:${id}}:log`;
    await expect.poll(async () => (await client.pubsub("NUMSUB", key))[1]).toBe(1);
    await spectator.join(id);
    const body = JSON.stringify([{ type: "next", game: "unannounced" }]);
    await client.xadd(key, "2-0", "stamp", "quiet", "time", Date.now(), "body", body);
    expect(await spectator.find({ type: "next" })).toMatchObject({ next: "unannounced" });
  });

  test("an append whose answer was lost is not applied twice", async () => {
    const redis = await ownRedis();
    let loseNextAnswer = false;
    const relay = createServer((server) => {
      const store = dial(redis.port, "127.0.0.1");
      let losing = false;
      server.on("data", (data) => {
        if (loseNextAnswer && data.includes('"type":"command"')) [losing, loseNextAnswer] = [true, false];
        store.write(data);
      });
      store.on("data", (data) => (losing ? server.destroy() : server.write(data)));
      server.on("error", () => {}).on("close", () => store.end());
      store.on("error", () => {}).on("close", () => server.destroy());
    }).listen(0, "127.0.0.1");
    await once(relay, "listening");
    afterTest(() => void relay.close());

    const server = await spawnServer({ args: ["--redis", `redis://127.0.0.1:${relay.address().port}`] });
    const { id, token } = await newGame(server);
    const player = await joined(server, id, token);
    loseNextAnswer = true;
    expect(await player.command(id, "2 0", { id: "once" })).toMatchObject({ code: "unavailable" });
    await player.find({ type: "transition", seq: 3 });
    expect(await player.command(id, "2 0", { id: "once" })).toMatchObject({ type: "ack", seq: 3 });
    expect(player.view(id)).toMatchObject({ seq: 3, outcome: "hit" });
  });

  test.skipIf(lacks("nginx") || process.platform !== "linux")(
    "the compose file's arrangement works as plain processes",
    async () => {
      const args = ["--redis", (await ownRedis()).url, "--trust-proxy", "--instructor-key", "key"];
      const port = await freePort();
      const container = (address) => spawnServer({ port, args: [...args, "--host", address] });
      const addresses = ["127.0.0.2", "127.0.0.3"];
      const [a, b] = await Promise.all(addresses.map(container));
      const site = await startNginx([a, b], "nginx-balancer.conf", await startDns(addresses));
      const room = await startClass(site, "key");
      const student = await room.join();
      await room.round("race");
      const game = { id: (await student.me()).game, token: student.token };
      expect((await play(site, game, "0 0", "0 1")).body.seq).toBe(4);

      await a.kill();
      const player = await connect(site, { origin: site.url });
      await player.join(game.id, { token: game.token, since: 4 });
      expect(await player.command(game.id, "0 2")).toMatchObject({ type: "ack", seq: 5 });

      // A container that is made again has a new address.
      await Promise.all([b.kill(), container("127.0.0.4")]);
      addresses.splice(0, 2, "127.0.0.4");
      await expect.poll(() => health(site)).toBe(200);
    },
  );
});

describe.skipIf(lacks("redis"))("starting on Redis", () => {
  test("warns of eviction and of no persistence, and never prints the password", async () => {
    const redis = await ownRedis([
      "--requirepass",
      "hunter2",
      "--appendonly",
      "no",
      "--maxmemory-policy",
      "allkeys-lru",
    ]);
    const withPassword = (password) => redis.url.replace("//", `//:${password}@`);
    const server = await spawnServer({ args: ["--redis", withPassword("hunter2"), "--log-level", "info"] });
    await redis.kill();
    await server.api("POST", "/api/games", { body: { kind: "pirates" } });
    await server.kill("SIGTERM");
    expect(server.run.stderr).toMatch(/eviction is on[\s\S]*persistence is off[\s\S]*the store failed/);

    await redis.start();
    const failures = await Promise.all(
      [
        ["--redis", withPassword("hunter2x")],
        ["--redis", withPassword("1/hunter2")],
        [`--redsi=${withPassword("hunter2")}`],
      ].map((args) => runCli(["--port", "0", ...args])),
    );
    for (const { stderr } of failures) expect(stderr).toMatch(/^ERROR: .*\n$/);
    expect(JSON.stringify([server.run.stdout, server.run.stderr, failures])).not.toContain("hunter2");
  });

  test("refuses a newer format", async () => {
    const redis = await ownRedis();
    await admin(redis).set("crowsnest:format", "99");
    expect(await runCli(["--port", "0", "--redis", redis.url])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("newer"),
    });
  });

  test("copy-to-redis keeps a site's games, classes and tokens", async () => {
    const small = await serve();
    const game = await newGame(small);
    await play(small, game, "2 0");
    const room = await startClass(small);
    await small.stop();

    const redis = await ownRedis();
    const copy = await runCli(["copy-to-redis", "--data", small.data, "--redis", redis.url]);
    expect(copy).toEqual({ code: 0, stdout: "Copied to Redis. Games: 1. Classes: 1.\n", stderr: "" });
    const large = await spawnServer({ args: ["--redis", redis.url] });
    expect((await play(large, game, "4 4")).body.status.hits).toBe(2);
    expect((await classOn(large, room.code, room.token).round("demo")).status).toBe(201);
    expect(large.run.stderr).toBe("");
  });
});

test("the CROWSNEST_PORT that Kubernetes sets for a service is not taken for the server's port", async () => {
  const env = { CROWSNEST_PORT: "tcp://127.0.0.1:3000", PORT: "0" };
  const run = spawnCli(["--data", tempFolder()], { env });
  afterTest(() => void run.child.kill());
  expect((await run.printed(/is ready at \S+:(\d+)/))[1]).not.toBe("3000");
});
