import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, onLan, PHONE, PROJECTOR, useBrowser } from "../support/browser.ts";
import { screensOf, sees } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { button, reaches, watchUrl } from "../support/game-page.ts";
import { programCommand } from "../support/programs.ts";
import { startRun } from "../support/run.ts";
import { newGame, serve } from "../support/server.ts";

const marked = (page, count) => page.locator(`.pair[data-marks="${count}"]`).waitFor();
const finding = (page, words) => page.locator(".finding", { hasText: words }).waitFor();

/** For each board, whether it has any of the colour that marks a difference. */
function painted(page) {
  return page.locator(".pair canvas").evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xfff03dff);
    }),
  );
}

describe.skipIf(lacks("browser", "c", "cpp"))("a program in the browser", () => {
  const { open } = useBrowser();

  test("a faulty program is watched to its first difference, and replayed", async () => {
    const server = await serve();
    const run = await startRun(
      ["battleship", "good1", "--server", server.url],
      programCommand("battleship.c", "swapped"),
    );
    const page = await open(onLan(run.link), PROJECTOR);
    await run.enter("0 0", "a 1");
    await page.getByLabel("Console output").getByText("ERROR: Illegal row").waitFor();
    await finding(page, "No difference so far.");
    expect(await painted(page)).toEqual([false, false]);

    await run.enter("2 0");
    await finding(page, /First difference at entry 3, 2 0\..*row and column swapped/);
    await expect.poll(() => painted(page)).toEqual([true, true]);
    expect(await axeViolations(page)).toEqual([]);

    await run.enter("1 3");
    await marked(page, 4);
    run.child.stdin.end();
    await run.exited;
    await page.reload();
    await finding(page, "First difference was at entry 3");
    await button(page, "First difference").click();
    await reaches(page, 5);
    await marked(page, 2);
    await expect
      .poll(() => page.getByLabel("Console output").locator("pre b").allTextContents())
      .toEqual(["0 0\n", "a 1\n", "2 0\n"]);
    await button(page, "Step back").click();
    await finding(page, "No difference so far.");
    await expect.poll(() => painted(page)).toEqual([false, false]);
  });

  test("what a program prints stays text, and a failed fetch of it is tried again", async () => {
    const server = await serve();
    const text = "<img src=x onerror=alert(1)><b>bold</b>";
    const output = { text, board: null, difference: text, cause: text, advice: text };
    const body = { kind: "battleship", map: { name: "good1" }, output };
    const game = (await server.api("POST", "/api/programs", { body })).body;
    const prepare = (page) => page.route("**/program?*", (route) => route.abort());
    const page = await open(watchUrl(server, game), { prepare });
    await finding(page, "could not be loaded");
    await page.unrouteAll();
    await finding(page, text);
    await sees(page, "No map in its output.");
    expect(await page.getByLabel("Console output").textContent()).toBe(text);
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("any other game fetches nothing about programs", async () => {
    const server = await serve();
    const fetched = [];
    const prepare = (page) => page.on("request", (request) => fetched.push(request.url()));
    const page = await open(watchUrl(server, await newGame(server)), { prepare });
    await page.locator(".chart").waitFor();
    await page.waitForLoadState("networkidle");
    expect(fetched.filter((url) => /program|difference/i.test(url))).toEqual([]);
  });

  test("a host pastes the link, and takes the room to the first difference", async () => {
    const server = await serve();
    const room = await startClass(server);
    const screens = screensOf(open, server, room);
    const [host, projector, phone] = [
      await screens.host(),
      await screens.projector(),
      await screens.phone(PHONE),
    ];
    const run = await startRun(
      ["pirates", "shark-lagoon", "--server", server.url],
      programCommand("pirates.cpp", "in-place"),
    );
    await host.getByText("Or show a program").click();
    await host.getByLabel("The game's link").fill("nonsense");
    await button(host, "Show it").click();
    await sees(host, "Paste the link");
    await host.getByLabel("The game's link").fill(`Watch at ${run.link} `);
    await button(host, "Show it").click();
    await finding(projector, "No difference so far.");

    await run.enter("n", "e", "e");
    for (const page of [host, projector, phone]) await finding(page, "sharks moved in place");
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await button(host, "To the start").click();
    await reaches(projector, 0);
    await button(host, "First difference").click();
    await marked(projector, 2);
    await button(host, "Both").click();
    await projector.getByLabel("Console output").getByText("Chomp.").waitFor();
    expect(await axeViolations(host)).toEqual([]);
  });
});
