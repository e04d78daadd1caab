import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { copyLog } from "../../../server/log/copy.ts";
import { START } from "../../../server/log/log.ts";
import { afterTest } from "../../support/server.ts";
import { STORES } from "../../support/stores.ts";

const entry = (stamp, time = 1) => ({ stamp, time, body: JSON.stringify([stamp]) });
const head = (position, stamp) => ({ position, stamp });

async function closing(opening) {
  const log = await opening;
  afterTest(() => log.close());
  return log;
}

async function fill(log, stream, entries) {
  const appends = entries.map((each, n) =>
    log.append(stream, n ? head(n, entries[n - 1].stamp) : START, each),
  );
  expect(await Promise.all(appends)).not.toContain(false);
}

for (const [name, makeStore] of Object.entries(STORES)) {
  describe.skipIf(name === "redis" && lacks("redis"))(`the log on ${name}`, () => {
    const open = async () => closing((await makeStore())());

    test("reads back what was appended, from any head, after reopening", async () => {
      const reopen = await makeStore();
      const first = await reopen();
      const entries = [
        entry("a"),
        { stamp: "b", time: 1.8e12, body: JSON.stringify(["é🦈\0\ud800'\""]) },
        entry("c"),
      ];
      await fill(first, "game:x", entries);
      await first.close();

      const log = await closing(reopen());
      expect(await log.read("game:x", START)).toEqual(entries);
      expect(await log.read("game:x", head(1, "a"))).toEqual(entries.slice(1));
      expect(await log.read("game:x", head(3, "c"))).toEqual([]);
      expect(await log.read("game:other", START)).toEqual([]);
      expect(await log.healthy()).toBe(true);
    });

    test("of appends raced for one position, exactly one wins", async () => {
      const log = await open();
      for (const position of [0, 1]) {
        const after = position ? head(1, (await log.read("game:x", START))[0].stamp) : START;
        const won = await Promise.all(
          [..."abcde"].map((stamp) => log.append("game:x", after, entry(stamp + position))),
        );
        expect(won.filter(Boolean)).toHaveLength(1);
      }
      expect(await log.read("game:x", START)).toHaveLength(2);
    });

    test("knows a head that it does not hold", async () => {
      const log = await open();
      await fill(log, "game:x", [entry("a"), entry("b")]);
      for (const stranger of [head(2, "z"), head(3, "b"), head(1, "b")]) {
        expect(await log.read("game:x", stranger)).toBeNull();
        expect(await log.append("game:x", stranger, entry("n"))).toBe(false);
      }
    });

    test("reads a long stream whole", async () => {
      const log = await open();
      const entries = Array.from({ length: 4100 }, (_, n) => entry(`s${n}`));
      const source = await closing((await STORES.sqlite())());
      await fill(source, "game:x", entries);
      await copyLog(source, log);
      expect(await log.read("game:x", START)).toEqual(entries);
    });

    test("lists, counts and removes, and a removed stream takes no more", async () => {
      const log = await open();
      for (const stream of ["game:x", "game:y", "class:Z"]) await fill(log, stream, [entry("a")]);
      await log.remove("game:x");
      expect([await log.list("game"), await log.list("class"), await log.count("game")]).toEqual([
        ["game:y"],
        ["class:Z"],
        1,
      ]);
      expect(await log.read("game:x", head(1, "a"))).toBeNull();
      expect(await log.append("game:x", head(1, "a"), entry("b"))).toBe(false);
    });

    test("retention goes by a stream's last append", async () => {
      const log = await open();
      await fill(log, "game:old", [entry("a", 10), entry("b", 99)]);
      await fill(log, "class:OLD", [entry("a", 10)]);
      await fill(log, "game:revived", [entry("a", 10), entry("b", 100)]);
      expect((await log.removeOlderThan(100)).sort()).toEqual(["class:OLD", "game:old"]);
      expect(await log.read("game:old", START)).toEqual([]);
      expect(await log.removeOlderThan(100)).toEqual([]);
      expect(await log.removeOlderThan(101)).toEqual(["game:revived"]);
    });

    test("a copy carries on where it stopped, and leaves another history alone", async () => {
      const [source, log] = [await closing((await STORES.sqlite())()), await open()];
      for (const stream of ["game:half", "game:other", "class:NEW"])
        await fill(source, stream, [entry("a"), entry("b")]);
      await fill(log, "game:half", [entry("a")]);
      await fill(log, "game:other", [entry("z")]);
      expect(await copyLog(source, log)).toEqual({ games: 1, classes: 1, conflicts: ["game:other"] });
      expect(await log.read("game:half", START)).toEqual([entry("a"), entry("b")]);
      expect(await log.read("game:other", START)).toEqual([entry("z")]);
    });
  });
}
