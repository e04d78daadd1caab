import { getHeapStatistics } from "node:v8";
import { MAX_MAP_BYTES, MAX_MAP_SIDE } from "../../shared/base/map-text.ts";

/** Each is also a flag of `serve` and an environment variable: `maxInput`, `--max-input`, `CROWSNEST_MAX_INPUT`. */
export const LIMITS = {
  maxMessageBytes: [4096, "size of a socket message"],
  maxInput: [200, "characters in one entry"],
  maxBodyBytes: [1024 * 1024, "size of a request body"],
  maxMapBytes: [MAX_MAP_BYTES, "size of a map file; can only be lowered"],
  maxMapSide: [MAX_MAP_SIDE, "rows or columns of a map; can only be lowered"],
  messageRate: [100, "messages a second on one connection, or requests under one token"],
  messageBurst: [500, "burst of the same"],
  maxJoins: [500, "games and classes joined on one connection"],
  maxTransitions: [100_000, "transitions in one game"],
  createRate: [10, "new games, or new students, a second from one address"],
  createBurst: [3000, "burst of the same"],
  guessRate: [1, "unknown ids and codes a second from one address before it is slowed"],
  guessBurst: [300, "burst of the same"],
  maxStudents: [2000, "students in a class"],
  maxUnsentBytes: [1024 * 1024, "unsent data for one client"],
  maxConnections: [20_000, "open sockets"],
  maxGames: [200_000, "stored games, past which only instructors and classes start more"],
  maxBots: [100, "bots playing at once, past which only instructors and classes start more"],
  maxMemoryBytes: [
    Math.floor(getHeapStatistics().heap_size_limit / 2),
    "memory for games, of which those outside a class may fill half; half of Node's heap unless set",
  ],
  idleSeconds: [60, "time before an unwatched game leaves memory"],
  pingSeconds: [20, "time between pings; a socket that misses one is dropped"],
  retentionDays: [0, "days before an untouched game or class is deleted, marks included; 0 keeps everything"],
} as const;

export type Limits = Record<keyof typeof LIMITS, number>;

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).map(([name, [value]]) => [name, value]),
) as Limits;
