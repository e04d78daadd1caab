import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { copyLog } from "../../../server/log/copy.ts";
import { SqliteLog } from "../../../server/log/sqlite/store.ts";
import { classOn } from "../../support/classroom.ts";
import { giving } from "../../support/lesson.ts";
import { tableOf } from "../../support/record.ts";
import { fixturePath, serve, tempFolder } from "../../support/server.ts";
import { STORES } from "../../support/stores.ts";

// fixtures/stores/record.ts makes these. WANDERED names a larger recording, to be opened in their place.
const FOLDERS = process.env.WANDERED ? [process.env.WANDERED] : [fixturePath("stores", "v2-wandered")];

async function opened(folder, store) {
  const data = tempFolder();
  copyFileSync(join(folder, "crowsnest.db"), join(data, "crowsnest.db"));
  const source = new SqliteLog(data);
  if (store === "sqlite") return source;
  const target = await (await STORES.redis())();
  await copyLog(source, target).finally(() => source.close());
  return target;
}

for (const folder of FOLDERS) {
  for (const store of ["sqlite", "redis"]) {
    test.skipIf(store === "redis" && lacks("redis"))(
      `on ${store}, released lectures that took any path keep their marks, come to rest and go on`,
      async () => {
        const server = await serve({ log: await opened(folder, store), limits: { messageBurst: 1e6 } });
        for (const { code, token, marks } of JSON.parse(
          readFileSync(join(folder, "expected.json"), "utf8"),
        )) {
          const room = giving(server, classOn(server, code, token));
          const { revision, lesson, round } = await room.hostView();
          expect(await tableOf(room, "marks.csv")).toMatchObject(parse(marks, { columns: true, bom: true }));
          if (round?.game && !round.endedAt && !round.showing) expect((await room.game()).next).toBeFalsy();
          expect((await room.hostView()).revision).toBe(revision);
          await room.back();
          await room.next(2);
          expect((await room.jump(lesson.last)).lesson.at).toBe(lesson.last);
          expect((await room.host("GET", "/lecture.html")).status).toBe(200);
        }
        await server.stop();
      },
    );
  }
}
