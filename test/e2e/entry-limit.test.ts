import { describe, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { LAPTOP, useBrowser } from "../support/browser.ts";
import { screensOf, sees, startRound } from "../support/class-page.ts";
import { playUrl, reaches } from "../support/game-page.ts";
import { newGame, spawnServer } from "../support/server.ts";

async function enter(page, text) {
  await page.locator("[data-entry]").fill(text);
  await page.keyboard.press("Enter");
}

describe.skipIf(lacks("browser"))("the length of an entry", () => {
  const { open } = useBrowser();

  test.each([5, 300])("follows --max-input %i, for a player and for a host", async (limit) => {
    const server = await spawnServer({ args: ["--max-input", `${limit}`] });
    const player = await open(playUrl(server, await newGame(server)));
    const access = (await server.api("POST", "/api/classes", { body: {} })).body;
    const host = await screensOf(open, server, access).host(LAPTOP);
    await startRound(host, "Demo", "Battleship", "good1");
    for (const page of [player, host]) {
      await reaches(page, 2);
      await enter(page, "x".repeat(limit + 1));
      await sees(page, `An entry can have at most ${limit} characters.`);
      // Each of these is one character, and two UTF-16 units.
      await enter(page, "🦈".repeat(limit));
      await reaches(page, 3);
    }

    await host.getByLabel("Ask the class to predict first").check();
    await enter(host, "x".repeat(limit + 1));
    await sees(host, `An entry is limited to ${limit} characters`);
    await enter(host, "x".repeat(limit));
    await sees(host, "What happens on");
  });
});
