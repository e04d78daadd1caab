import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect } from "../../../server/log/sqlite/driver.ts";
import {
  fixturePath,
  newGame,
  openWater,
  play,
  runCli,
  serve,
  spawnServer,
  tempFolder,
} from "../../support/server.ts";
import { joined } from "../../support/socket.ts";

const seqOf = async (server, { id }) => (await server.api("GET", `/api/games/${id}`)).body.seq;
const restore = (file, data, options = {}) => runCli(["restore", file, "--data", data], options);

/** A server that was killed two moves and one game after its backup, which leaves a write-ahead log. */
async function crashedAfterBackup() {
  const server = await spawnServer();
  const game = await newGame(server);
  await play(server, game, "0 0");
  const file = join(tempFolder(), "backup.db");
  await runCli(["backup", file, "--data", server.data]);
  await play(server, game, "0 1", "0 2");
  const later = await newGame(server);
  await server.kill();
  expect(statSync(join(server.data, "crowsnest.db-wal")).size).toBeGreaterThan(0);
  return { server, file, state: async () => [await seqOf(server, game), await seqOf(server, later)] };
}

test("a backup is made while a game goes on, and restores into a new folder", async () => {
  const server = await serve();
  const game = await newGame(server, { map: openWater(200), shots: 40_000 });
  const { seq } = (await play(server, game, "0 0")).body;
  const [folder, restored] = [tempFolder(), join(tempFolder(), "new")];
  const file = join(folder, "it's a backup.db");
  let done = false;
  const backup = runCli(["backup", file, "--data", server.data]).finally(() => (done = true));
  const player = await joined(server, game.id, game.token);
  while (!done) await player.command(game.id, "");
  expect((await backup).code).toBe(0);
  expect((await runCli(["backup", file, "--data", server.data])).stderr).toContain("exists already");
  expect((await runCli(["backup", `${file}2`, "--data", restored])).stderr).toContain("There is no store");

  expect((await restore(file, restored)).stdout).toBe(`Restored to ${restored}. Games: 1. Classes: 0.\n`);
  expect(readdirSync(folder)).toEqual(["it's a backup.db"]);
  expect((await play(await serve({ data: restored }), game, "0 0")).body).toMatchObject({
    outcome: "already_shot",
    seq: expect.toSatisfy((reached) => reached > seq),
  });
});

test("restore after a crash gives the backup, refuses while a server runs, and can be undone", async () => {
  const { server, file, state } = await crashedAfterBackup();
  const [, kept] = /kept as (.*)\. To go back/.exec((await restore(file, server.data)).stdout);
  await server.restart();
  expect(await state()).toEqual([3, undefined]);

  expect(await restore(kept, server.data)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("a server is using"),
  });
  await server.kill();
  expect((await restore(kept, server.data)).code).toBe(0);
  await server.restart();
  expect(await state()).toEqual([5, 2]);
});

test("a backup copied over the store by hand is not mixed with the log that a crash left", async () => {
  const { server, file, state } = await crashedAfterBackup();
  copyFileSync(file, join(server.data, "crowsnest.db"));
  await server.restart();
  expect(await state()).toEqual([3, undefined]);
  const shelf = readdirSync(server.data).find((name) => name.startsWith("replaced-"));
  expect(readdirSync(join(server.data, shelf))).toContain("crowsnest.db-wal");
});

test("restore names what is wrong with a file, and leaves the store as it was", async () => {
  const [data, folder] = [tempFolder(), tempFolder()];
  const store = join(data, "crowsnest.db");
  const good = readFileSync(fixturePath("stores", "v2", "crowsnest.db"));
  writeFileSync(store, good);
  const fileOf = (name, bytes, sql = "") => {
    writeFileSync(join(folder, name), bytes);
    if (sql) {
      const db = connect(join(folder, name));
      db.exec(sql);
      db.close();
    }
    return join(folder, name);
  };
  for (const [file, cause] of [
    [join(folder, "missing"), "no such file"],
    [fileOf("empty", ""), "not a file that crowsnest backup made"],
    [fileOf("short", good.subarray(0, good.length / 2)), "damaged"],
    [fileOf("holed", Buffer.from(good).fill(7, good.length - 4096)), "damaged"],
    [fileOf("other", "", "CREATE TABLE t (a); PRAGMA user_version = 1"), "another program's"],
    [fileOf("newer", good, "PRAGMA user_version = 99"), "format version 99"],
    [store, "the store itself"],
  ]) {
    expect(await restore(file, data)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  }
  expect(readdirSync(data)).toEqual(["crowsnest.db"]);
  expect(readFileSync(store).equals(good)).toBe(true);
});

test("a first release's store restores, and with Redis set neither command touches SQLite", async () => {
  const [data, file] = [tempFolder(), join(tempFolder(), "v1.db")];
  copyFileSync(fixturePath("stores", "v1", "crowsnest.db"), file);
  expect((await restore(file, data)).stdout).toMatch(/Classes: [1-9]/);

  const env = { CROWSNEST_REDIS: "redis://:secret@redis.invalid" };
  const refused = { code: 1, stdout: "", stderr: expect.stringMatching(/^(?!.*secret).*are in Redis/) };
  expect(await runCli(["backup", `${file}2`, "--data", data], { env })).toMatchObject(refused);
  expect(existsSync(`${file}2`)).toBe(false);
  expect(await restore(file, data, { env })).toMatchObject(refused);
});

test.skipIf(process.platform === "win32")(
  "in a folder that all may read, the files are their owner's alone",
  async () => {
    const data = tempFolder();
    chmodSync(data, 0o755);
    const readable = () => readdirSync(data).filter((name) => statSync(join(data, name)).mode & 0o077);
    const server = await spawnServer({ data });
    await newGame(server);
    await runCli(["backup", join(data, "copy.db"), "--data", data]);
    expect(readdirSync(data)).toEqual(
      expect.arrayContaining(["crowsnest.db-wal", "copy.db", "instructor-key"]),
    );
    expect(readable()).toEqual([]);

    await server.kill();
    for (const end of ["", "-wal", "-shm"]) chmodSync(join(data, `crowsnest.db${end}`), 0o644);
    await server.restart();
    expect(readable()).toEqual([]);
  },
);
