import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { pirates } from "../../shared/games/pirates.ts";
import { BUSY_SEA } from "../server/games/seas.ts";
import { axeViolations, onLan, PHONE, useBrowser } from "../support/browser.ts";
import { screensOf, sees, startRound } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import {
  boardOf,
  button,
  gameIdOf,
  PIRATES,
  playUrl,
  reaches,
  settledPicture,
  viewOf,
  watchUrl,
} from "../support/game-page.ts";
import { fixture, fixturePath, newGame, play, serve, tempFolder } from "../support/server.ts";
import { middleOf, shieldLifts, tapAt } from "../support/taps.ts";

const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };
const COLOURS = {
  ship: [255, 210, 94],
  battleshipPin: [255, 143, 128],
  held: [255, 176, 46],
  merged: [220, 180, 255],
};

/** Where the board has exactly this colour, in CSS pixels from its left edge; null if it has next to none. */
async function spanOf(page, colour) {
  await settledPicture(page);
  return page.evaluate((colour) => {
    const canvas = document.querySelector(".stage canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const xs = [];
    for (let at = 0; at < data.length; at += 4) {
      if (colour.every((value, index) => data[at + index] === value))
        xs.push(((at / 4) % canvas.width) / devicePixelRatio);
    }
    return xs.length < 4 ? null : { left: Math.min(...xs), width: Math.max(...xs) - Math.min(...xs) };
  }, colour);
}

async function expectHelmOnScreen(page) {
  const { width, height } = page.viewportSize();
  for (const part of [page.locator(".helm"), page.locator(".stage canvas")]) {
    const box = await part.boundingBox();
    expect([box.y >= 0, box.y + box.height <= height, box.x + box.width <= width]).toEqual([
      true,
      true,
      true,
    ]);
  }
}

describe.skipIf(lacks("browser"))("Pirates on the pages", () => {
  const browser = useBrowser();

  async function chooseRule(page, value) {
    await page.getByText("House rules:").click();
    await page.getByLabel("A shark at an iceberg").selectOption(value);
  }

  test("house rules chosen at home warn, are named in the game, and hold in the editor", async () => {
    const server = await serve();
    const page = await browser.open(onLan(server.url));
    await page.getByRole("radio", { name: /^Pirates/ }).check();
    await page.getByRole("radio", { name: /^shark-lagoon/ }).check();
    await chooseRule(page, "passes");
    await sees(page, "cannot be won under these house rules (sharks pass under ice)");
    expect(await axeViolations(page)).toEqual([]);
    await button(page, "Play").click();
    await page.locator(".stage").getByText("House rules: sharks pass under ice").waitFor();
    expect((await viewOf(server, { id: gameIdOf(page) })).rules.sharkAtIce).toBe("passes");

    await page.goto(`${onLan(server.url)}/editor`);
    await page.locator("input[type=file]").setInputFiles("maps/pirates/shark-lagoon.txt");
    await page.getByRole("status").getByText("Cannot be won").waitFor();
    await chooseRule(page, "dies");
    await sees(page, "Winnable in 16 moves");
  });

  test("the host's house rules are named on the projector and on a phone", async () => {
    const server = await serve();
    const screens = screensOf(browser.open, server, await startClass(server));
    const [host, ...room] = [await screens.host(), await screens.projector(), await screens.phone()];
    await startRound(host, "Race", "Pirates", "open-water", () => chooseRule(host, "dies"));
    for (const page of room) await sees(page, "House rules: ice kills sharks");
  });

  test("a spectator who joins late sees the reason, drawn and in words, and it goes with the timeline", async () => {
    const server = await serve();
    const game = await newGame(server, { kind: "pirates", map: { text: pirates.writeMap(BUSY_SEA) } });
    await play(server, game, "wait");
    const page = await browser.open(watchUrl(server, game));
    await sees(page, "crushes an iceberg. Two sharks merge at (10, 14). Ice holds a shark at (5, 14).");
    for (const colour of [COLOURS.held, COLOURS.merged]) expect(await spanOf(page, colour)).not.toBeNull();
    await page.goto(`${watchUrl(server, game)}?at=3`);
    await sees(page, "The ship stays at (8, 14).");
    expect(await spanOf(page, COLOURS.merged)).toBeNull();
  });

  test("a game stored in format version 1 is drawn without a reason, and has one from its next turn", async () => {
    const data = tempFolder();
    copyFileSync(fixturePath("stores", "v1", "crowsnest.db"), join(data, "crowsnest.db"));
    const server = await serve({ data, limits: { retentionDays: 0 } });
    const game = JSON.parse(fixture("stores", "v1", "expected.json")).games.pirates;
    const page = await browser.open(watchUrl(server, game));
    await reaches(page, game.view.seq);
    expect(await spanOf(page, COLOURS.ship)).not.toBeNull();
    expect(await page.locator(".stage-reason").count()).toBe(0);
    await play(server, game, "wait");
    await sees(page, "The battleship steps from");
  });

  test("a phone follows the ship at a readable size, marks the battleship at the edge, and has the whole sea a tap away", async () => {
    const server = await serve();
    const page = await browser.open(playUrl(server, await newGame(server, PIRATES)), PHONE);
    await reaches(page, 2);
    expect((await spanOf(page, COLOURS.ship)).width).toBeGreaterThan(22);
    expect((await spanOf(page, COLOURS.battleshipPin)).left).toBeLessThan(50);
    expect(await axeViolations(page)).toEqual([]);
    await button(page, "Whole board").tap();
    expect((await spanOf(page, COLOURS.ship)).width).toBeLessThan(14);
    expect(await spanOf(page, COLOURS.battleshipPin)).toBeNull();

    await button(page, "Follow the ship").tap();
    const helm = await page.locator(".helm").boundingBox();
    // A locator's tap that meets the shield scrolls the page as it tries again, so the spot is tapped.
    const east = await middleOf(button(page, "East"));
    for (let moves = 1; moves <= 11; moves++) {
      await shieldLifts(page);
      await tapAt(page, east);
      await reaches(page, 2 + 2 * moves);
    }
    expect((await spanOf(page, COLOURS.ship)).width).toBeGreaterThan(22);
    expect(await page.locator(".helm").boundingBox()).toEqual(helm);
  });

  test.each([
    ["upright", PHONE],
    ["on its side", SIDEWAYS],
  ])("a phone %s shows the board and the helm together, alone and in a class", async (_name, device) => {
    const server = await serve();
    await expectHelmOnScreen(await browser.open(playUrl(server, await newGame(server, PIRATES)), device));
    const room = await startClass(server);
    const phone = await screensOf(browser.open, server, room).phone(device);
    for (const mode of ["race", "crowd"]) {
      await room.round(mode, PIRATES);
      await phone.locator(`[data-mode=${mode}] .helm`).waitFor();
      await expectHelmOnScreen(phone);
    }
  });

  test("the last chance is shown with its own score", async () => {
    const server = await serve();
    const game = await newGame(server, PIRATES);
    await play(server, game, ...Array(15).fill("wait"));
    const page = await browser.open(playUrl(server, game));
    const { lastChance } = (await server.api("GET", `/api/games/${game.id}/debrief`, { token: game.token }))
      .body;
    const end = await viewOf(server, game);
    const turnShown = () => page.locator(".stage-stats dd").first().textContent();
    expect(lastChance.turn).toBeLessThan(end.status.turn);

    await button(page, "Where was it lost?").click();
    await expect.poll(turnShown).toBe(`${lastChance.turn}`);
    expect(await boardOf(page)).toEqual(lastChance.board);
    expect(await page.locator(".stage-verdict").textContent()).toBe("");
    await button(page, "Where was it lost?").click();
    await expect.poll(turnShown).toBe(`${end.status.turn}`);
  });
});
