// Races on large boards: dealing them, and showing them on the wall.
import { setTimeout as sleep } from "node:timers/promises";
import { startRedis } from "../../support/redis.ts";
import { openScreen } from "../harness/classroom.ts";
import { afterScenario, cleanUp } from "../harness/clean-up.ts";
import { atMost, count, eachSecond, inParallel, timed, under } from "../harness/measure.ts";
import { INSTRUCTOR_KEY, longGame, startCrowsnest } from "../harness/servers.ts";

async function classOf(server, size) {
  const { code, token } = await server.api("POST", "/api/classes", { token: INSTRUCTOR_KEY });
  const host = (method, path, body = undefined) =>
    server.api(method, `/api/classes/${code}${path}`, { token, body });
  const students = [];
  await inParallel(size, 20, async () => students.push(await host("POST", "/students", {})));
  return { code, host, students };
}

async function dealLargeRace(store, flags, size, seconds) {
  const server = await startCrowsnest(["--max-students", "3000", ...flags]);
  const [large, other] = [await classOf(server, size), await classOf(server, 2)];
  const { id, token } = await server.newGame(10);
  const waits = { move: 0, otherRace: 0, end: 0 };
  const time = async (name, work) => {
    const started = performance.now();
    await work;
    waits[name] = Math.max(waits[name], performance.now() - started);
  };
  const { "pause ms": pause } = await timed(server, async () => {
    await large.host("POST", "/rounds", { mode: "race", ...longGame(200) });
    await time(
      "otherRace",
      other.host("POST", "/rounds", { mode: "race", kind: "battleship", map: { name: "classic" } }),
    );
    for (let move = 0; move < 10 * seconds; move++) {
      await time("move", server.api("POST", `/api/games/${id}/commands`, { token, body: { input: "" } }));
      await sleep(100);
    }
    await time("end", large.host("POST", "/round/end"));
  });
  cleanUp();
  return {
    store,
    students: size,
    "another game's move ms": waits.move,
    "another class's race ms": waits.otherRace,
    "End round ms": waits.end,
    "pause ms": pause,
  };
}

export async function largeRace({ tiny }) {
  const [sizes, seconds] = tiny ? [[3], 0.1] : [[300, 3000], 3];
  const rows = [];
  for (const size of sizes) rows.push(await dealLargeRace("SQLite", [], size, seconds));
  const redis = await startRedis();
  afterScenario(redis.stop);
  rows.push(await dealLargeRace("Redis", ["--redis", redis.url], sizes[0], seconds));
  return {
    rows,
    targets: rows.flatMap((row) => {
      const name = `200 by 200, ${count(row.students)} students, ${row.store}`;
      return [
        under(
          `${name}: ms for End round, or another class's race`,
          Math.max(row["End round ms"], row["another class's race ms"]),
          1000,
        ),
        atMost(`${name}: the longest pause, ms`, row["pause ms"], 100),
      ];
    }),
  };
}

export async function wall({ tiny }) {
  const [size, seconds] = tiny ? [3, 1] : [300, 5];
  const server = await startCrowsnest();
  const { code, host, students } = await classOf(server, size);
  await host("POST", "/rounds", { mode: "race", ...longGame(50), shuffle: false });
  await host("PATCH", "/round", { covered: false });
  for (const student of students)
    Object.assign(student, await server.api("GET", `/api/classes/${code}/me`, student));

  const bytes = { sent: 0, asWholeBoards: 0 };
  let board = null;
  await openScreen(server, code, undefined, (message) => {
    if (message.type !== "roster") return;
    // Every board has the same size, so any of them can stand for a changed one.
    board ??= message.rows.find((row) => row.board)?.board;
    if (message.full) return;
    const rows = message.rows.map(({ changes, ...row }) => (changes ? { ...row, board } : row));
    bytes.sent += JSON.stringify(message).length;
    bytes.asWholeBoards += JSON.stringify({ ...message, rows }).length;
  });
  const { "pause ms": pause } = await timed(server, async () => {
    await eachSecond(students, seconds, (student) => {
      student.moves = (student.moves ?? 0) + 1;
      return server.api("POST", `/api/games/${student.game}/commands`, {
        token: student.token,
        body: { input: `0 ${student.moves}` },
      });
    });
    await sleep(200);
  });
  const [whole, changes] = [bytes.asWholeBoards, bytes.sent].map((total) => total / seconds / 1000);
  return {
    rows: [{ students: size, "whole boards kB/s": whole, "changes kB/s": changes, "pause ms": pause }],
    targets: [
      atMost("the wall on 50 by 50: changes over whole boards", changes / whole, 0.15),
      atMost("the wall on 50 by 50: the longest pause, ms", pause, 100),
    ],
  };
}
