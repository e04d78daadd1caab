// Each script touches only keys under one stream's hash tag. An entry's id is its position, and its fields are
// stamp, time and body, in that order.

const LAST_ENTRY = `local last = redis.call("XREVRANGE", KEYS[1], "+", "-", "COUNT", 1)[1]`;

/** KEYS: log. ARGV: channel, expected stamp, new position, stamp, time, body. */
const append = `${LAST_ENTRY}
  if (last and last[1] or "0-0") ~= (ARGV[3] - 1) .. "-0" or (last and last[2][2] or "") ~= ARGV[2] then return 0 end
  redis.call("XADD", KEYS[1], ARGV[3] .. "-0", "stamp", ARGV[4], "time", ARGV[5], "body", ARGV[6])
  redis.call("PUBLISH", ARGV[1], ARGV[4])
  return 1`;

/** KEYS: log. ARGV: channel, cut-off time. Returns 0 once it is gone, or else when it was last appended to. */
const removeIfOlder = `${LAST_ENTRY}
  if last and tonumber(last[2][4]) >= tonumber(ARGV[2]) then return last[2][4] end
  redis.call("UNLINK", KEYS[1])
  redis.call("PUBLISH", ARGV[1], "")
  return 0`;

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

export const SCRIPTS = {
  appendEntry: { numberOfKeys: 1, lua: append },
  removeIfOlder: { numberOfKeys: 1, lua: removeIfOlder },
  sharePresence: { numberOfKeys: 1, lua: sharePresence },
};

type Arguments = (string | number)[];

export interface Scripts {
  appendEntry(...values: Arguments): Promise<0 | 1>;
  removeIfOlder(...values: Arguments): Promise<0 | string>;
  sharePresence(...values: Arguments): Promise<string[]>;
}
