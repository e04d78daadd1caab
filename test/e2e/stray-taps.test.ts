import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { LAPTOP, onLan, PHONE, PROJECTOR, useBrowser } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { button, PIRATES, playUrl, reaches, type, viewOf } from "../support/game-page.ts";
import { newGame, openWater, serve } from "../support/server.ts";
import { doubleTap, holdShield, middleOf, shieldLifts, tapAt } from "../support/taps.ts";

describe.skipIf(lacks("browser"))("a stray tap", () => {
  const { open } = useBrowser();

  /** Also gives the entries that the page sends. */
  async function visit(url, device = LAPTOP) {
    const sent = [];
    const record = ({ payload }) =>
      JSON.parse(payload).type === "command" && sent.push(JSON.parse(payload).input);
    const prepare = (page) => page.on("websocket", (socket) => socket.on("framesent", record));
    const page = await open(url, { ...device, prepare });
    return { page, sent, tap: (point) => tapAt(page, point) };
  }

  /** Puts `selector` under every spot of the screen, as some screen's layout does. */
  const everywhere = (page, selector) =>
    page.evaluate((selector) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(
        `${selector} { position: fixed !important; inset: 0; width: 100%; height: 100%; z-index: 5; max-height: none }`,
      );
      document.adoptedStyleSheets = [sheet];
    }, selector);

  test("a double click on Play fires no shot, and a click after it does", async () => {
    const server = await serve();
    const { page, sent, tap } = await visit(onLan(server.url));
    await sees(page, "good1");
    await everywhere(page, ".picker-end .primary, .stage-board");
    const point = await doubleTap(button(page, "Play"), () => reaches(page, 2));
    await type(page, "first");
    await reaches(page, 3);
    expect(sent).toEqual(["first"]);
    await tap(point);
    await reaches(page, 4);
  });

  test("a double tap on a link to a game fires no shot in the page that it loads", async () => {
    const server = await serve();
    const { page, sent } = await visit(playUrl(server, await newGame(server)), PHONE);
    await reaches(page, 2);
    await page.context().addInitScript(holdShield);
    await page.context().addInitScript(() => {
      Date.now = () => 0;
    });
    await page.goto(onLan(server.url));
    await everywhere(page, ".home-games a");
    await doubleTap(page.getByRole("link", { name: /^Go on/ }), () => reaches(page, 2));
    await type(page, "first");
    await reaches(page, 3);
    expect(sent).toEqual(["first"]);
  });

  test("one tap too many after a loss starts no game, and a double tap on Play again spends no turn", async () => {
    const server = await serve();
    const game = await newGame(server, { map: openWater(3), shots: 1 });
    const { page, sent } = await visit(playUrl(server, game), PHONE);
    await reaches(page, 2);
    await everywhere(page, ".stage-board, .owner-actions .primary");
    await doubleTap(page.locator(".stage canvas"), () => button(page, "Play again").waitFor());
    expect((await viewOf(server, game)).next).toBeUndefined();

    await doubleTap(button(page, "Play again"), async () => {
      await page.waitForURL((url) => !url.pathname.endsWith(game.id));
      await reaches(page, 2);
    });
    await type(page, "first");
    await reaches(page, 3);
    expect(sent).toEqual(["1 1", "first"]);
  });

  test("a double tap on Delete stops at the question, inside a dialog too", async () => {
    const server = await serve();
    const game = await newGame(server);
    const { page } = await visit(playUrl(server, game), PHONE);
    await button(page, "More…").tap();
    await everywhere(page, '[aria-label="Delete this game?"] .danger');
    await doubleTap(button(page, "Delete"), () => button(page, "Delete for good").waitFor());
    expect((await server.api("GET", `/api/games/${game.id}`)).status).toBe(200);
    await button(page, "Delete for good").tap();
    await sees(page, "Play a game");
  });

  test("a dialog that grows leaves the tapped control where it was", async () => {
    const server = await serve();
    const { page, tap } = await visit(playUrl(server, await newGame(server)), PROJECTOR);
    await button(page, "More…").click();
    await button(page, "Another map").click();
    await page.getByRole("radio", { name: /^classic/ }).waitFor();
    await shieldLifts(page);
    const own = page.locator("dialog .option", { hasText: "Your own" });
    const point = await middleOf(own);
    await tap(point);
    await page.locator("dialog textarea").waitFor();
    expect(await middleOf(own)).toEqual(point);
  });

  test("a double tap on small squares zooms in and fires nothing", async () => {
    const server = await serve();
    const game = await newGame(server, { map: openWater(40) });
    const { page, sent, tap } = await visit(playUrl(server, game), PHONE);
    await reaches(page, 2);
    const point = await doubleTap(page.locator(".stage canvas"), () => button(page, "Whole board").waitFor());
    expect(sent).toEqual([]);
    await tap(point);
    await reaches(page, 3);
  });

  test("a student's double tap is no vote in the next turn", async () => {
    const server = await serve();
    const room = await startClass(server);
    const { page } = await visit(`${onLan(server.url)}/join/${room.code}`, PHONE);
    await sees(page, "You are aboard");
    await room.round("crowd", { ...PIRATES, voteSeconds: null });
    // The ballot opens a moment after the round, and takes no vote until then.
    await page.locator("[data-mode=crowd][data-means] .stage").waitFor();
    await doubleTap(button(page, "East"), async () => {
      await sees(page, "Counted: East");
      await room.host("POST", "/ballot/close", { ballot: (await room.view()).ballot.id });
      await sees(page, "Last turn: East");
    });
    expect(await page.getByText(/(Counted|Sending): East/).count()).toBe(0);
    expect((await room.view()).ballot.answers).toBe(0);
  });

  test.each([
    ["by finger", PHONE],
    ["by mouse", LAPTOP],
  ])(
    "a double tap on an arrow %s plays one turn; other arrows and keys are not held up",
    async (_, device) => {
      const server = await serve();
      const { page, sent, tap } = await visit(playUrl(server, await newGame(server, PIRATES)), device);
      // The aids load late, and may move the helm.
      await button(page, "Let the bot play").waitFor();
      const east = await doubleTap(button(page, "East"), () => reaches(page, 4));
      await page.evaluate(holdShield);
      await tap(east);
      await tap(await middleOf(button(page, "North")));
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("ArrowRight");
      await reaches(page, 12);
      expect(sent.join("")).toBe("eenee");
    },
  );

  test("taps in a quick, even run count from the third", async () => {
    const server = await serve();
    const { page, sent, tap } = await visit(playUrl(server, await newGame(server, PIRATES)));
    await button(page, "Let the bot play").waitFor();
    const east = await middleOf(button(page, "East"));
    const stamp = (time) =>
      page.evaluate(
        (value) =>
          Object.defineProperty(MouseEvent.prototype, "timeStamp", { value, configurable: true }) && 0,
        time,
      );
    await stamp(0);
    await doubleTap(button(page, "East"), () => stamp(200));
    await page.evaluate(holdShield);
    for (const time of [400, 600, 800]) {
      await stamp(time);
      await tap(east);
    }
    await reaches(page, 10);
    expect(sent.join("")).toBe("eeee");
  });

  test("a double tap on a square leaves its HIT! on show, and one on a toggle switches it once", async () => {
    const server = await serve();
    const game = await newGame(server, { map: { text: "3 3\nBBB\nBBB\nBBB\n" } });
    const { page, sent } = await visit(playUrl(server, game), PHONE);
    await button(page, "Let the bot play").waitFor();
    await doubleTap(page.locator(".stage canvas"), () => sees(page, "HIT!"));
    const before = await button(page, "Console").getAttribute("aria-pressed");
    await doubleTap(button(page, "Console"));
    expect(await button(page, "Console").getAttribute("aria-pressed")).not.toBe(before);
    expect(sent).toEqual(["1 1"]);
  });

  test("Fire shoots at the square that the arrows aimed at", async () => {
    const server = await serve();
    const { page, sent } = await visit(playUrl(server, await newGame(server)));
    await reaches(page, 2);
    await page.locator("[data-entry]:focus").waitFor();
    for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowDown");
    await page.getByPlaceholder("2 0").waitFor();
    await button(page, "Fire").click();
    await sees(page, "HIT!");
    expect(sent).toEqual(["2 0"]);
  });

  test("a double click on Send does not spend a turn on an empty line", async () => {
    const server = await serve();
    const { page, sent } = await visit(playUrl(server, await newGame(server, PIRATES)));
    await page.locator("[data-entry]").fill("e");
    await doubleTap(page.locator(".entry button"));
    await type(page, "", "s");
    await reaches(page, 8);
    expect(sent).toEqual(["e", "", "s"]);
  });
});
