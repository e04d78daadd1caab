// One game whose spectators are spread over 1, 2 and 4 servers that share a Redis.
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { startRedis } from "../../support/redis.ts";
import { afterScenario } from "../harness/clean-up.ts";
import { atMost, eachSecond, sum, takeTurns } from "../harness/measure.ts";
import { FAST_PLAYER, startCrowsnest } from "../harness/servers.ts";
import { Show } from "../harness/show.ts";

const SERVER_COUNTS = [1, 2, 4];
const MOVES_A_SECOND = 5;

async function startCluster() {
  const redis = await startRedis();
  afterScenario(() => {
    redis.child.kill("SIGKILL");
    rmSync(redis.folder, { recursive: true, force: true, maxRetries: 3 });
  });
  const servers = [];
  while (servers.length < 4) servers.push(await startCrowsnest([...FAST_PLAYER, "--redis", redis.url]));
  return { url: redis.url, servers };
}

/** The player is on the first server. */
async function spreadOver(servers, spectators) {
  const show = await Show.open(servers[0], { moves: 400 });
  for (const server of servers) await show.admit(spectators / servers.length, server);
  return Object.assign(show, { servers });
}

/** At a steady pace and with no other game open, since servers also share audience counts by the clock. */
async function redisWorkPerMove(redis, show, seconds) {
  async function read() {
    const info = await redis.info();
    const field = (name) => Number(new RegExp(`^${name}:(\\S+)`, "m").exec(info)[1]);
    return {
      commands: field("total_commands_processed"),
      cpu: field("used_cpu_sys") + field("used_cpu_user"),
    };
  }
  const before = await read();
  const [moves] = await Promise.all([
    eachSecond(Array(MOVES_A_SECOND).fill(show), seconds, () => show.move()),
    sleep(seconds * 1000),
  ]);
  const after = await read();
  return {
    "Redis commands a move": (after.commands - before.commands - 1) / moves.length,
    "Redis µs a move": ((after.cpu - before.cpu) * 1e6) / moves.length,
  };
}

export async function redisWork({ tiny }) {
  const [sizes, seconds] = tiny ? [[4, 40], 0.2] : [[400, 4000], 4];
  const { url, servers } = await startCluster();
  const redis = new Redis(url);
  afterScenario(() => redis.disconnect());
  const rows = [];
  for (const count of SERVER_COUNTS) {
    for (const spectators of sizes) {
      const show = await spreadOver(servers.slice(0, count), spectators);
      await show.move();
      rows.push({ servers: count, spectators, ...(await redisWorkPerMove(redis, show, seconds)) });
      show.close();
    }
  }
  const total = (column, size) =>
    sum(rows.filter((row) => row.spectators === size).map((row) => row[column]));
  const growth = (column) => total(column, sizes[1]) / total(column, sizes[0]);
  return {
    rows,
    targets: [
      atMost("Redis's commands a move, with ten times the spectators", growth("Redis commands a move"), 1.1),
      atMost("Redis's CPU a move, with ten times the spectators", growth("Redis µs a move"), 1.5),
    ],
  };
}

/** The same audience throughout, and the CPU of all the servers that share it, beside one server on SQLite. */
export async function severalServers({ tiny }) {
  const [spectators, practice, plan] = tiny
    ? [8, 1, { warmUp: 0, rounds: 1, moves: 1 }]
    : [4000, 400, { warmUp: 4, rounds: 20, moves: 5 }];
  const { servers } = await startCluster();
  const single = [await startCrowsnest(FAST_PLAYER)];
  for (const group of [single, servers]) {
    const show = await spreadOver(group, 40);
    for (let move = 0; move < practice; move++) await show.move();
    show.close();
  }
  const shows = [await spreadOver(single, spectators)];
  for (const count of SERVER_COUNTS) shows.push(await spreadOver(servers.slice(0, count), spectators));
  const rows = (await takeTurns(shows, plan)).map(({ server: _, ...figures }, index) => ({
    store: index === 0 ? "SQLite" : "Redis",
    servers: shows[index].servers.length,
    ...figures,
  }));
  const [alone, ...onRedis] = rows;
  const judge = (row) =>
    atMost(
      `${row.servers} on Redis: CPU per delivery over one server's on SQLite`,
      row["CPU µs"] / alone["CPU µs"],
      1.2,
    );
  return { rows, targets: onRedis.map(judge) };
}
