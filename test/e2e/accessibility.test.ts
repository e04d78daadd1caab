import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, onLan, PHONE, PROJECTOR, useBrowser } from "../support/browser.ts";
import { button, playUrl, reaches, watchUrl } from "../support/game-page.ts";
import { newGame, play, serve } from "../support/server.ts";

describe.skipIf(lacks("browser"))("the game pages", () => {
  const { open } = useBrowser();

  test.each([
    ["a projector", "light", PROJECTOR],
    ["a phone", "dark", PHONE],
  ])("pass axe and fit %s, in %s", async (_name, colorScheme, device) => {
    const server = await serve();
    const page = await open(onLan(server.url), { ...device, colorScheme, reducedMotion: "reduce" });
    async function check() {
      expect(await axeViolations(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(device.viewport.width);
    }

    await page.getByRole("radio", { name: /^Your own/ }).check();
    await page.locator(".map-text").fill(`1 2\n~${"x".repeat(90)}`);
    await button(page, "Play").click();
    await page.locator(".excerpt").waitFor();
    await check();

    const pirates = await newGame(server, { kind: "pirates", map: { name: "open-water" } });
    await page.goto(playUrl(server, pirates));
    await reaches(page, 2);
    if (device === PHONE) for (const panel of ["Statechart", "Console"]) await button(page, panel).click();
    await page.locator(".chart").waitFor();
    await check();
    await button(page, "More…").click();
    await button(page, "Another map").click();
    await check();

    const battleship = await newGame(server, { shots: 4 });
    await play(server, battleship, "2 0", "0 0", "0 1", "0 2");
    for (const url of [playUrl(server, battleship), `${watchUrl(server, battleship)}?at=3`]) {
      await page.goto(url);
      await page.locator(".chart").waitFor();
      await check();
    }

    await page.goto(watchUrl(server, { id: "nothing" }));
    await page.getByRole("heading", { name: "No such game" }).waitFor();
    await check();
  });
});
