import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, useBrowser } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { button, gameIdOf, PIRATES, playUrl, reaches, watchUrl } from "../support/game-page.ts";
import { startRun } from "../support/run.ts";
import { newGame, openWater, play, serve } from "../support/server.ts";

const gone = (page, text) => page.getByText(text).waitFor({ state: "detached" });

describe.skipIf(lacks("browser"))("a game's pages say what is true now", () => {
  const { open } = useBrowser();
  let server = null;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server.stop());

  test("the hint is withdrawn while a move waits offline, and the helm stays put", async () => {
    const own = await serve();
    const page = await open(playUrl(own, await newGame(own, PIRATES)));
    await button(page, "Hint").click();
    await sees(page, "The exit is 13 moves away.");
    const helm = await page.locator(".helm").boundingBox();
    await own.stop();
    await sees(page, "Offline");
    await button(page, "East").click();
    await sees(page, "Your move is waiting");
    expect(await page.getByText("Sail east").count()).toBe(0);
    expect(await page.locator(".helm").boundingBox()).toEqual(helm);
    await serve({ data: own.data, port: own.port });
    await sees(page, "The exit is 12 moves away.");
  });

  test("Stop the bot wins over a change of pace that is on its way", async () => {
    const game = await newGame(server, { map: openWater(40) });
    const page = await open(playUrl(server, game));
    await button(page, "Let the bot play").click();
    await button(page, "Stop the bot").waitFor();
    const held = new Promise((resolve) => page.route("**/bot", resolve, { times: 1 }));
    await page.getByLabel("The bot's speed").selectOption("Slow");
    const changeOfPace = await held;
    await button(page, "Stop the bot").click();
    await changeOfPace.continue();
    await button(page, "Let the bot play").waitFor();
    const { body } = await server.api("GET", `/api/games/${game.id}/bot`, { token: game.token });
    expect(body.pace).toBe(null);
  });

  test("a player whose spectators have gone on is told so, after Back and in another tab", async () => {
    const game = await newGame(server);
    const [page, other] = [await open(playUrl(server, game)), await open(playUrl(server, game))];
    await button(page, "More…").click();
    await button(page, "Start over").click();
    await page.waitForURL((url) => !url.pathname.endsWith(game.id));
    const sequel = gameIdOf(page);
    await sees(other, "your spectators went with it");
    await page.goBack();
    await page.getByRole("link", { name: "Go to that game" }).click();
    await page.waitForURL(`**/play/${sequel}`);
    await gone(page, "your spectators went with it");
  });

  test("an owner's embed code follows the game, and the dialog says when it would not", async () => {
    const game = await newGame(server);
    await play(server, game, "2 0");
    const page = await open(playUrl(server, game));
    await button(page, "More…").click();
    await page.getByRole("link", { name: "Replay or branch" }).click();
    const code = page.getByLabel("For slides or a course page");
    await button(page, "Save or embed").click();
    expect(await code.inputValue()).toContain(`/embed/${game.id}"`);
    await page.keyboard.press("Escape");
    await button(page, "Step back").click();
    await button(page, "Save or embed").click();
    await sees(page, "This frame opens at step 2 and stays there");
    expect(await code.inputValue()).toContain(`/embed/${game.id}?at=2"`);
  });

  test("a spectator who drags to the end of the timeline is live again", async () => {
    const game = await newGame(server);
    await play(server, game, "2 0");
    const page = await open(`${watchUrl(server, game)}?at=1`);
    await reaches(page, 1);
    await page.getByRole("slider").fill("3");
    await button(page, "Live").waitFor();
    await play(server, game, "0 0");
    await reaches(page, 4);
  });

  test("a replay or a part of the page that could not be loaded comes when the connection does", async () => {
    const game = await newGame(server);
    await play(server, game, "2 0");
    // A short past is fetched unasked, so that is cut from the start.
    const prepare = (page) => page.route("**/api/games/**", (route) => route.abort());
    const page = await open(watchUrl(server, game), { prepare });
    await reaches(page, 3);
    await page.waitForLoadState("networkidle");
    const cut = () => page.route("**/*", (route) => route.abort());
    await cut();
    await button(page, "To the start").click();
    await sees(page, "The replay could not be loaded");
    await page.unrouteAll();
    await reaches(page, 0);
    await gone(page, "could not be loaded");

    await cut();
    const asked = page.waitForEvent("requestfailed", (request) => request.url().endsWith("api/server"));
    await button(page, "Save or embed").click();
    await sees(page, "This part of the page could not be loaded");
    await asked;
    await page.unrouteAll();
    await gone(page, "could not be loaded");
    await button(page, "Save or embed").click();
    await button(page, "Copy the code").waitFor();
  });

  test.each(["SIGKILL", "the end of its input"])("a program's page is not Live after %s", async (end) => {
    const program = [process.execPath, "-e", "process.stdin.on('data', () => console.log('MISS!'))"];
    const run = await startRun(["battleship", "good1", "--server", server.url], program);
    const page = await open(onLan(run.link));
    await button(page, "Live").waitFor();
    if (end === "SIGKILL") run.child.kill(end);
    else run.child.stdin.end();
    await button(page, "Ended").waitFor();
    await page.reload();
    await button(page, "Ended").waitFor();
    await sees(page, "The run ended here");
  });

  test("a program's embed shows the program's own board and its difference", async () => {
    const output = { text: "~B\n", board: ["~B"], difference: "It shows a ship." };
    const body = { kind: "battleship", map: openWater(1, 2), output };
    const game = (await server.api("POST", "/api/programs", { body })).body;
    const page = await open(`${onLan(server.url)}/embed/${game.id}`);
    await sees(page, "It shows a ship.");
    await page.locator('.pair[data-marks="1"]').waitFor();
  });
});
