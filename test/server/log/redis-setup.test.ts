import { once } from "node:events";
import { createServer } from "node:tls";
import { Redis } from "ioredis";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { classOn, startClass } from "../../support/classroom.ts";
import { startRedis } from "../../support/redis.ts";
import {
  afterTest,
  newGame,
  openWater,
  play,
  runCli,
  spawnServer,
  tempFolder,
} from "../../support/server.ts";

async function ownRedis() {
  const redis = await startRedis();
  const admin = new Redis(redis.url);
  afterTest(redis.stop);
  afterTest(() => admin.disconnect());
  const userWith = async (...rights) => {
    await admin.call("ACL", "SETUSER", "site", "on", ">pw", "~*", "+@all", ...rights);
    return redis.url.replace("//", "//site:pw@");
  };
  return { url: redis.url, admin, userWith };
}

const refusal = (pattern) => ({ stderr: expect.stringMatching(new RegExp(`^ERROR: .*${pattern}.*\n$`)) });
const start = (url) => runCli(["--port", "0", "--data", tempFolder(), "--redis", url]);

describe.skipIf(lacks("redis"))("Redis", () => {
  test("a database that does not exist is refused, and database 0 is left alone", async () => {
    const { url, admin } = await ownRedis();
    expect(await start(`${url}/99`)).toMatchObject(refusal("/99: .*out of range"));
    expect(await start(`${url}/one`)).toMatchObject(refusal("--redis expects"));
    await newGame(await spawnServer({ args: ["--redis", `${url}/3`] }));
    expect(await admin.dbsize()).toBe(0);
  });

  test("a user with no channel rights is refused; losing them later fails the health check and stores nothing", async () => {
    const { userWith } = await ownRedis();
    expect(await start(await userWith("resetchannels"))).toMatchObject(refusal("publish and subscribe"));

    const server = await spawnServer({ args: ["--redis", await userWith("&crowsnest:*")] });
    const game = await newGame(server);
    await userWith("resetchannels");
    expect((await server.api("GET", "/healthz")).status).toBe(503);
    expect((await play(server, game, "0 0")).status).toBe(503);
    expect((await server.api("GET", `/api/games/${game.id}`)).body.seq).toBe(2);
  });

  test.each(["-config", "-info"])("settings that cannot be read (%s) are said to be so", async (denied) => {
    const { userWith } = await ownRedis();
    const server = await spawnServer({ args: ["--redis", await userWith("allchannels", denied)] });
    await expect.poll(() => server.run.stderr).toContain("durability settings cannot be read");
  });

  test("a % in the password is explained, and works once it is escaped", async () => {
    const { url, userWith } = await ownRedis();
    await userWith("allchannels", ">100%sure");
    const refused = await start(url.replace("//", "//site:100%sure@"));
    expect(refused).toMatchObject({ code: 2, ...refusal('Write each "%" as "%25"') });
    expect(refused.stderr).not.toContain("sure");
    await newGame(await spawnServer({ args: ["--redis", url.replace("//", "//site:100%25sure@")] }));
  });

  test("the client library's own warnings reach the log as JSON", async () => {
    const { userWith } = await ownRedis();
    const server = await spawnServer({ args: ["--redis", await userWith("allchannels", "-info")] });
    await server.kill("SIGTERM");
    const lines = server.run.stderr.trim().split("\n");
    expect(lines.map((line) => JSON.parse(line).msg)).toContainEqual(expect.stringContaining("ready check"));
  });

  test("servers that were given no key agree on one", async () => {
    const { url } = await ownRedis();
    const [one, other] = await Promise.all([1, 2].map(() => spawnServer({ args: ["--redis", url] })));
    expect((await other.api("GET", "/api/classes", { token: one.key })).status).toBe(200);
    expect(other.key).toBe(one.key);
  });

  test("when it is full, a server starts, and a class with an open round can be deleted", async () => {
    const { url, admin } = await ownRedis();
    const server = await spawnServer({ args: ["--redis", url] });
    const kept = await newGame(server);
    const { code, token, join, round } = await startClass(server);
    const students = await Promise.all(Array.from({ length: 30 }, () => join()));
    await round("race", { map: openWater(200), shuffle: false });
    await students.at(-1).me();
    await expect.poll(() => admin.zcard("crowsnest:index:game")).toBe(31);
    const used = Number(/used_memory:(\d+)/.exec(await admin.info("memory"))[1]);
    await admin.config("SET", "maxmemory", used - 1_000_000);

    await server.restart();
    expect((await play(server, kept, "2 0")).status).toBe(503);
    expect((await classOn(server, code, token).host("DELETE", "")).status).toBe(204);
    await expect.poll(async () => (await server.api("GET", "/healthz")).status).toBe(200);
    expect((await play(server, kept, "2 0")).body.outcome).toBe("hit");
    expect(await admin.keys("*class*")).toEqual([]);
  });
});

test("rediss:// sends the server's name", async () => {
  const names = [];
  const SNICallback = (name, done) => {
    names.push(name);
    done(new Error("No certificate"));
  };
  const tls = createServer({ SNICallback }).listen(0, "127.0.0.1");
  afterTest(() => void tls.close());
  await once(tls, "listening");
  expect((await start(`rediss://localhost:${tls.address().port}`)).code).toBe(1);
  expect(names).toContain("localhost");
});
