import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { copyLog } from "../../../server/log/copy.ts";
import { RedisLog } from "../../../server/log/redis/store.ts";
import { SqliteLog } from "../../../server/log/sqlite/store.ts";
import { classOn } from "../../support/classroom.ts";
import { tableOf } from "../../support/record.ts";
import { startRedis } from "../../support/redis.ts";
import { afterTest, fixture, fixturePath, serve, tempFolder } from "../../support/server.ts";

// Version 1 stored this lab. In a demo, Cy joined between two questions, the host won, José took a second seat and
// the host started over. A crowd had two turns. In a race, José's second seat won, and then Ann. Dee came last of all.
const stored = JSON.parse(fixture("stores", "v1-lab", "expected.json"));

function onSqlite() {
  const data = tempFolder();
  copyFileSync(fixturePath("stores", "v1-lab", "crowsnest.db"), join(data, "crowsnest.db"));
  return new SqliteLog(data);
}

async function onRedis() {
  const redis = await startRedis();
  afterTest(redis.stop);
  const [source, log] = [onSqlite(), await RedisLog.open(redis.url)];
  await copyLog(source, log);
  await source.close();
  return log;
}

async function expectWholeExport(log) {
  const server = await serve({ log, limits: { retentionDays: 0 }, publicUrl: "http://crowsnest.test" });
  const room = classOn(server, stored.code, stored.token);
  const rows = await tableOf(room);
  const columns = ["student", "outcome", "predictions right", "place", "asked", "answered"];
  expect(rows.map((row) => columns.map((name) => row[name]).join())).toEqual([
    ...["Ann,won,1,,2,1", "José,won,1,,2,2", "Cy,won,0,,1,1", "Dee,absent,,,0,0"],
    ...["Ann,unfinished,,,2,1", "José,unfinished,,,2,2", "Cy,unfinished,,,2,0", "Dee,absent,,,0,0"],
    ...["Ann,won,,2,0,0", "José,won,,1,0,0", "Cy,unfinished,,3,0,0", "Dee,absent,,,0,0"],
  ]);
  // Version 1's own export lost the demo's win, and had a row for each of José's seats.
  const notJose = ({ student, round }) => round !== "1" && !student.startsWith("José");
  expect(rows.filter(notJose)).toMatchObject(parse(stored.csv, { columns: true, bom: true }).filter(notJose));
  expect((await tableOf(room, "marks.csv")).map((row) => Object.values(row).join())).toEqual([
    "Ann,00412345,4,2,1,1,1,2,1,1,0",
    "José,12E3,4,4,1,1,1,2,2,1,0",
    "Cy,s3,3,1,0,1,0,1,1,1,0",
    "Dee,s4,0,0,0,0,0,0,0,0,0",
  ]);
  expect((await room.host("GET", "/results.xlsx")).status).toBe(200);
}

test("a lab that version 1 stored exports whole, with the later columns worked out", () =>
  expectWholeExport(onSqlite()));

test.skipIf(lacks("redis"))("and so it does from Redis", async () => expectWholeExport(await onRedis()));
