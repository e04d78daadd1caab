import { execFile } from "node:child_process";
import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { build } from "../../scripts/build.ts";
import { lacks } from "../../scripts/programs.ts";
import { useBrowser } from "../support/browser.ts";
import { screensOf, sees } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { expectBoard, settledPicture, type, watchUrl } from "../support/game-page.ts";
import { fixturePath, newGame, play, ROOT, runCli, spawnServer, tempFolder } from "../support/server.ts";
import { connect } from "../support/socket.ts";

const PROJECT = [
  "server",
  "shared",
  "client",
  "maps",
  "scripts",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "vite.config.ts",
];
const TRAIL = { kind: "trail", map: { text: "..o.F\n" } };

/** A copy of the project with the game's own files and one line in each registry. Returns its command. */
async function buildWithTrail() {
  const root = tempFolder();
  for (const path of PROJECT) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  for (const [place, folder, entry] of [
    ["server", "trail", "trail/index.ts"],
    ["shared", "", "trail.ts"],
    ["client", "trail", "trail/index.ts"],
  ]) {
    cpSync(fixturePath("third-game", place), join(root, place, "games", folder), { recursive: true });
    appendFileSync(join(root, place, "games/registry.ts"), `export { trail } from "./${entry}";\n`);
  }
  const compiler = promisify(execFile)(process.execPath, ["node_modules/typescript/bin/tsc"], { cwd: root });
  expect((await compiler.catch((failure) => failure)).stdout).toBe("");
  await build(root);
  return join(root, "dist/server/cli/main.js");
}

describe.skipIf(lacks("browser"))("a third game", () => {
  const { open } = useBrowser();

  test("is played over a socket, watched on the canvas and raced in a class", {
    timeout: 300_000,
  }, async () => {
    const cli = await buildWithTrail();
    const server = await spawnServer({ cli });

    const game = await newGame(server, TRAIL);
    const watcher = await open(watchUrl(server, game));
    await expectBoard(watcher, ["@.o.F"]);
    const before = await settledPicture(watcher);
    // The schema in this process knows only the games that ship.
    const player = await connect(server, { schema: { parse: () => {} } });
    await player.join(game.id, { token: game.token });
    for (const input of ["hop", "step", "leap", "step"]) await player.command(game.id, input);
    expect(player.ofType("transition").map(({ outcome }) => outcome)).toEqual([
      "no_such_pace",
      "walked",
      "walked",
      "arrived",
    ]);
    await sees(watcher, "You reached the flag.");
    await expectBoard(watcher, ["..o.@"]);
    expect(await settledPicture(watcher)).not.toBe(before);

    const room = await startClass(server);
    const screens = screensOf(open, server, room);
    const [winner, faller] = [await room.join(), await room.join()];
    const [phone, projector] = [await screens.phone(), await screens.projector()];
    await expect.poll(async () => (await room.view()).students).toBe(3);
    await room.round("race", TRAIL);
    await play(server, { id: (await winner.me()).game, token: winner.token }, "step", "leap", "step");
    await play(server, { id: (await faller.me()).game, token: faller.token }, "leap");
    await type(phone, "step");
    await sees(projector, "3 squares to go");
    await sees(projector, "Won in 3");
    await room.host("POST", "/round/end");
    // Among those who did not win, progress comes first, and the leap went further than the step.
    expect([(await winner.me()).rank, (await faller.me()).rank]).toEqual([1, 2]);

    // Its map is a secret, since it does not say otherwise, and its solver is not taken for another game's.
    await room.round("crowd", TRAIL);
    expect((await room.host("PATCH", "/round", { panes: ["file"] })).body.error.message).toContain(
      "give a Trail map away",
    );
    const solved = async (body) => (await server.api("POST", "/api/maps/solve", { body })).body.result;
    expect(await solved({ map: { name: "open-water" } })).toBe("escape");
    expect(await solved({ kind: "trail", map: { text: ".oo.F" } })).toBe("impossible");

    // It has no coach and no generator, and is not taken for a game that has.
    const fresh = await newGame(server, TRAIL);
    const hint = await server.api("GET", `/api/games/${fresh.id}/hint`, { token: fresh.token });
    const generated = await server.api("POST", "/api/maps/generate", { body: { kind: "trail" } });
    expect([hint.body.error.message, generated.body.error.message]).toEqual([
      "Trail has no hints or bot.",
      "Trail has no map generator.",
    ]);
    const refused = await server.api("POST", "/api/games", { body: { kind: "trail", map: { text: "..o" } } });
    expect(refused.body).toMatchObject({ state: "invalid", error: { code: "no_flag" } });
    expect((await runCli(["trail", "--help"], { cli })).stdout).toContain("play Trail on the console");
  });
});
