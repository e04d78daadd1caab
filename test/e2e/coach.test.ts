import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, onLan, useBrowser } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { button, playUrl, settledPicture, type } from "../support/game-page.ts";
import { newGame, play, serve } from "../support/server.ts";

describe.skipIf(lacks("browser"))("the coach and the bots", () => {
  const browser = useBrowser();

  async function playing(body) {
    const server = await serve();
    const game = await newGame(server, body);
    return {
      server,
      game,
      page: await browser.open(playUrl(server, game)),
    };
  }

  test("hints follow a game of Pirates, and after a loss it can be played on from the last chance", async () => {
    const { server, game, page } = await playing({ kind: "pirates", map: { name: "open-water" } });
    await button(page, "Hint").click();
    await sees(page, "Sail east. The exit is 13 moves away.");
    await button(page, "East").click();
    await sees(page, "The exit is 12 moves away.");
    expect(await axeViolations(page)).toEqual([]);

    await play(server, game, ...Array(15).fill("wait"));
    await button(page, "Where was it lost?").click();
    const advice = await page.getByText(/The last chance was at turn \d+/).textContent();
    await button(page, "Play on from there").click();
    await type(page, ...advice.split(": ")[1].split(" "));
    await sees(page, "we have escaped");
  });

  test("the heat map is drawn on the board, and moves on with each shot", async () => {
    const { server, game, page } = await playing({ map: { name: "classic" } });
    await button(page, "Heat map").waitFor();
    const plain = await settledPicture(page);
    await button(page, "Heat map").click();
    await sees(page, "Best shot");
    await expect.poll(async () => (await settledPicture(page)) === plain).toBe(false);
    await play(server, game, "5 2", "6 2");
    await sees(page, /Best shot: [47] 2/);
  });

  test("a bot started from the home page can be stopped, sped up and left to win", async () => {
    const page = await browser.open(onLan((await serve()).url));
    await page.getByLabel("The bot's speed").selectOption("Slow");
    await button(page, "Pirates bot").click();
    await button(page, "Stop the bot").click();
    await button(page, "Let the bot play").click();
    await button(page, "Stop the bot").waitFor();
    await page.getByLabel("The bot's speed").selectOption("Full speed");
    await sees(page, "we have escaped");
  });
});
