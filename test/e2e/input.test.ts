import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { LAPTOP, PHONE, useBrowser } from "../support/browser.ts";
import { boardOf, button, PIRATES, playUrl, pointAt, reaches, type, watchUrl } from "../support/game-page.ts";
import { newGame, openWater, serve } from "../support/server.ts";

describe.skipIf(lacks("browser"))("the player's input", () => {
  const { open } = useBrowser();

  /** Also gives the entries that the page sends. */
  async function seat(body, device = LAPTOP) {
    const server = await serve();
    const sent = [];
    const record = ({ payload }) =>
      JSON.parse(payload).type === "command" && sent.push(JSON.parse(payload).input);
    const prepare = (page) => page.on("websocket", (socket) => socket.on("framesent", record));
    const page = await open(playUrl(server, await newGame(server, body)), { ...device, prepare });
    await reaches(page, 2);
    // The aids load late, and may resize the board.
    await button(page, "Let the bot play").waitFor();
    return { page, sent };
  }

  test("the text box sends exactly what is typed, and tells a phone to leave it alone", async () => {
    const { page, sent } = await seat({});
    const entries = ["  2   0 ", "", "N", "<b>é</b>"];
    await type(page, ...entries);
    await reaches(page, 6);
    expect(sent).toEqual(entries);
    for (const [name, value] of Object.entries({
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
    })) {
      expect(await page.getByRole("textbox").getAttribute(name)).toBe(value);
    }
  });

  test("Battleship takes a click, or the arrow keys and Enter", async () => {
    const { page, sent } = await seat({});
    await page.mouse.click(...(await pointAt(page, { rows: 8, cols: 7 }, 6, 5)));
    await button(page, "Console").click();
    for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"])
      await page.keyboard.press(key);
    await page.keyboard.type("4 4\n");
    await reaches(page, 5);
    expect(sent).toEqual(["6 5", "2 1", "4 4"]);
  });

  test("on a board too big for a phone, the first tap zooms in and the second fires", async () => {
    const { page, sent } = await seat({ map: openWater(9, 55) }, PHONE);
    const size = { rows: 9, cols: 55 };
    const near = { row: 4, col: 40 };
    await page.touchscreen.tap(...(await pointAt(page, size, near.row, near.col)));
    await button(page, "Whole board").waitFor();
    await page.touchscreen.tap(...(await pointAt(page, size, 5, 42, near)));
    await reaches(page, 3);
    expect(sent).toEqual(["5 42"]);
    expect((await boardOf(page))[5][42]).toBe("M");
  });

  test("Pirates takes arrow keys, buttons and swipes", async () => {
    const { page, sent } = await seat(PIRATES, PHONE);
    await page.keyboard.press("ArrowRight");
    await button(page, "North").tap();
    await button(page, "Wait").tap();
    const [x, y] = await pointAt(page, { rows: 15, cols: 30 }, 4, 10);
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: x + 9, y: y + 60 }],
    });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await reaches(page, 10);
    expect(sent).toEqual(["e", "n", "wait", "s"]);
  });

  test("Tab, shortcuts, editing, a click and a key held down cost no turn", async () => {
    const { page, sent } = await seat(PIRATES);
    const harmless = [
      "Shift",
      "Escape",
      "F2",
      "Control+ArrowLeft",
      "Alt+ArrowUp",
      "Meta+ArrowDown",
      "Shift+ArrowLeft",
      "Control+a",
    ];
    for (const key of [...harmless, "Tab", "Shift+Tab", "x", "ArrowLeft", "Delete"])
      await page.keyboard.press(key);
    await page.locator("canvas").first().click();
    await page.getByLabel("Console output").press("ArrowUp");
    await button(page, "More…").click();
    await button(page, "Another map").click();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Escape");
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowRight");
    await page.keyboard.up("ArrowRight");
    await type(page, "n");
    await reaches(page, 6);
    expect(sent).toEqual(["e", "n"]);
  });

  test("a spectator's keys fill the screen and switch the panels, which are remembered", async () => {
    const server = await serve();
    const page = await open(watchUrl(server, await newGame(server)));
    await page.locator(".chart").waitFor();
    await page.keyboard.press("f");
    await page.waitForFunction(() => document.fullscreenElement);
    await page.keyboard.press("s");
    await page.reload();
    await page.locator(".console").waitFor();
    expect(await page.getByRole("region", { name: "Statechart" }).count()).toBe(0);
  });
});
