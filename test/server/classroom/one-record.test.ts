import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { packed } from "../../../server/base/tables.ts";
import { workbook } from "../../../server/workers/workbook.ts";
import { classOn, startClass } from "../../support/classroom.ts";
import { SHIPS, timedClass, WATER } from "../../support/record.ts";
import { serve } from "../../support/server.ts";

const NUMBERED = { askNumber: true, typedNames: true };
const WEEK_SECONDS = 7 * 86_400;

async function workbookOf({ server, room }) {
  const headers = { authorization: `Bearer ${room.token}` };
  return Buffer.from(
    await (await fetch(`${server.url}/api/classes/${room.code}/results.xlsx`, { headers })).arrayBuffer(),
  );
}

test("nobody takes a classmate's record by changing their number, or sees it by typing that number", async () => {
  const lab = await timedClass(NUMBERED);
  const [thief, ann] = [
    await lab.room.join({ name: "Tom", number: "1" }),
    await lab.room.join({ name: "Ann", number: "2" }),
  ];
  await lab.room.round("demo");
  await lab.ask("2 0", [ann, "hit"]);
  const peeper = await lab.room.join({ number: "2" });
  expect(JSON.stringify([peeper, await peeper.me()])).not.toMatch(/Ann|"predictionsRight":1/);
  await lab.room.host("POST", "/round/end");
  await lab.room.host("PATCH", "", { locked: true });
  expect(await thief.call("PATCH", "/me", { number: "2" })).toMatchObject({
    status: 409,
    body: { error: { code: "number_taken" } },
  });
  expect(await lab.columns("marks.csv", "student", "right")).toEqual(["Tom,0", "Ann,1"]);
  expect((await lab.room.host("PATCH", `/students/${thief.id}`, { number: "2" })).status).toBe(200);
});

test("a second seat is no second guess and no second race, even once the first is removed", async () => {
  const lab = await timedClass(NUMBERED);
  const [first, second] = [
    await lab.room.join({ name: "Ann", number: "1" }),
    await lab.room.join({ name: "Ann", number: "1" }),
  ];
  expect(second.name).toBe("Ann");
  await lab.room.round("demo");
  await lab.ask("2 0", [first, "miss"], [second, "hit"]);
  await lab.ask("4 4", [first, "hit"], [second, "miss"]);
  await lab.room.round("race", { shuffle: false, shots: 4 });
  await lab.race(first, ...WATER);
  await lab.race(second, ...SHIPS);
  expect((await second.me()).overruled).toBe(true);
  const marks = () =>
    lab.columns("marks.csv", "student", "questions", "right", "races played", "races won", "conflicts");
  expect(await marks()).toEqual(["Ann,2,1,1,0,3"]);
  await lab.room.host("DELETE", `/students/${first.id}`);
  expect(await marks()).toEqual(["Ann,2,1,1,0,3"]);
  expect(await lab.columns("results.csv", "mode", "outcome")).toEqual(["demo,unfinished", "race,lost"]);
});

test("a crowd's turns are no questions, and a race that was sat out was not played", async () => {
  const lab = await timedClass();
  const [ann, bob] = [await lab.room.join(), await lab.room.join()];
  await lab.room.round("demo");
  for (const square of SHIPS.slice(0, 2)) await lab.ask(square, [ann, "hit"]);
  await lab.room.round("crowd", { voteSeconds: null });
  const { id } = (await lab.room.view()).ballot;
  await lab.vote(bob, id, "0 0");
  await lab.room.host("POST", "/ballot/close", { ballot: id });
  await lab.room.round("race", { shuffle: false, shots: 4 });
  await lab.race(bob, ...WATER);
  expect(
    await lab.columns("marks.csv", "asked", "questions", "questions answered", "right", "races played"),
  ).toEqual(["3,2,2,2,0", "3,2,0,0,1"]);
});

test("three ships hit in a lost game beat one miss, and a week's wait is no playing time", async () => {
  const lab = await timedClass();
  const [stopped, lost] = [await lab.room.join(), await lab.room.join()];
  await lab.room.round("race", { shuffle: false, shots: 4 });
  lab.wait(30);
  await lab.race(lost, ...SHIPS.slice(0, 3));
  await lab.restart(WEEK_SECONDS);
  await lab.race(lost, "0 0");
  await lab.race(stopped, "0 0");
  expect(await lab.columns("results.csv", "outcome", "place", "time")).toEqual([
    "unfinished,3,0",
    "lost,2,30",
  ]);
});

test("the workbook takes any name or number, and its replay links are links", async () => {
  const lab = await timedClass(NUMBERED);
  for (const word of ["constructor", "toString"]) await lab.room.join({ name: word, number: word });
  await lab.room.round("demo");
  const bytes = await workbookOf(lab);
  const [, marks] = await readWorkbook(bytes);
  expect(marks.data.slice(1).map((row) => row.slice(0, 2).join())).toEqual([
    "constructor,constructor",
    "toString,toString",
  ]);
  const parts = Object.values(unzipSync(bytes))
    .map((part) => strFromU8(part))
    .join();
  const [, id] = /<hyperlinks><hyperlink ref="[A-Z]2" r:id="(\w+)"/.exec(parts);
  expect(parts).toMatch(new RegExp(`Id="${id}" Type="[^"]+/hyperlink" Target="http://crowsnest.test/watch/`));
});

test("an address past Excel's limit of links is plain text, and looks it", async () => {
  const rows = Array.from({ length: 65_531 }, () => ({ replay: "http://crowsnest.test/" }));
  const bytes = await workbook([await packed({ name: "Long", columns: ["replay"], links: "replay", rows })]);
  const sheet = strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"]);
  const look = (cell) => ({
    linked: sheet.includes(`<hyperlink ref="${cell}"`),
    styled: sheet.includes(`<c r="${cell}" s=`),
  });
  expect(look("A65531")).toEqual({ linked: true, styled: true });
  expect(look("A65532")).toEqual({ linked: false, styled: false });
});

test("a rename to a name that is taken is refused, and not called saved", async () => {
  const { room } = await timedClass(NUMBERED);
  await room.join({ name: "Ann", number: "1" });
  const other = await room.join({ name: "Ann", number: "2" });
  expect((await room.host("PATCH", `/students/${other.id}`, { name: "Ann" })).body.error.code).toBe(
    "name_taken",
  );
});

test("a chosen address that no longer reaches the server is neither shown nor exported", async () => {
  const first = await serve();
  const { code, token, host, join, round } = await startClass(first);
  await host("PATCH", "", { baseUrl: first.url });
  await join();
  await round("demo");
  const second = await serve({ data: await first.stop().then(() => first.data) });
  const room = classOn(second, code, token);
  expect(JSON.stringify([await room.view(), (await room.host("GET", "/results.csv")).body])).not.toContain(
    `${first.url}/`,
  );
  expect(await room.view()).toMatchObject({ baseUrl: null, settings: { baseUrl: null } });
});

test("a new class starts with the last one's settings", async () => {
  const lab = await timedClass({ ...NUMBERED, locked: true, title: "Week 1" });
  await lab.restart();
  expect((await (await startClass(lab.server)).view()).settings).toMatchObject({
    ...NUMBERED,
    locked: false,
    title: null,
  });
});
