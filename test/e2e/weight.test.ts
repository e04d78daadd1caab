import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { stopClock, useBrowser, withClock } from "../support/browser.ts";
import { boardOf, reaches, settledPicture, viewOf, watchUrl } from "../support/game-page.ts";
import { newGame, openWater, play, serve, spawnServer } from "../support/server.ts";
import { joined } from "../support/socket.ts";

/** Counts the board's redraws, and changes to the page. */
function countWork(page) {
  return page.addInitScript(() => {
    window.work = { draws: 0, changes: 0 };
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      work.draws++;
      clearRect.apply(this, box);
    };
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => work.changes++).observe(document, everything);
  });
}

describe.skipIf(lacks("browser"))("the spectator page's weight", () => {
  const { open } = useBrowser();

  test("is at most 60 kB gzipped, served compressed and cached for good", async () => {
    const server = await serve();
    const responses = [];
    const prepare = (page) => page.on("response", (response) => responses.push(response));
    const page = await open(watchUrl(server, await newGame(server)), { prepare });
    await page.locator(".chart").waitFor();
    await page.waitForLoadState("networkidle");

    const files = responses.filter((response) => !response.url().includes("/api/"));
    const sizes = await Promise.all(files.map(async (response) => gzipSync(await response.body()).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60_000);
    expect(files.map((file) => file.url()).join()).not.toMatch(
      /assets\/(home|play|editor|host|projector|student)/,
    );
    const script = files.find((file) => /assets\/index.*\.js$/.test(file.url()));
    expect(script.headers()).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": expect.stringContaining("immutable"),
    });
  });

  test("a burst of 1,000 transitions on the largest map is drawn in far fewer frames, and replays", async () => {
    const server = await spawnServer({ args: ["--message-burst", "2000"] });
    const game = await newGame(server, { map: openWater(200) });
    let received = "";
    const prepare = async (page) => {
      await Promise.all([countWork(page), withClock(page)]);
      page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (received += payload)));
    };
    const page = await open(watchUrl(server, game), { prepare });
    await reaches(page, 2);
    await stopClock(page);
    const player = await joined(server, game.id, game.token);
    const shots = Array.from({ length: 1000 }, (_, index) => `${Math.floor(index / 200)} ${index % 200}`);
    await Promise.all(shots.map((shot) => player.command(game.id, shot)));
    await expect.poll(() => received.includes('"seq":1002')).toBe(true);
    await page.clock.runFor(1_000);
    await reaches(page, 1002);
    expect(await boardOf(page)).toEqual((await viewOf(server, game)).board);
    expect(await page.evaluate("work.draws")).toBeLessThan(200);
    expect((await page.locator(".console").textContent()).length).toBeLessThan(100_000);

    const late = await open(`${watchUrl(server, game)}?at=1001`);
    await reaches(late, 1001);
    expect((await boardOf(late))[4]).toBe(`${"M".repeat(199)}~`);
  });

  test("an idle page draws nothing and changes nothing", async () => {
    const server = await serve();
    const game = await newGame(server);
    const page = await open(watchUrl(server, game), { prepare: countWork });
    await page.getByText("1 watching").waitFor();
    await play(server, game, "2 0");
    await page.getByText("playing → playing").waitFor();
    await settledPicture(page);
    await page.waitForFunction(() => document.getAnimations().length === 0);

    const before = await page.evaluate("({ ...work })");
    expect(before.draws).toBeGreaterThan(0);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 90; frame++) await new Promise(requestAnimationFrame);
    });
    expect(await page.evaluate("work")).toEqual(before);
  });

  test("with reduced motion a shot is one frame", async () => {
    const server = await serve();
    const game = await newGame(server);
    const page = await open(watchUrl(server, game), { prepare: countWork, reducedMotion: "reduce" });
    await page.getByText("validating → playing").waitFor();
    await settledPicture(page);
    const before = await page.evaluate("work.draws");
    await play(server, game, "2 0");
    await reaches(page, 3);
    await settledPicture(page);
    expect(await page.evaluate("work.draws")).toBe(before + 1);
  });
});
