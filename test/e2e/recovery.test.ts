import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { blackHoleProxy } from "../support/black-hole.ts";
import { useBrowser, withClock } from "../support/browser.ts";
import { boardOf, expectBoard, playUrl, reaches, type, viewOf, watchUrl } from "../support/game-page.ts";
import { newGame, play, ROOT, serve, spawnServer, tempFolder } from "../support/server.ts";

/** After this long with no answer to a ping, a page gives its socket up. */
const SILENCE_MS = 5_000;
const PING_AND_SILENCE_MS = 10_000 + SILENCE_MS;

const banner = (page) => page.getByText("Offline. Reconnecting…");
const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

describe.skipIf(lacks("browser"))("recovering with no click", () => {
  const { open } = useBrowser();

  async function openBoth(address, game) {
    const options = { prepare: withClock };
    const pages = [await open(playUrl(address, game), options), await open(watchUrl(address, game), options)];
    for (const page of pages) await reaches(page, 2);
    return pages;
  }

  test("from a killed server, with the moves made meanwhile", async () => {
    const server = await spawnServer();
    const game = await newGame(server, { shots: 9 });
    const [player, spectator] = await openBoth(server, game);
    await type(player, "2 0");
    await reaches(spectator, 3);
    await reaches(player, 3);
    await server.kill();
    for (const page of [player, spectator]) await banner(page).waitFor();
    await type(player, "4 4", "0 0");
    await player.getByText("2 moves are waiting").waitFor();
    await server.restart();
    for (const page of [player, spectator]) {
      await reaches(page, 5);
      await banner(page).waitFor({ state: "detached" });
      expect(await boardOf(page)).toEqual((await viewOf(server, game)).board);
    }
    expect((await viewOf(server, game)).status).toEqual({ shotsLeft: 6, hits: 2, targets: 4 });
  });

  test("from a socket that went silent, running an unacknowledged move once", async () => {
    const server = await serve();
    const proxy = await blackHoleProxy(server);
    const game = await newGame(server);
    const [player, spectator] = await openBoth(proxy, game);
    proxy.swallow({ answersOnly: true });
    await type(player, "2 0", "4 4");
    await expect.poll(async () => (await viewOf(server, game)).seq).toBeGreaterThan(2);
    for (const page of [player, spectator]) await page.clock.runFor(PING_AND_SILENCE_MS);
    for (const page of [player, spectator]) await reaches(page, 4);
    expect(await viewOf(server, game)).toMatchObject({ seq: 4, status: { hits: 2 } });
    expect(await player.locator(".entry-notice").textContent()).toBe("");
  });

  test("without running a move made on a board that has since changed", async () => {
    const server = await serve();
    const proxy = await blackHoleProxy(server);
    const game = await newGame(server);
    const player = await open(playUrl(proxy, game), { prepare: withClock });
    await reaches(player, 2);
    proxy.swallow();
    await play(server, game, "0 0");
    await wake(player);
    await type(player, "2 0", "4 4");
    await player.clock.runFor(SILENCE_MS);
    await player.getByText("The board had changed").waitFor();
    await type(player, "6 6");
    await reaches(player, 4);
    expect(await viewOf(server, game)).toMatchObject({ seq: 4, status: { hits: 1 } });
  });

  test("from a restored backup that went another way", async () => {
    const server = await spawnServer();
    const game = await newGame(server);
    await server.kill("SIGTERM");
    const backup = tempFolder();
    cpSync(server.data, backup, { recursive: true });
    const other = await spawnServer({ data: backup });
    await play(other, game, "6 6", "0 0");
    await other.kill("SIGTERM");

    await server.restart();
    await play(server, game, "2 0");
    const spectator = await open(watchUrl(server, game));
    await reaches(spectator, 3);
    await server.kill();
    const restored = await spawnServer({ data: backup, port: server.port });
    await expectBoard(spectator, (await viewOf(restored, game)).board);
  });

  test("from a refusal by rate, in order", async () => {
    const server = await spawnServer({ args: ["--message-rate", "2", "--message-burst", "2"] });
    const player = await open(playUrl(server, await newGame(server)));
    await type(player, "2 0", "4 4", "5 4", "6 6");
    await player.locator(".stage").getByText("You win!").waitFor();
  });

  test("from a new build, by reloading", async () => {
    const first = await spawnServer();
    const game = await newGame(first);
    const player = await open(playUrl(first, game));
    await reaches(player, 2);
    const build = () => player.locator("meta[name=build]").getAttribute("content");
    const before = await build();
    const release = tempFolder();
    for (const part of ["dist", "maps", "package.json"])
      cpSync(join(ROOT, part), join(release, part), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(release, "node_modules"), "junction");
    appendFileSync(join(release, "dist/client/index.html"), "<!-- a later release -->");
    await first.kill("SIGTERM");
    const cli = join(release, "dist/server/cli/main.js");
    await Promise.all([
      player.waitForEvent("load"),
      spawnServer({ data: first.data, port: first.port, cli }),
    ]);
    await type(player, "2 0");
    await reaches(player, 3);
    expect(await build()).not.toBe(before);
  });

  test("but a page that stays outdated reloads only once", async () => {
    const server = await serve();
    const game = await newGame(server);
    let loads = 0;
    const prepare = (page) =>
      page.routeWebSocket(/\/ws$/, (socket) => {
        loads++;
        socket
          .connectToServer()
          .onMessage((text) => socket.send(text.replace(/"build":"\w+"/, '"build":"other"')));
      });
    const page = await open(watchUrl(server, game), { prepare });
    await expect.poll(() => loads).toBe(2);
    await reaches(page, 2);
    await play(server, game, "2 0");
    await reaches(page, 3);
    expect(loads).toBe(2);
  });
});
