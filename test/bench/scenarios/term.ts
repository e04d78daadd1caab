// A term's store as the first release wrote it, and all that is done with one.
import { equal } from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { HOST_TOKEN, tokenOf, writeReleasedTerm } from "../../support/term.ts";
import { cleanUp } from "../harness/clean-up.ts";
import { Client } from "../harness/client.ts";
import { atMost, count, inParallel, timed, under } from "../harness/measure.ts";
import { INSTRUCTOR_KEY, startCrowsnest, tempFolder } from "../harness/servers.ts";

const [FULL, LIGHT] = ["TERM01", "TERM02"];
const HEAP_MB = 256;
const CONNECTING_AT_ONCE = 200;

function megabytesIn(folder) {
  return readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e6;
}

/** A page that stays connected. `until(fits)` resolves with the next message that fits. */
function openPage(server, token) {
  let hear = () => {};
  const client = new Client(server, {
    opened: () => client.send({ type: "join_class", class: FULL, token }),
    // The class is deleted in the end.
    expects: ({ code }) => code === "not_found",
    message: (message) => hear(message),
  });
  return {
    until: (fits) =>
      new Promise((resolve) => {
        hear = (message) => fits(message) && resolve(message);
      }),
  };
}

/** `FULL` votes ten times as often as `LIGHT`, and they are otherwise alike. */
async function useTerm(students, lectures, moves) {
  const data = tempFolder();
  writeReleasedTerm(data, [
    { code: FULL, students, lectures, ballots: 30, moves },
    { code: LIGHT, students, lectures, ballots: 3, moves: 0 },
  ]);
  const start = () =>
    startCrowsnest(["--max-students", "3000"], data, { node: [`--max-old-space-size=${HEAP_MB}`] });
  const steps = {};
  const migration = performance.now();
  let server = await start();
  steps["migrate, before listening"] = { ms: performance.now() - migration };
  const step = async (name, work) => {
    steps[name] = await timed(server, work);
  };
  const host = (method, code, path = "", body = undefined) =>
    server.api(method, `/api/classes/${code}${path}`, { token: HOST_TOKEN, body });
  const list = () => server.api("GET", "/api/classes", { token: INSTRUCTOR_KEY });

  await step("first opening", () => host("GET", FULL));
  await step("first list", list);
  const openings = { [FULL]: [], [LIGHT]: [] };
  for (const order of [
    [FULL, LIGHT],
    [LIGHT, FULL],
    [FULL, LIGHT],
    [LIGHT, FULL],
  ]) {
    await server.stop();
    server = await start();
    await step("list", list);
    for (const code of order) openings[code].push(await timed(server, () => host("GET", code)));
  }
  // The fastest, because one garbage collection takes as long as opening a small class.
  const best = (tries) => ({
    ms: Math.min(...tries.map(({ ms }) => ms)),
    "pause ms": Math.max(...tries.map((each) => each["pause ms"])),
  });
  Object.assign(steps, {
    open: best(openings[FULL]),
    "open, a tenth of the votes": best(openings[LIGHT]),
  });

  await step("export", async () => {
    equal((await host("GET", FULL, "/results.csv")).split("\n").length, 2 * lectures * students + 2);
  });
  await step("workbook", () => host("GET", FULL, "/results.xlsx"));
  const startRace = () =>
    host("POST", FULL, "/rounds", { mode: "race", kind: "battleship", map: { name: "classic" } });
  await step("start a race", startRace);
  await inParallel(students, 20, async (student) => {
    const token = tokenOf(student);
    const { game } = await server.api("GET", `/api/classes/${FULL}/me`, { token });
    await server.api("POST", `/api/games/${game}/commands`, { token, body: { input: `${student % 10} 4` } });
  });
  await host("POST", FULL, "/round/end");
  const phones = [];
  await step("everyone reconnects", async () => {
    await Promise.all(
      [HOST_TOKEN, undefined].map((token) => openPage(server, token).until(({ rows }) => rows)),
    );
    await inParallel(students, CONNECTING_AT_ONCE, async (student) => {
      phones[student] = openPage(server, tokenOf(student));
      equal(typeof (await phones[student].until(({ type }) => type === "seat")).rank, "number");
    });
  });
  const everySeat = (fits) =>
    Promise.all(phones.map((phone) => phone.until((message) => message.type === "seat" && fits(message))));
  await step("race again, all connected", async () => {
    await Promise.all([everySeat(({ game, race }) => game && !race), startRace()]);
    await Promise.all([everySeat(({ race }) => race), host("POST", FULL, "/round/end")]);
  });

  const before = megabytesIn(data);
  await step("delete", () => host("DELETE", FULL));
  await host("DELETE", LIGHT);
  const after = megabytesIn(data);
  cleanUp();
  return { students, steps, before, after };
}

export async function term({ tiny }) {
  const terms = [];
  for (const size of tiny
    ? [
        [3, 1, 1],
        [6, 1, 1],
      ]
    : [
        [300, 30, 20],
        [1000, 30, 10],
        [3000, 30, 3],
      ]) {
    terms.push(await useTerm(...size));
  }
  const [smallest, largest] = [terms[0], terms.at(-1)];
  const eachReconnection = ({ students, steps }) => steps["everyone reconnects"].ms / students;
  return {
    rows: terms.flatMap(({ students, steps }) =>
      Object.entries(steps).map(([work, figures]) => ({ students, work, "pause ms": 0, ...figures })),
    ),
    targets: [
      ...terms.flatMap(({ students, steps, before, after }) => {
        const size = `${count(students)} students`;
        const pauses = Object.values(steps).map((figures) => figures["pause ms"] ?? 0);
        return [
          atMost(
            `${size}: opening over opening with a tenth of the votes`,
            steps.open.ms / steps["open, a tenth of the votes"].ms,
            2,
          ),
          under(`${size}: ms to list the classes`, steps.list.ms, 100),
          under(
            `${size}: MB left of ${Math.round(before)} after deleting, the reserve's 8.4 included`,
            after,
            10,
          ),
          atMost(`${size}: the longest pause, ms, under a heap of ${HEAP_MB} MB`, Math.max(...pauses), 100),
        ];
      }),
      atMost(
        `a reconnection among ${count(largest.students)} over one among ${smallest.students}`,
        eachReconnection(largest) / eachReconnection(smallest),
        1.5,
      ),
    ],
  };
}
