import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { startClass } from "../../support/classroom.ts";
import { reportOf, SWAPPED, sendTo } from "../../support/lab.ts";
import { startLesson } from "../../support/lesson.ts";
import { programCommand } from "../../support/programs.ts";
import { tableOf, timedClass } from "../../support/record.ts";
import { runCli, serve } from "../../support/server.ts";

const ASTRAY = reportOf({ "Hits and misses": SWAPPED, Winning: SWAPPED });
const LATE_WIN = reportOf({ "Winning with the last shot": "ammunition checked before victory" });
const BROKEN = reportOf({}, { compiled: false });

async function labOf(count, fields = {}) {
  const lab = await timedClass({ askNumber: true });
  const join = async (number) => {
    const seat = await lab.room.join({ number });
    const path = new URL((await seat.me()).sendTo).pathname;
    return { ...seat, path, send: (report) => sendTo(lab.server.url + path, report) };
  };
  const students = [];
  while (students.length < count) students.push(await join(`s${students.length}`));
  expect(
    await lab.room.host("POST", "/rounds", { mode: "lab", kind: "battleship", ...fields }),
  ).toMatchObject({
    status: 201,
    body: { state: "lab", round: { mode: "lab" } },
  });
  return Object.assign(lab, { students, join, tally: async () => (await lab.room.host("GET", "/lab")).body });
}

test("the tally goes by each student's latest run that compiled, through a restart", async () => {
  const lab = await labOf(4);
  const [ann, bob, cy] = lab.students;
  for (const [student, report] of [
    [ann, LATE_WIN],
    [ann, ASTRAY],
    [bob, ASTRAY],
    [cy, LATE_WIN],
  ])
    await student.send(report);
  const since = lab.now();
  lab.wait(600);
  await bob.send(ASTRAY);
  await bob.send(BROKEN);
  await lab.restart();

  const { students, ...tally } = await lab.tally();
  expect(students.map(({ runs, score }) => [runs, score?.points])).toEqual([
    [2, 90],
    [3, 90],
    [1, 97],
    [0, undefined],
  ]);
  expect(students[1]).toMatchObject({
    id: bob.id,
    name: bob.name,
    broken: true,
    stuck: { check: "Hits and misses", since },
  });
  expect(tally.mistakes).toEqual([
    { mistake: SWAPPED, students: 2 },
    { mistake: "ammunition checked before victory", students: 1 },
  ]);
  expect(tally.checks).toContainEqual({ name: "Winning", passed: 1, failed: 2 });
  expect((await lab.room.as(undefined)("GET", "/lab")).body).toEqual(tally);
  expect((await lab.room.seatOf(cy).call("GET", "/lab")).body).toEqual(tally);
  expect((await lab.me(ann)).lab.mend).toMatchObject({
    check: "Hits and misses",
    advice: expect.stringContaining("first number"),
  });
  expect(await tableOf(lab.room, "marks.csv")).toMatchObject(Array(4).fill({ asked: "0", races: "0" }));
});

test("a student's seats count once, show each other nothing, and go when the student does", async () => {
  const lab = await labOf(1);
  const [first] = lab.students;
  await first.send(ASTRAY);
  const second = await lab.join("s0");
  expect((await second.me()).lab).toEqual({ runs: 0, score: null });
  lab.wait(1);
  await second.send(LATE_WIN);
  expect(await lab.tally()).toMatchObject({ judged: 1, students: [{ runs: 2, score: { points: 97 } }] });
  await lab.room.host("POST", "/lab/show", { mistake: "ammunition checked before victory" });
  for (const { id } of [first, second]) await lab.room.host("DELETE", `/students/${id}`);
  expect(await lab.tally()).toMatchObject({ judged: 0, students: [], mistakes: [] });
});

test("an example is played by the server, stays while it is mended, and goes with its sender", async () => {
  const lab = await labOf(1);
  const [ann] = lab.students;
  const show = (mistake) => lab.room.host("POST", "/lab/show", { mistake });
  expect((await show(SWAPPED)).status).toBe(404);
  await ann.send(ASTRAY);
  expect((await show(SWAPPED)).status).toBe(200);
  await ann.send(reportOf());
  const { shown } = (await lab.room.view()).lab;
  expect(shown).toMatchObject({ mistake: SWAPPED, game: { inputs: ["1 2"], message: "MISS!" } });
  expect([shown.game.expected[1], shown.game.actual[2], JSON.stringify(shown).includes(ann.id)]).toEqual([
    "~~M~~~~",
    "~M~~~~~",
    false,
  ]);
  await lab.room.host("DELETE", `/students/${ann.id}`);
  expect((await lab.room.view()).lab.shown).toBeUndefined();
});

test("a lab about one part scores that part alone", async () => {
  const lab = await labOf(1, { part: 1 });
  await lab.students[0].send(ASTRAY);
  expect(await lab.tally()).toMatchObject({
    finished: 1,
    mistakes: [],
    students: [{ score: { points: 34, of: 34 } }],
  });
});

describe("a result is refused by name, and stores nothing", () => {
  const example = (changes) => ({ ...ASTRAY, examples: [{ ...ASTRAY.examples[0], ...changes }] });
  test.each([
    ["that is no JSON", "{", 400, /cannot be read|JSON/],
    ["with no checks", { kind: "battleship" }, 400, /compiled/],
    ["for another game", { ...ASTRAY, kind: "pirates" }, 400, /about Battleship.*for Pirates/],
    ["that is too large", { ...ASTRAY, source: "x".repeat(40_000) }, 413, /32 KiB/],
    [
      "with a check of its own",
      { ...ASTRAY, checks: [{ name: "Hello room", of: 1, result: "passed" }] },
      400,
      /a check/,
    ],
    ["with a mistake of its own", reportOf({ Winning: "Hello room" }), 400, /a mistake/],
    ["with words for an entry", example({ inputs: ["Hello room"] }), 400, /an example/],
    ["with words on a board", example({ actual: Array(5).fill("HELLO~~") }), 400, /an example/],
  ])("%s", async (_, report, status, words) => {
    const lab = await labOf(1);
    const before = await lab.room.view();
    expect(await lab.students[0].send(report)).toMatchObject({
      status,
      error: { message: expect.stringMatching(words) },
    });
    expect(await lab.room.view()).toEqual(before);
  });

  test("too often, from a removed seat, with a wrong secret, or after the end", async () => {
    const lab = await labOf(3);
    const [ann, bob, cy] = lab.students;
    const answers = await Promise.all(Array.from({ length: 60 }, () => ann.send(ASTRAY)));
    expect(answers.findLast(({ status }) => status === 429).error.message).toMatch(/too often.*25 at once/);
    await lab.room.host("DELETE", `/students/${bob.id}`);
    expect((await bob.send(ASTRAY)).error.message).toContain("removed");
    expect((await sendTo(`${lab.server.url}${cy.path}x`, ASTRAY)).status).toBe(403);
    expect((await lab.room.as(cy.path.split("/").at(-1))("GET", "/me")).status).toBe(403);
    expect(cy.path).not.toContain(cy.token);
    await lab.room.host("POST", "/round/end");
    expect(await cy.send(ASTRAY)).toMatchObject({ status: 409, error: { message: "The lab has ended." } });
  });
});

test("a lesson starts a lab, and Back does not end it", async () => {
  const text =
    "title: T\nsteps:\n  - say: First\n  - start: { kind: pirates, mode: lab, part: 3, rules: { sharkAtIce: dies } }\n";
  const lesson = await startLesson(await serve(), { text });
  const ann = await lesson.join();
  expect(await lesson.next(2)).toMatchObject({
    state: "lab",
    round: { mode: "lab", part: 3, rules: { sharkAtIce: "dies" } },
  });
  await lesson.back();
  expect((await ann.call("GET", "")).body.state).toBe("lab");
  expect((await lesson.next()).round.number).toBe(1);
  const wrong = await lesson.host("PUT", "/lesson", { text: text.replace("part: 3", "part: 9") });
  expect(wrong.body.error).toMatchObject({ line: 4, message: expect.stringContaining("no part 9") });
});

describe.skipIf(lacks("c", "cpp"))("crowsnest test --send", () => {
  test.each([
    ["battleship.c", "x-for-hit", "a wrong map"],
    ["battleship.c", "tires", "a wrong count of shots"],
    ["battleship.c", "atoi", "words not checked before they are used as numbers"],
    ["battleship.c", "fixed-file", "a fixed file name"],
    ["battleship.c", "no-validation", "the map file not checked"],
    ["pirates.cpp", "in-place dies", "sharks moved in place"],
  ])("takes %s (%s) to the projector", async (file, switches, mistake) => {
    const [room, kind] = [await startClass(await serve()), file.split(".")[0]];
    const ann = await room.join();
    await room.host("POST", "/rounds", { mode: "lab", kind });
    const run = await runCli([
      "test",
      kind,
      "--json",
      "--send",
      (await ann.me()).sendTo,
      "--",
      ...programCommand(file, switches),
    ]);
    expect(run.stderr).toBe("The result was sent to the lab.\n");
    expect((await ann.me()).lab).toMatchObject({ score: JSON.parse(run.stdout).score, mend: { mistake } });
    expect((await room.host("POST", "/lab/show", { mistake })).body.lab.shown.mistake).toBe(mistake);
  });

  test("gives the whole report, and one line more, when no server answers", async () => {
    const server = await serve();
    await server.stop();
    const test = (...flags) =>
      runCli(["test", "battleship", "--part", "1", ...flags, "--", ...programCommand("battleship.c")]);
    const [plain, sending] = [await test(), await test("--send", `${server.url}/secret`)];
    expect(sending).toEqual({
      ...plain,
      stdout: `${plain.stdout}The result was not sent: no Crowsnest server answers at ${server.url}.\n`,
    });
  });
});
