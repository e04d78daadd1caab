import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { driverRemedy } from "../../../server/log/sqlite/driver.ts";
import { classOn, startClass } from "../../support/classroom.ts";
import {
  afterTest,
  newGame,
  openWater,
  play,
  runCli,
  serve,
  spawnServer,
  tempFolder,
} from "../../support/server.ts";
import { slowSync } from "../../support/slow-sync.ts";
import { connect, joined } from "../../support/socket.ts";

const allBytes = (folder) =>
  Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
const storeSize = (folder) =>
  ["", "-wal"].reduce((sum, end) => sum + statSync(join(folder, `crowsnest.db${end}`)).size, 0);
const BIG = { map: openWater(200), shuffle: false };

async function classWith(server, name) {
  const room = await startClass(server);
  await room.host("PATCH", "", { typedNames: true });
  await room.join({ name });
  return room;
}

/** A folder on a disk of its own. Null where this user may not mount one. */
function smallDisk(megabytes) {
  const folder = mkdtempSync(join(tmpdir(), "crowsnest-disk-"));
  if (spawnSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "none", folder]).status !== 0) {
    rmdirSync(folder);
    return null;
  }
  afterTest(() => {
    execFileSync("umount", ["--lazy", folder]);
    rmdirSync(folder);
  });
  return folder;
}

describe("a disk that the store has filled", () => {
  async function filled(skip) {
    const data = smallDisk(24);
    if (!data) skip("only root can mount a small disk");
    const server = await spawnServer({ data });
    const kept = await newGame(server);
    const room = await startClass(server);
    await Promise.all(Array.from({ length: 10 }, () => room.join()));
    while (
      (await room.round("race", BIG)).status === 201 &&
      (await server.api("GET", "/healthz")).status === 200
    );
    // What is left over would let a small deletion through without the reserve.
    expect(() => appendFileSync(join(data, "other"), randomBytes(24 << 20))).toThrow("ENOSPC");
    return { server, room, kept };
  }

  test("lets a class with an open round be deleted, and then takes moves again", async ({ skip }) => {
    const { server, room, kept } = await filled(skip);
    expect((await room.host("DELETE", "")).status).toBe(204);
    expect((await play(server, kept, "2 0")).body.outcome).toBe("hit");
    expect(readdirSync(server.data)).toContain("crowsnest.reserve");
  });

  test("lets the server start again after a kill, and the class be deleted then", async ({ skip }) => {
    const { server, room, kept } = await filled(skip);
    await server.restart();
    expect((await classOn(server, room.code, room.token).host("DELETE", "")).status).toBe(204);
    expect((await play(server, kept, "2 0")).body.outcome).toBe("hit");
  });
});

test("deleting a class gives its room back", async () => {
  const server = await serve();
  const room = await startClass(server);
  const students = await Promise.all(Array.from({ length: 40 }, () => room.join()));
  for (let round = 0; round < 3; round++) {
    await room.round("race", BIG);
    await Promise.all(students.map(({ me }) => me()));
  }
  await expect.poll(() => storeSize(server.data)).toBeGreaterThan(8_000_000);
  await room.host("DELETE", "");
  expect(await server.log.count("game")).toBe(0);
  expect(storeSize(server.data)).toBeLessThan(100_000);
});

test("a deleted class's names are in no file, even after a kill", async () => {
  const server = await spawnServer();
  const room = await classWith(server, "Zebedee Quux");
  await room.round("race");
  await server.restart("SIGTERM");
  await classOn(server, room.code, room.token).join({ name: "Yolanda Quux" });
  expect(allBytes(server.data).includes("Quux")).toBe(true);
  await classOn(server, room.code, room.token).host("DELETE", "");
  await server.kill();
  expect(allBytes(server.data).includes("Quux")).toBe(false);
});

test("closing the terminal stops the server cleanly", async () => {
  const server = await spawnServer();
  const spectator = await joined(server, (await newGame(server)).id);
  expect(await server.kill("SIGHUP")).toBe(0);
  expect(await spectator.closed).toBe(1001);
});

test.skipIf(process.platform !== "linux" || lacks("c"))(
  "no socket waits for the disk's sync, but the move does",
  async () => {
    const { env, gate, waiting } = slowSync(tempFolder());
    const server = await spawnServer({ env });
    const game = await newGame(server);
    const player = await joined(server, game.id, game.token);
    writeFileSync(gate, "");
    const move = player.command(game.id, "2 0");
    await expect.poll(() => existsSync(waiting)).toBe(true);

    const other = await connect(server);
    await other.join(game.id);
    expect(other.view(game.id).seq).toBe(2);
    rmSync(gate);
    expect(await move).toMatchObject({ type: "ack", seq: 3 });
  },
);

test("an empty store file is refused, not taken for a new store", async () => {
  const data = tempFolder();
  writeFileSync(join(data, "crowsnest.db"), "");
  expect(await runCli(["--port", "0", "--data", data])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^ERROR: .*is an empty file.*Restore a backup.*\n$/),
  });
  expect(readdirSync(data)).toEqual(["crowsnest.db"]);
});

describe("where libsql cannot be loaded", () => {
  const withoutLibsql = () => {
    const hook = join(tempFolder(), "no-libsql.cjs");
    writeFileSync(
      hook,
      `process.dlopen = () => { throw new Error("The specified module could not be found."); };`,
    );
    return { env: { NODE_OPTIONS: `--require ${JSON.stringify(hook)}` } };
  };

  test("the server names the cause and a remedy, and the other commands work", async () => {
    expect(await runCli(["--port", "0", "--data", tempFolder()], withoutLibsql())).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(
        /^ERROR: Cannot load the SQLite library.*could not be found.*--redis\.\n$/,
      ),
    });
    expect((await runCli(["check", "battleship", "good1"], withoutLibsql())).stdout).toBe("good1: ok\n");
  });

  test("the remedy on Windows depends on the processor", () => {
    expect(driverRemedy("win32", "x64")).toContain("Visual C++");
    expect(driverRemedy("win32", "arm64")).toContain("x64 build of Node");
  });
});
