import { RedisLog } from "../../server/log/redis.ts";
import { SqliteLog } from "../../server/log/sqlite.ts";
import { startRedis } from "./redis.ts";
import { afterTest, tempFolder } from "./server.ts";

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
