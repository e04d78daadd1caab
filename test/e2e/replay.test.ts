import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { stopClock, useBrowser, withClock } from "../support/browser.ts";
import { boardOf, button, gameIdOf, playUrl, reaches, type, viewOf, watchUrl } from "../support/game-page.ts";
import { newGame, play, serve } from "../support/server.ts";

describe.skipIf(lacks("browser"))("replay", () => {
  const { open } = useBrowser();

  async function threeShots() {
    const server = await serve();
    const game = await newGame(server, { shots: 5 });
    const boards = {};
    for (const entry of ["2 0", "0 0", "4 4"]) {
      const { body } = await play(server, game, entry);
      boards[body.seq] = body.board;
    }
    return { server, game, boards };
  }

  test("the board, the statechart and the console move together, and live play waits", async () => {
    const { server, game, boards } = await threeShots();
    const page = await open(watchUrl(server, game));
    await reaches(page, 5);
    await page.keyboard.press("ArrowLeft");
    await reaches(page, 4);
    expect(await boardOf(page)).toEqual(boards[4]);
    expect(await page.locator(".chart figcaption").textContent()).toBe("playing → playingmiss");
    expect(await page.locator(".console pre").last().textContent()).toMatch(
      /^MISS![\s\S]*\(3 shots remaining\):$/,
    );

    await page.getByRole("slider").fill("3");
    await play(server, game, "5 4");
    await page.getByText("3 / 6").waitFor();
    expect(await boardOf(page)).toEqual(boards[3]);
    await page.keyboard.press("Home");
    await page.locator('[data-id="loading"][data-lit="true"]').waitFor();
    await button(page, "Step forward").click();
    await reaches(page, 1);
    await button(page, "Back to live").click();
    await reaches(page, 6);
  });

  test("playing runs from the start and ends live", async () => {
    const { server, game } = await threeShots();
    const page = await open(`${watchUrl(server, game)}?at=1`, { prepare: withClock });
    await reaches(page, 1);
    await page.keyboard.press("End");
    await reaches(page, 5);
    await stopClock(page);
    await page.keyboard.press("Space");
    await button(page, "Pause").waitFor();
    await reaches(page, 0);
    await page.clock.runFor(10_000);
    await button(page, "Live").waitFor();
    await reaches(page, 5);
  });

  test("a link opens one moment, and the transcript downloads", async () => {
    const { server, game, boards } = await threeShots();
    const page = await open(`${watchUrl(server, game)}?at=3`);
    await reaches(page, 3);
    expect(await boardOf(page)).toEqual(boards[3]);
    expect(await button(page, "Branch from here").count()).toBe(0);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download transcript").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(/^Map:\n[\s\S]*\(2 shots remaining\):\n$/);
    await page.keyboard.press("End");
    await expect.poll(() => page.url()).toBe(watchUrl(server, game));
  });

  test("the owner branches from a turn; those watching live follow, and one in the past stays", async () => {
    const { server, game, boards } = await threeShots();
    const owner = await open(playUrl(server, game));
    const live = await open(watchUrl(server, game));
    const past = await open(`${watchUrl(server, game)}?at=4`);
    await reaches(live, 5);
    await reaches(past, 4);
    await button(owner, "More…").click();
    await owner.getByRole("link", { name: "Replay" }).click();
    await reaches(owner, 5);
    await owner.getByRole("slider").fill("3");
    await button(owner, "Branch from here").click();
    await type(owner, "6 6");
    await reaches(live, 4);

    const branch = await viewOf(server, { id: gameIdOf(owner) });
    expect(branch).toMatchObject({ seq: 4, status: { hits: 2, shotsLeft: 3 } });
    expect(gameIdOf(live)).toBe(branch.game);
    expect(await boardOf(live)).toEqual(branch.board);
    await button(past, "Follow").waitFor();
    expect(await boardOf(past)).toEqual(boards[4]);
    await button(past, "Back to live").click();
    await expect.poll(() => gameIdOf(past)).toBe(branch.game);
  });
});
