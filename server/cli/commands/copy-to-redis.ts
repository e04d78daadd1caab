import { resolve } from "node:path";
import type { Command } from "commander";
import { UserError } from "../../base/errors.ts";
import { copyLog } from "../../log/copy.ts";
import { dataOption, setting } from "../common/settings.ts";
import { print } from "../common/terminal.ts";

async function copyToRedis({ data, redis }: { data: string; redis: string }): Promise<void> {
  const [{ SqliteLog }, { existingStore }, { RedisLog }] = await Promise.all([
    import("../../log/sqlite/store.ts"),
    import("../../log/sqlite/file.ts"),
    import("../../log/redis/store.ts"),
  ]);
  existingStore(resolve(data));
  const source = new SqliteLog(resolve(data));
  try {
    const target = await RedisLog.open(redis);
    const { games, classes, conflicts } = await copyLog(source, target).finally(() => target.close());
    print([`Copied to Redis. Games: ${games}. Classes: ${classes}.`]);
    if (conflicts.length > 0) {
      throw new UserError(
        `Redis already holds another history for these, and keeps it: ${conflicts.join(", ")}`,
      );
    }
  } finally {
    await source.close();
  }
}

export function addCopyToRedis(program: Command): void {
  program
    .command("copy-to-redis")
    .description("copy a stopped server's SQLite store into Redis")
    .addOption(dataOption())
    .addOption(setting("--redis <url>", "the Redis to copy into").makeOptionMandatory())
    .action(copyToRedis);
}
