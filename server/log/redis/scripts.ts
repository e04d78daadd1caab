// An entry's id is its position, and its fields are stamp, time and body, in that order.

const LAST_ENTRY = `local last = redis.call("XREVRANGE", KEYS[1], "+", "-", "COUNT", 1)[1]`;

/** For the scripts by which a Redis that is out of memory gets some back. */
const EVEN_IF_FULL = "#!lua flags=allow-oom";

/**
 * ARGV: channel, expected stamp, new position, stamp, time, body. Listeners hear only once the script has ended;
 * publishing comes first so that a user who may not publish stores nothing.
 */
const APPEND = `${LAST_ENTRY}
  if (last and last[1] or "0-0") ~= (ARGV[3] - 1) .. "-0" or (last and last[2][2] or "") ~= ARGV[2] then return 0 end
  redis.call("PUBLISH", ARGV[1], ARGV[4])
  redis.call("XADD", KEYS[1], ARGV[3] .. "-0", "stamp", ARGV[4], "time", ARGV[5], "body", ARGV[6])`;

/** KEYS: log. */
const appendEntry = `${APPEND}
  return 1`;

/** KEYS: log, index, the owner's log, the owner's set. ARGV: as above, then the stream, then its score. */
const beginStream = `
  if KEYS[3] and redis.call("EXISTS", KEYS[3]) == 0 then return 0 end
  ${APPEND}
  redis.call("ZADD", KEYS[2], ARGV[8], ARGV[7])
  if KEYS[4] then redis.call("SADD", KEYS[4], ARGV[7]) end
  return 1`;

/** KEYS: index, the owner's log, the owner's set. ARGV: the stream. */
const adoptStream = `${EVEN_IF_FULL}
  if redis.call("EXISTS", KEYS[2]) == 0 then return 0 end
  redis.call("SADD", KEYS[3], ARGV[1])
  return redis.call("ZADD", KEYS[1], "XX", "+inf", ARGV[1])`;

/** KEYS: log, index, notes, its set of owned streams, the removed owners. ARGV: channel, cut-off time, the stream. */
const removeIfOlder = `${EVEN_IF_FULL}
  ${LAST_ENTRY}
  if last and (tonumber(last[2][4]) or 0) >= tonumber(ARGV[2]) then
    redis.call("ZADD", KEYS[2], "XX", last[2][4], ARGV[3])
    return 0
  end
  redis.call("PUBLISH", ARGV[1], "")
  redis.call("UNLINK", KEYS[1], KEYS[3])
  redis.call("ZREM", KEYS[2], ARGV[3])
  if redis.call("EXISTS", KEYS[4]) == 1 then redis.call("SADD", KEYS[5], ARGV[3]) end
  return 1`;

/** KEYS: notes, and the log that must exist. ARGV: name, body. */
const saveNote = `
  if KEYS[2] and redis.call("EXISTS", KEYS[2]) == 0 then return 0 end
  return redis.call("HSET", KEYS[1], ARGV[1], ARGV[2])`;

/** KEYS: format. ARGV: version. Never lowers it. */
const raiseFormat = `${EVEN_IF_FULL}
  if tonumber(redis.call("GET", KEYS[1]) or 0) < tonumber(ARGV[1]) then redis.call("SET", KEYS[1], ARGV[1]) end
  return 1`;

/** KEYS: presence. ARGV: server, note, lifetime in seconds. Goes by Redis's clock, since the servers' may differ. */
const sharePresence = `
  local now = tonumber(redis.call("TIME")[1])
  if ARGV[2] == "" then
    redis.call("HDEL", KEYS[1], ARGV[1])
  else
    redis.call("HSET", KEYS[1], ARGV[1], (now + ARGV[3]) .. " " .. ARGV[2])
    redis.call("EXPIRE", KEYS[1], ARGV[3])
  end
  local all, notes = redis.call("HGETALL", KEYS[1]), {}
  for i = 1, #all, 2 do
    local expiry, note = string.match(all[i + 1], "^(%d+) (.*)$")
    if tonumber(expiry) < now then
      redis.call("HDEL", KEYS[1], all[i])
    elseif all[i] ~= ARGV[1] then
      table.insert(notes, note)
    end
  end
  return notes`;

/** Each takes the number of its keys first. */
export const SCRIPTS = Object.fromEntries(
  Object.entries({
    appendEntry,
    beginStream,
    adoptStream,
    removeIfOlder,
    saveNote,
    raiseFormat,
    sharePresence,
  }).map(([name, lua]) => [name, { lua }]),
);

type Script<Result> = (keys: number, ...values: (string | number)[]) => Promise<Result>;

export interface Scripts {
  appendEntry: Script<0 | 1>;
  beginStream: Script<0 | 1>;
  adoptStream: Script<number>;
  removeIfOlder: Script<0 | 1>;
  saveNote: Script<number>;
  raiseFormat: Script<1>;
  sharePresence: Script<string[]>;
}
