import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { SqliteLog } from "../../../server/log/sqlite/store.ts";
import { classOn, startClass } from "../../support/classroom.ts";
import { giving, LAST, SHORT_LESSON, startLesson } from "../../support/lesson.ts";
import { skipIfQuick } from "../../support/quick.ts";
import { startRedis } from "../../support/redis.ts";
import { afterTest, serve, spawnServer, tempFolder } from "../../support/server.ts";

async function expectGivenOnce(lesson) {
  const { host, lesson: place } = await lesson.hostView();
  expect(place).toEqual({ title: "Short", at: LAST, last: LAST, say: "Last caption" });
  const entries = await Promise.all(host.rounds.map(({ game }) => lesson.entriesOf(game)));
  expect(entries).toEqual([["1 1", "1 2", "3 3"], ["e"]]);
  expect((await lesson.host("GET", "/rounds/1")).body.games).toHaveLength(1);
}

describe("Next", () => {
  test("carries out each kind of step, and nothing before it is pressed", async () => {
    const lesson = await startLesson(await serve());
    expect(await lesson.view()).toMatchObject({ round: null, lesson: { at: 0, last: LAST, say: null } });
    expect(await lesson.next()).toMatchObject({
      round: { mode: "demo", kind: "battleship" },
      lesson: { say: "First caption" },
      host: { lesson: { note: "First note", next: { does: "Enter “1 1”" } }, rounds: [{ mapName: "pond" }] },
    });
    expect(await lesson.next()).toMatchObject({ round: { pointer: [1, 1] }, lesson: { say: null } });
    const asked = await lesson.next();
    expect(asked).toMatchObject({
      round: { pointer: null },
      ballot: { entry: "1 2" },
      lesson: { say: "Asking" },
    });
    const ann = await lesson.join();
    await ann.vote(asked.ballot.id, "hit");
    expect(await lesson.next()).toMatchObject({ result: { answer: "hit" }, lesson: { say: "Answered" } });
    expect((await ann.me()).predictionsRight).toBe(1);
    expect(await lesson.next()).toMatchObject({ result: null });
    expect((await lesson.next()).round).toMatchObject({ kind: "pirates", panes: ["array"] });
    expect((await lesson.next()).round.showing).toBe(3);
    expect((await lesson.next()).round.showing).toBe(null);
    await lesson.next();
    await expectGivenOnce(lesson);
  });

  test("is refused unless it names the lesson's place, so a press sent twice acts once", async () => {
    const lesson = await startLesson(await serve());
    for (let at = 0; at < LAST; at++) {
      const answers = await Promise.all([1, 2, 3].map(() => lesson.host("POST", "/lesson/next", { at })));
      expect(answers.map(({ body }) => body.error?.code ?? body.lesson.at).sort()).toEqual([
        at + 1,
        "stale",
        "stale",
      ]);
    }
    await expectGivenOnce(lesson);
  });

  test("starts a crowd and a race, and ends one", async () => {
    const text = `title: Modes
steps:
  - start: { kind: pirates, map: open-water, mode: crowd, rules: { sharkAtIce: dies } }
  - say: Vote
  - start: { kind: battleship, map: good1, mode: race }
  - say: Hurry
  - end: round
`;
    const lesson = await startLesson(await serve(), { text });
    const ann = await lesson.join();
    await ann.vote((await lesson.next()).ballot.id, "e");
    expect(await lesson.next()).toMatchObject({ state: "crowd.voting", ballot: { answers: 1 } });
    expect((await lesson.game()).rules.sharkAtIce).toBe("dies");
    await lesson.next(2);
    const { game } = await ann.me();
    expect(await lesson.back()).toMatchObject({ state: "race", lesson: { at: 3 } });
    expect((await lesson.back()).round).toMatchObject({ number: 1, mode: "crowd" });
    expect((await lesson.next(2)).state).toBe("race");
    expect((await ann.me()).game).toBe(game);
    expect((await lesson.next()).state).toBe("results");
  });
});

describe("Back", () => {
  test("shows each earlier moment, in an earlier round too, and Next then repeats nothing", async () => {
    const lesson = await startLesson(await serve());
    const moment = async ({ round, ballot, result, lesson: { say } }) => ({
      say,
      game: round.game,
      seq: round.showing ?? (await lesson.game()).seq,
      looks: [round.panes, round.pointer, round.endedAt],
      question: [ballot?.id, result?.id],
    });
    const seen = [];
    for (let at = 1; at <= LAST; at++) seen[at] = await moment(await lesson.next());
    for (let at = LAST - 1; at >= 1; at--) expect(await moment(await lesson.back())).toEqual(seen[at]);
    expect((await lesson.back(2)).lesson).toMatchObject({ at: 0, say: null });
    for (let at = 1; at <= LAST; at++) expect(await moment(await lesson.next())).toEqual(seen[at]);
    expect((await lesson.view()).round.showing).toBe(null);
    await expectGivenOnce(lesson);
  });

  test("keeps an open question's answers, and hides a revealed one's", async () => {
    const lesson = await startLesson(await serve());
    const ann = await lesson.join();
    await ann.vote((await lesson.next(3)).ballot.id, "miss");
    expect((await lesson.back()).ballot).toBe(null);
    expect((await lesson.next()).ballot).toMatchObject({ answers: 1 });
    await lesson.next();
    expect(await lesson.back()).toMatchObject({
      result: null,
      ballot: { closed: true, tally: [["miss", 1]] },
    });
  });

  test("lets the host point and choose panes in the earlier round, and leaves the present one alone", async () => {
    const lesson = await startLesson(await serve());
    await lesson.next(6);
    await lesson.back(4);
    const changed = await lesson.host("PATCH", "/round", { pointer: [3, 3], panes: ["file"] });
    expect(changed.body.round).toMatchObject({ number: 1, showing: 3, pointer: [3, 3] });
    expect((await lesson.as(undefined)("GET", "/round/file")).body.text).toMatch(/^4 4/);
    expect((await lesson.host("PATCH", "/round", { pointer: [9, 9] })).status).toBe(400);
    expect((await lesson.jump(6)).round).toMatchObject({ number: 2, pointer: null, panes: ["array"] });
    await lesson.back();
    expect((await lesson.host("PATCH", "/round", { showing: null })).body.round.number).toBe(2);
  });
});

describe("off the script", () => {
  const sequel = (path, body) => async (lesson) =>
    lesson.server.api("POST", `/api/games/${(await lesson.game()).game}/${path}`, {
      token: lesson.token,
      body,
    });
  const WAYS = {
    "a shot": (lesson) => lesson.enter("0 0"),
    "a lost game": (lesson) => lesson.enter("0 0").then(() => lesson.enter("0 1")),
    "a branch": sequel("branch", { seq: 2 }),
    "another map": sequel("again", { map: { name: "good1" } }),
    "another round": (lesson) => lesson.round("race"),
    "the round's end": (lesson) => lesson.host("POST", "/round/end"),
    "a question": (lesson) => lesson.host("POST", "/ballot", { input: "0 0" }),
  };

  describe.each([2, 3, 4])("at press %i", (at) => {
    test.each(Object.keys(WAYS))("Next returns from %s", async (way) => {
      const lesson = await startLesson(await serve());
      await lesson.next(at);
      await WAYS[way](lesson);
      expect((await lesson.view()).lesson).toMatchObject({ at, offScript: true });
      if (way === "a question") expect((await lesson.next()).result).toMatchObject({ answer: "miss" });
      expect((await lesson.next()).lesson.offScript).toBeUndefined();
      if (at < 4) await lesson.next(4 - at);
      const { game, state } = await lesson.game();
      expect([state, await lesson.entriesOf(game)]).toEqual(["won", ["1 1", "1 2", "3 3"]]);
    });
  });

  test("an entry that was turned down, a freeze and a reveal by hand keep the same game", async () => {
    const lesson = await startLesson(await serve());
    const { game } = (await lesson.next(2)).round;
    await lesson.enter("x");
    await lesson.host("PATCH", "", { frozen: true });
    const { ballot, settings } = await lesson.next();
    expect(settings.frozen).toBe(false);
    const revealed = await lesson.host("POST", "/ballot/close", { ballot: ballot.id });
    expect(revealed.body.lesson.offScript).toBeUndefined();
    expect((await lesson.next()).result.id).toBe(ballot.id);
    expect((await lesson.next()).round.game).toBe(game);
    expect(await lesson.entriesOf(game)).toEqual(["1 1", "x", "1 2", "3 3"]);
  });

  test("a question that was revealed by hand and put away is not played again", async () => {
    const lesson = await startLesson(await serve(), {
      text: SHORT_LESSON.replace("ask: 1 2", "ask: x").replace("expect: won", ""),
    });
    const { ballot, round } = await lesson.next(3);
    await lesson.host("POST", "/ballot/close", { ballot: ballot.id });
    await lesson.host("DELETE", "/result");
    await lesson.next();
    expect(await lesson.entriesOf(round.game)).toEqual(["1 1", "x"]);
  });

  test("an entry made while the room looks back brings it to the present", async () => {
    const lesson = await startLesson(await serve());
    await lesson.next(2);
    await lesson.back();
    await lesson.enter("0 0");
    expect((await lesson.view()).round.showing).toBe(null);
  });

  test("a jump plays the skipped entries, and asks nothing on the way", async () => {
    const lesson = await startLesson(await serve());
    const ann = await lesson.join();
    await lesson.jump(5);
    expect((await lesson.game()).state).toBe("won");
    expect((await ann.me()).predictionsAsked).toBe(0);
    await lesson.jump(2);
    expect((await lesson.game()).status).toMatchObject({ shotsLeft: 2, hits: 1 });
    expect((await lesson.next()).ballot.entry).toBe("1 2");
    expect((await lesson.host("POST", "/lesson/jump", { at: 3, to: LAST + 1 })).status).toBe(400);
  });
});

test("whichever write a crash cuts off, each step runs once", { timeout: 120_000 }, async () => {
  skipIfQuick();
  for (let writes = 0, crashed = true; crashed; writes++) {
    const data = tempFolder();
    const log = new SqliteLog(data);
    const server = await serve({ data, log });
    const { code, token, host } = await startLesson(server);
    const append = log.append.bind(log);
    let left = writes;
    log.append = (...parts) => (left-- > 0 ? append(...parts) : Promise.reject(new Error("crashed")));
    for (let at = 0; at < LAST && left >= 0; at++) await host("POST", "/lesson/next", { at });
    crashed = left < 0;
    await server.stop();

    const again = await serve({ data });
    const lesson = giving(again, classOn(again, code, token));
    await lesson.next(LAST - (await lesson.view()).lesson.at);
    await expectGivenOnce(lesson);
    await again.stop();
    if (!crashed) expect(writes).toBeGreaterThan(2 * LAST);
  }
});

test.skipIf(lacks("redis"))("two servers that race every press carry each out once", async () => {
  const redis = await startRedis();
  afterTest(redis.stop);
  const servers = await Promise.all([1, 2].map(() => spawnServer({ args: ["--redis", redis.url] })));
  for (let run = 0; run < 5; run++) {
    const { code, token } = await startLesson(servers[0]);
    const sides = servers.map((server) => giving(server, classOn(server, code, token)));
    await Promise.all(sides.map((side) => side.screen()));
    for (let at = 0; at < LAST; at++) {
      const answers = await Promise.all(sides.map((side) => side.host("POST", "/lesson/next", { at })));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    }
    for (const side of sides) await expectGivenOnce(side);
  }
  const client = new Redis(redis.url);
  afterTest(() => client.disconnect());
  expect(await client.keys("crowsnest:{game:*}:log")).toHaveLength(5 * 2);
});

test("an instructor's own lessons are listed and loaded, with their maps as they were at load", async () => {
  const maps = tempFolder();
  mkdirSync(join(maps, "lessons"));
  writeFileSync(join(maps, "lessons", "week3.yaml"), SHORT_LESSON.replace("pond", "mine"));
  writeFileSync(join(maps, "mine.txt"), "4 4\n~~~~\n~BB~\n~~~~\n~~~B\n");
  const lesson = await startLesson(await spawnServer({ args: ["--maps", maps] }), { name: "week3" });
  expect((await lesson.host("GET", "/lessons")).body.lessons).toMatchObject([
    { name: "week3", title: "Short", private: true },
    { name: "battleship", title: expect.stringMatching(/^Battleship: /) },
    { name: "pirates" },
  ]);
  writeFileSync(join(maps, "mine.txt"), "spoilt");
  await lesson.next(LAST);
  await expectGivenOnce(lesson);
  expect((await lesson.host("PUT", "/lesson", { name: "../mine" })).status).toBe(404);
});

test("with no lesson, the clicker steps through the game and reveals", async () => {
  const server = await serve();
  const demo = giving(server, await startClass(server));
  const step = async (way) => (await demo.host("POST", `/round/${way}`)).body;
  await demo.round("demo");
  await demo.enter("2 0");
  await demo.host("POST", "/ballot", { input: "0 0" });
  const shown = [];
  for (const way of ["back", "back", "next", "next"]) shown.push((await step(way)).round.showing);
  expect(shown).toEqual([2, 1, 2, null]);
  expect((await step("next")).result.answer).toBe("miss");
  expect((await step("next")).round.showing).toBe(null);
});
