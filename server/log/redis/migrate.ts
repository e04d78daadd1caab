import { UserError } from "../../base/errors.ts";
import { FORMAT_VERSION, type Stream } from "../log.ts";
import { ownerNamedIn } from "../owner.ts";
import type { RedisConnection } from "./connection.ts";
import { FORMAT_KEY, indexKey, logKey, ownedKey } from "./keys.ts";

const GAMES_AT_ONCE = 200;

async function giveGamesTheirOwners(redis: RedisConnection): Promise<void> {
  const games = (await redis.zrangebyscore(indexKey("game"), "-inf", "(+inf")) as Stream[];
  const adopt = async (game: Stream): Promise<void> => {
    const [first] = await redis.xrange(logKey(game), "-", "+", "COUNT", 1);
    const owner = ownerNamedIn(first?.[1][5]);
    if (owner) await redis.adoptStream(3, indexKey(game), logKey(owner), ownedKey(owner), game);
  };
  while (games.length > 0) await Promise.all(games.splice(-GAMES_AT_ONCE).map(adopt));
}

/** Every step can be repeated and the version is raised last, so a migration that is killed goes on at the next start. */
export async function migrateRedis(redis: RedisConnection, place: string): Promise<void> {
  const version = Number(await redis.get(FORMAT_KEY));
  if (version > FORMAT_VERSION) {
    throw new UserError(
      `The store in ${place} has format version ${version}, which is newer than this Crowsnest reads (${FORMAT_VERSION}). Upgrade Crowsnest.`,
    );
  }
  if (version < 2) await giveGamesTheirOwners(redis);
  await redis.raiseFormat(1, FORMAT_KEY, FORMAT_VERSION);
}
