import { describe, expect, test, vi } from "vitest";
import { stuckOf } from "../../../client/classroom/standings.ts";
import { finishText } from "../../../client/classroom/words.ts";
import { lacks } from "../../../scripts/programs.ts";
import { FACTS } from "../../../shared/games/index.ts";
import { startClass } from "../../support/classroom.ts";
import { SHIPS, timedClass, WATER } from "../../support/record.ts";
import { afterTest } from "../../support/server.ts";
import { twoServers } from "../../support/stores.ts";

test("frozen time is not playing time, and makes nobody stuck", async () => {
  const lab = await timedClass();
  const [quick, slow] = [await lab.room.join(), await lab.room.join()];
  await lab.room.round("race", { shuffle: false });
  lab.wait(10);
  await lab.room.host("PATCH", "", { frozen: true });
  lab.wait(30);
  await lab.room.host("PATCH", "", { frozen: true });
  await lab.restart(60);
  await lab.room.host("PATCH", "", { frozen: false });
  lab.wait(5);
  await lab.race(quick, ...SHIPS);
  expect(await lab.columns("results.csv", "time")).toEqual(["15", "0"]);

  const host = await lab.room.screen(lab.room.token);
  const stuck = () => host.rows().map((row) => row.stuck);
  await expect.poll(stuck).toEqual([undefined, undefined]);
  lab.wait(31);
  await lab.room.host("PATCH", `/students/${slow.id}`, { name: "Slow" });
  await expect.poll(stuck).toEqual([undefined, "idle"]);
});

test("of winners with equal moves, the first to finish is first", async () => {
  const lab = await timedClass();
  const early = await lab.room.join();
  await lab.room.round("race", { shuffle: false });
  lab.wait(60);
  const late = await lab.room.join();
  await lab.me(late);
  await lab.race(early, ...SHIPS);
  lab.wait(5);
  await lab.race(late, ...SHIPS);
  await lab.room.host("POST", "/round/end");
  expect(await lab.columns("results.csv", "time", "place")).toEqual(["60,1", "5,2"]);
  expect([finishText(await lab.me(early)), finishText(await lab.me(late))]).toEqual([
    "You came 1st of 2.",
    "You came 2nd of 2.",
  ]);
});

test("where nobody won, nobody came 1st", async () => {
  const lab = await timedClass();
  const [near, far] = [await lab.room.join(), await lab.room.join()];
  await lab.room.round("race", { shuffle: false });
  await lab.race(near, "2 0");
  await lab.race(far, "0 0");
  await lab.room.host("POST", "/round/end");
  expect(await lab.columns("results.csv", "place")).toEqual(["2", "3"]);
  expect((await lab.me(near)).rank).toBe(2);
  expect(finishText(await lab.me(near))).toBe("The race is over, and nobody won.");
});

test("an ended race is ranked once, however many reconnect, and again when someone is removed", async () => {
  const lab = await timedClass();
  const [winner, ...rest] = await Promise.all([1, 2, 3, 4].map(() => lab.room.join()));
  await lab.room.round("race", { shuffle: false });
  await lab.race(winner, ...SHIPS);
  await lab.race(rest[0], "0 0", ...SHIPS);
  for (const seat of rest.slice(1)) await lab.race(seat, "0 0");
  await lab.room.host("POST", "/round/end");
  await lab.me(winner);
  const ranked = vi.spyOn(FACTS.battleship, "compare");
  afterTest(() => ranked.mockRestore());
  for (const { token } of rest) await (await lab.room.screen(token)).find({ type: "seat" });
  expect(ranked).not.toHaveBeenCalled();
  await lab.room.host("DELETE", `/students/${winner.id}`);
  expect(await lab.me(rest[0])).toMatchObject({ rank: 1, race: { racers: 3 } });
  expect(ranked).toHaveBeenCalled();
});

describe("a loser's ships", () => {
  async function lostRace(shuffle) {
    const lab = await timedClass();
    const loser = await lab.room.join();
    const map = { text: "2 4\n~~~~\nB~~B\n" };
    const { warning } = (await lab.room.round("race", { map, shuffle, shots: 2 })).body;
    const projector = await lab.room.screen();
    await lab.room.host("PATCH", "/round", { spotlight: loser.id, covered: false });
    const { board } = (await lab.room.host("GET", `/answer?student=${loser.id}`)).body;
    const water = [...board.join("").matchAll(/~/g)].map(({ index }) => `${index >> 2} ${index % 4}`);
    await lab.race(loser, ...water.slice(0, 2));
    await expect.poll(() => projector.rows()[0].progress.state).toBe("lost");
    return { room: lab.room, projector, warning };
  }

  test("stay off the projector until the round ends, if everyone has the same", async () => {
    const { room, projector, warning } = await lostRace(false);
    expect(warning).toContain("their own screen");
    const sent = projector
      .ofType("roster")
      .flatMap(({ rows }) => rows.map((row) => [row.board, row.changes]));
    expect(new Set(JSON.stringify(sent).match(/[~A-Z]/g))).toEqual(new Set("~M"));
    await room.host("POST", "/round/end");
    await expect.poll(() => projector.rows()[0].board).toEqual(["MM~~", "B~~B"]);
  });

  test("are shown at once if they were dealt for that student alone", async () => {
    const { projector, warning } = await lostRace(true);
    expect(warning).toBeUndefined();
    expect(projector.rows()[0].board.join()).toContain("B");
  });
});

describe("a vote that no server was there to take gets its time again", () => {
  test.each([
    ["restart", 16],
    ["restart", 14],
    ["wait", 600],
  ])("after a %s of %i s", async (gap, seconds) => {
    const lab = await timedClass();
    const [early, ...rest] = [await lab.room.join(), await lab.room.join(), await lab.room.join()];
    await lab.room.round("crowd", { shuffle: false });
    const { id } = (await lab.room.view()).ballot;
    await lab.vote(early, id, WATER[0]);
    await lab.room.view();
    await lab[gap](seconds);

    const answers = await Promise.all(rest.map((student) => lab.vote(student, id, SHIPS[0])));
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    expect((await lab.room.view()).ballot).toMatchObject({ id, answers: 3, closesAt: lab.now() + 15_000 });
    lab.wait(15);
    expect((await lab.vote(early, id, WATER[1])).body.error.code).toBe("stale");
    expect((await lab.room.view()).result.entry).toBe(SHIPS[0]);
  });

  test.skipIf(lacks("redis"))("on Redis too, but not when a running server opens the class", async () => {
    const [server, other] = await twoServers();
    const room = await startClass(server);
    const student = await room.join();
    await room.round("crowd", { voteSeconds: 600 });
    await student.vote((await room.view()).ballot.id, "0 0");
    const { closesAt } = (await room.view()).ballot;
    expect((await other.api("GET", `/api/classes/${room.code}`)).body.ballot.closesAt).toBe(closesAt);
    await other.stop();
    await server.restart();
    expect((await room.view()).ballot.closesAt).toBeGreaterThan(closesAt);
  });
});

test("hints last for one race, and those switched on between rounds are for the next", async () => {
  const { room } = await timedClass({ hints: true });
  const hintsInNextRace = async () => {
    await room.round("race");
    return (await room.view()).settings.hints;
  };
  expect([await hintsInNextRace(), await hintsInNextRace()]).toEqual([true, false]);
  await room.host("POST", "/round/end");
  await room.host("PATCH", "", { hints: true });
  expect(await hintsInNextRace()).toBe(true);
  await room.round("demo");
  expect(await hintsInNextRace()).toBe(false);
});

test("the stuck who are present and erring are listed first", () => {
  const rows = [
    { id: "away", online: false, stuck: "idle" },
    { id: "left erring", online: false, stuck: "errors" },
    { id: "fine", online: true },
    { id: "thinking", online: true, stuck: "idle" },
    { id: "erring", online: true, stuck: "errors" },
  ];
  expect(stuckOf(rows).map(({ id }) => id)).toEqual(["erring", "thinking", "left erring", "away"]);
});
