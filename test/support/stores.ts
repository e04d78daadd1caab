import { RedisLog } from "../../server/log/redis/store.ts";
import { SqliteLog } from "../../server/log/sqlite/store.ts";
import { startRedis } from "./redis.ts";
import { afterTest, spawnServer, tempFolder } from "./server.ts";

/** Each gives a way to open one store, again and again. */
export const STORES = {
  async sqlite() {
    const folder = tempFolder();
    return async () => new SqliteLog(folder);
  },
  async redis() {
    const redis = await startRedis();
    afterTest(redis.stop);
    return () => RedisLog.open(redis.url);
  },
};

/** Two server processes on a Redis of their own. */
export async function twoServers() {
  const redis = await startRedis();
  afterTest(redis.stop);
  return Promise.all([1, 2].map(() => spawnServer({ args: ["--redis", redis.url] })));
}
