import { pino } from "pino";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { classOn, startClass } from "../../support/classroom.ts";
import { newGame, play, serve, tempFolder } from "../../support/server.ts";
import { STORES } from "../../support/stores.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** A site whose clock the test sets. `start` gives a server on its store. */
async function siteOn(name) {
  const open = await STORES[name]();
  const site = { now: Date.UTC(2030, 0, 1), said: [] };
  const logger = pino({ level: "info" }, { write: (line) => site.said.push(JSON.parse(line)) });
  site.start = async () =>
    serve({ log: await open(), logger, now: () => site.now, limits: { retentionDays: 180 } });
  site.pass = async (server, days) => {
    for (let day = 0; day < days; day += 10) {
      site.now += 10 * DAY;
      await server.app.retention.sweep();
    }
  };
  return site;
}

test("by default, a class is still there after years", async () => {
  let now = Date.UTC(2030, 0, 1);
  const server = await serve({ now: () => now });
  const room = await startClass(server);
  await room.join();
  await room.round("race");
  const marks = (await room.host("GET", "/marks.csv")).body;
  for (let day = 0; day < 1000; day += 25) {
    now += 25 * DAY;
    await server.app.retention.sweep();
  }
  expect(await room.host("GET", "/marks.csv")).toMatchObject({ status: 200, body: marks });
});

for (const name of Object.keys(STORES)) {
  describe.skipIf(name === "redis" && lacks("redis"))(`on ${name}`, () => {
    test("a class's games live as long as it does, and go with it", async () => {
      const site = await siteOn(name);
      const server = await site.start();
      const room = await startClass(server);
      const student = await room.join();
      await room.round("race");
      await play(server, { id: (await student.me()).game, token: student.token }, "0 0");
      await newGame(server);
      await site.pass(server, 100);
      await room.round("demo");
      await site.pass(server, 100);
      expect(await server.log.count("game")).toBe(2);
      expect((await room.host("GET", "/results.csv")).body).toContain(",1,race,unfinished,1,");

      await site.pass(server, 90);
      expect([await server.log.count("class"), await server.log.count("game")]).toEqual([0, 0]);
      expect(site.said.filter(({ level }) => level === 40)).toMatchObject([
        { msg: "retention sweep", games: 1, classes: 0 },
        { msg: "retention sweep", games: 0, classes: 1 },
      ]);
    });

    test("games that no round names go with their class, and none is made for a deleted one", async () => {
      const server = await (await siteOn(name)).start();
      const room = await startClass(server);
      const unseated = () =>
        server.app.games.create(
          "battleship",
          { map: { rows: ["B"] } },
          { tokenHash: null, class: { code: room.code, round: 1 } },
        );
      await unseated();
      expect(await server.log.count("game")).toBe(1);
      await room.host("DELETE", "");
      await unseated();
      expect(await server.log.count("game")).toBe(0);
    });

    test("starts with the clock a year ahead erase nothing, and say so", async () => {
      const site = await siteOn(name);
      const today = site.now;
      for (const ahead of [0, 365 * DAY, 365 * DAY + HOUR, DAY, 365 * DAY + DAY]) {
        site.now = today + ahead;
        const server = await site.start();
        await newGame(server);
        await server.stop();
      }
      expect(await (await site.start()).log.count("game")).toBe(5);
      expect(site.said.map(({ msg }) => msg)).toContain(
        "the clock has jumped from 2030-01-01 to 2031-01-01, so retention is held back until 2031-01-08",
      );
    });

    test("a jump that lasts a week is believed", async () => {
      const site = await siteOn(name);
      const server = await site.start();
      await newGame(server);
      const left = [];
      for (const days of [365, 6, 1]) {
        site.now += days * DAY;
        await server.app.retention.sweep();
        left.push(await server.log.count("game"));
      }
      expect(left).toEqual([1, 1, 0]);
    });
  });
}

describe("with the clock set back an hour", () => {
  test.each(["while the server runs", "between two starts"])(
    "%s, a vote keeps its length and no time is negative",
    async (when) => {
      const data = tempFolder();
      let slip = 0;
      const now = () => Date.now() - slip;
      let server = await serve({ data, now });
      const game = await newGame(server);
      const { time } = (await play(server, game, "0 0")).body;
      let room = await startClass(server);
      const student = await room.join();
      await room.round("crowd", { voteSeconds: 2 });
      await student.vote((await room.view()).ballot.id, "0 0");
      if (when === "between two starts") await server.stop();
      slip = HOUR;
      if (when === "between two starts") server = await serve({ data, now });
      room = classOn(server, room.code, room.token);
      await expect.poll(async () => (await room.view()).result?.entry).toBe("0 0");
      expect((await play(server, game, "0 1")).body.time).toBeGreaterThanOrEqual(time);
    },
  );
});
