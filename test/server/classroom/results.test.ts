import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { progressText } from "../../../client/classroom/words.ts";
import { SHIPS, tableOf, timedClass, WATER } from "../../support/record.ts";

const MARK_COLUMNS = [
  ...["student", "number", "asked", "answered", "right", "races", "races won"],
  ...["questions", "questions answered", "races played", "conflicts"],
];

test("four wrong answers are not the same as none, and a late joiner was asked less", async () => {
  const lab = await timedClass();
  const [wrong] = [await lab.room.join(), await lab.room.join()];
  await lab.room.round("demo");
  for (const input of WATER.slice(0, 3)) await lab.ask(input, [wrong, "hit"]);
  const late = await lab.room.join();
  await lab.ask(WATER[3], [wrong, "hit"], [late, "miss"]);
  const { ballot } = (await lab.room.host("POST", "/ballot", { input: "1 1" })).body;
  await lab.vote(late, ballot.id, "miss");
  await lab.room.round("crowd", { voteSeconds: null });
  const turn = (await lab.room.view()).ballot.id;
  await lab.vote(wrong, turn, "1 1");
  await lab.room.host("POST", "/ballot/close", { ballot: turn });

  expect(await lab.columns("results.csv", "game", "asked", "answered", "predictions right")).toEqual(
    ["5,4,0", "5,0,0", "2,2,2", "1,1,", "1,0,", "1,0,"].map((counts) => `battleship,${counts}`),
  );
  expect(await lab.columns("marks.csv", "asked", "answered", "right")).toEqual(["6,5,0", "6,0,0", "3,2,2"]);
});

test("a question that is revealed, taken back and asked again counts once", async () => {
  const lab = await timedClass();
  const student = await lab.room.join();
  await lab.room.round("demo");
  await lab.ask("2 0", [student, "hit"]);
  await lab.sequel("branch", { seq: 2 });
  await lab.ask("2 0", [student, "hit"]);
  expect(await lab.columns("marks.csv", "asked", "answered", "right")).toEqual(["1,1,1"]);
});

test("seats with one number are one row of marks, in which nothing counts twice", async () => {
  const lab = await timedClass({ askNumber: true, typedNames: true });
  const first = await lab.room.join({ name: "José", number: "s1" });
  await lab.room.round("demo");
  await lab.ask("0 0", [first, "miss"]);
  const second = await lab.room.join({ name: "José", number: "S1" });
  await lab.ask("0 1", [first, "miss"], [second, "miss"]);
  await lab.ask("0 2", [second, "hit"]);
  await lab.ask("0 3");
  await lab.room.round("race", { shuffle: false });
  for (const seat of [first, second]) await lab.race(seat, ...SHIPS);
  expect((await lab.room.host("GET", "/marks.csv")).body).toBe(
    `\ufeff${MARK_COLUMNS.join()}\r\nJosé,s1,4,3,2,1,1,4,3,1,2\r\n`,
  );
});

test("the workbook has both tables, with names and student numbers as text", async () => {
  const lab = await timedClass({ askNumber: true, typedNames: true });
  const winner = await lab.room.join({ name: "=1+1", number: "00412345" });
  await lab.room.join({ name: "<Zoë> & co", number: "12E3" });
  await lab.room.round("race", { shuffle: false });
  await lab.race(winner, ...SHIPS);
  const response = await fetch(`${lab.server.url}/api/classes/${lab.room.code}/results.xlsx`, {
    headers: { authorization: `Bearer ${lab.room.token}` },
  });
  expect(response.headers.get("content-type")).toContain("spreadsheetml.sheet");
  const [results, marks] = await readWorkbook(Buffer.from(await response.arrayBuffer()));
  expect(marks).toEqual({
    sheet: "Marks",
    data: [
      MARK_COLUMNS,
      ["=1+1", "00412345", 0, 0, 0, 1, 1, 0, 0, 1, 0],
      ["<Zoë> & co", "12E3", 0, 0, 0, 1, 0, 0, 0, 0, 0],
    ],
  });
  const [row] = await tableOf(lab.room);
  expect(results.data.slice(0, 2)).toEqual([
    Object.keys(row),
    ["=1+1", "00412345", 1, "race", "won", 4, 0, null, row["replay link"], "battleship", 1, 0, 0],
  ]);
});

test("a class with nobody in it exports its headings", async () => {
  const { room } = await timedClass();
  expect((await room.host("GET", "/marks.csv")).body).toBe(`\ufeff${MARK_COLUMNS.join()}\r\n`);
  expect((await room.host("GET", "/results.xlsx")).status).toBe(200);
});

describe("a round's result", () => {
  test.each([
    ["demo", "again", {}],
    ["crowd", "branch", { seq: 3 }],
  ])("in a %s is its win, after %s too, and the host can open each game", async (mode, path, body) => {
    const lab = await timedClass();
    await lab.room.join();
    await lab.room.round(mode, { shuffle: false });
    const won = (await lab.roomGame()).id;
    await lab.enter(...SHIPS);
    const next = await lab.sequel(path, body);
    expect(await lab.columns("results.csv", "outcome", "moves", "replay link")).toEqual([
      `won,4,http://crowsnest.test/watch/${won}`,
    ]);
    expect((await lab.room.host("GET", "/rounds/1")).body).toMatchObject({
      result: won,
      games: [{ game: won, progress: { state: "won" } }, { game: next }],
    });
  });

  test("is its last game while none has finished", async () => {
    const lab = await timedClass();
    await lab.room.join();
    await lab.room.round("demo");
    await lab.enter("0 0", "0 1");
    await lab.sequel("again");
    await lab.enter("0 0");
    expect(await lab.columns("results.csv", "outcome", "moves")).toEqual(["unfinished,1"]);
  });

  test("is not given to whoever joined after the game had ended", async () => {
    const lab = await timedClass();
    await lab.room.join();
    await lab.room.round("demo");
    await lab.enter(...SHIPS);
    lab.wait(1);
    const [, keen] = [await lab.room.join(), await lab.room.join()];
    expect(await lab.columns("results.csv", "outcome")).toEqual(["won", "absent", "absent"]);
    await lab.sequel("again");
    await lab.ask("0 0", [keen, "miss"]);
    expect(await lab.columns("results.csv", "outcome")).toEqual(["won", "absent", "unfinished"]);
  });
});

test("an ended race keeps its size and its standings, whoever joins and whatever follows", async () => {
  const lab = await timedClass();
  const [idle, winner] = [await lab.room.join(), await lab.room.join()];
  await lab.room.round("race", { shuffle: false });
  await lab.race(winner, ...SHIPS);
  await lab.room.host("POST", "/round/end");
  await lab.room.join();
  expect(await lab.me(winner)).toMatchObject({ rank: 1, race: { racers: 2, winners: 1 } });
  await lab.room.round("demo");
  expect((await lab.room.host("GET", "/rounds/1")).body.standings).toMatchObject([
    { id: winner.id, place: 1 },
    { id: idle.id, place: null },
  ]);
  expect((await lab.columns("results.csv", "outcome")).slice(0, 3)).toEqual(["unfinished", "won", "absent"]);
  expect((await lab.room.host("GET", "/rounds/3")).status).toBe(404);
});

test.each([
  [59.4, "59", "0:59"],
  [59.6, "60", "1:00"],
])("%d seconds are the same on the screens and in the export", async (seconds, exported, shown) => {
  const lab = await timedClass();
  const student = await lab.room.join();
  await lab.room.round("race", { shuffle: false });
  lab.wait(seconds);
  await lab.race(student, ...SHIPS);
  const [{ progress }] = (await lab.room.host("GET", "/rounds/1")).body.standings;
  expect(progressText("battleship", progress)).toBe(`Won in 4 · ${shown}`);
  expect(await lab.columns("results.csv", "time")).toEqual([exported]);
});

test("an export leaves earlier rounds' games out of memory", async () => {
  const lab = await timedClass();
  await Promise.all([1, 2, 3].map(() => lab.room.join()));
  for (const mode of ["race", "race", "demo"]) await lab.room.round(mode);
  await lab.restart();
  expect(await tableOf(lab.room)).toHaveLength(9);
  expect((await lab.server.api("GET", "/metrics")).body).toMatch(/games\{state="playing"\} 1$/m);
});
