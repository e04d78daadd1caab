import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, useBrowser } from "../support/browser.ts";
import { nameOn, screensOf, sees, tab } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { boardOf, button, playUrl, reaches } from "../support/game-page.ts";
import { newGame, openWater, serve, spawnServer, tempFolder } from "../support/server.ts";

describe.skipIf(lacks("browser"))("a page says what is true now", () => {
  const { open } = useBrowser();

  test("that the server cannot be reached goes when it is back", async () => {
    const server = await serve();
    const page = await open(onLan(server.url));
    await sees(page, "good1");
    await page.waitForLoadState("networkidle");
    await server.stop();
    await button(page, "Play").click();
    const complaint = page.getByText("The server cannot be reached");
    await complaint.waitFor();
    await serve({ data: server.data, port: server.port });
    await complaint.waitFor({ state: "detached" });
    await button(page, "Play").click();
    await reaches(page, 2);
  });

  test("a switch that an outage moved back stops complaining when it ends", async () => {
    const server = await serve();
    const host = await screensOf(open, server, await startClass(server)).host();
    await tab(host, "Students");
    const lock = host.getByLabel("Lock joining");
    await lock.waitFor();
    await host.route("**/api/**", (route) => route.abort());
    await lock.click();
    const complaint = host.getByText("The server cannot be reached");
    await complaint.waitFor();
    expect(await lock.isChecked()).toBe(false);
    await host.unrouteAll();
    await complaint.waitFor({ state: "detached" });
  });

  test("a student who arrives in an outage is seated when it ends", async () => {
    const server = await serve();
    const { code } = await startClass(server);
    const prepare = (page) => page.route("**/api/**", (route) => route.abort());
    const phone = await open(`${onLan(server.url)}/join/${code}`, { prepare });
    await sees(phone, "The server cannot be reached");
    await phone.unrouteAll();
    expect(await nameOn(phone)).not.toBe("");
  });

  test("the bot's button is right in every tab, and the bot stops in a game that was left", async () => {
    const server = await serve();
    const game = await newGame(server, { map: openWater(20) });
    const [first, second] = [await open(playUrl(server, game)), await open(playUrl(server, game))];
    await button(second, "Let the bot play").waitFor();
    await first.getByLabel("The bot's speed").selectOption("Slow");
    await button(first, "Let the bot play").click();
    await button(second, "Stop the bot").waitFor();
    await expect.poll(() => second.getByLabel("The bot's speed").inputValue()).toBe("2500");
    await button(second, "Stop the bot").click();
    await button(first, "Let the bot play").click();
    await button(second, "Stop the bot").waitFor();

    await button(first, "More…").click();
    await button(first, "Start over").click();
    await button(second, "Let the bot play").waitFor();
    expect((await server.api("GET", `/api/games/${game.id}/bot`, { token: game.token })).body.pace).toBe(
      null,
    );
  });

  test("Another map has the private maps for a signed-in instructor alone", async () => {
    const maps = join(tempFolder(), "maps");
    mkdirSync(maps);
    writeFileSync(join(maps, "exam.txt"), "1 3\n~B~\n");
    const key = "a-key-that-is-long-enough";
    const server = await spawnServer({ args: ["--maps", maps, "--instructor-key", key] });
    const game = await newGame(server);
    const body = { map: { name: "exam" }, instructorKey: "a-guess" };
    const refused = await server.api("POST", `/api/games/${game.id}/again`, { token: game.token, body });
    expect(refused.body.error.code).toBe("not_found");

    const page = await open(onLan(server.url));
    await page.getByLabel("Instructor key").fill(key);
    await button(page, "Sign in").click();
    await button(page, "Start a class").waitFor();
    await page.goto(playUrl(server, game));
    await button(page, "More…").click();
    await button(page, "Another map").click();
    await page.getByRole("radio", { name: /^exam/ }).check();
    await button(page, "Play").click();
    await expect.poll(() => boardOf(page)).toEqual(["~~~"]);
  });

  test("a deleted class's host page says so", async () => {
    const server = await serve();
    const host = await screensOf(open, server, await startClass(server)).host();
    await tab(host, "Class");
    const address = host.url();
    await button(host, "Delete the class").click();
    await button(host, "Delete for good").click();
    await sees(host, "Play a game");
    await host.goto(address);
    await sees(host, "No such class");
  });
});
