import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { GOOD1, OPEN_WATER, read } from "../server/games/maps.ts";
import { axeViolations, onLan, PHONE, useBrowser } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { chooseFile, downloaded } from "../support/editor-page.ts";
import { button, pointAt } from "../support/game-page.ts";
import { fixturePath, serve } from "../support/server.ts";

describe.skipIf(lacks("browser"))("the editor", () => {
  const browser = useBrowser();
  const openEditor = async (options = {}) => browser.open(`${onLan((await serve()).url)}/editor`, options);

  test("opens a broken file, mends it, downloads it and plays it", async () => {
    const page = await openEditor();
    await chooseFile(page, "maps/broken/pirates-open-perimeter.txt");
    await sees(page, "1 problem to mend");
    await button(page, "row 0, column 12").waitFor();
    expect(await button(page, "Play").isDisabled()).toBe(true);
    expect(await axeViolations(page)).toEqual([]);

    await button(page, "iceberg").click();
    await page.mouse.click(...(await pointAt(page, { rows: 15, cols: 30 }, 0, 12)));
    await sees(page, "Winnable in 13 moves");
    expect(await downloaded(page)).toEqual({ name: "pirates-open-perimeter.txt", text: OPEN_WATER });

    await button(page, "Play").click();
    await page.getByRole("button", { name: "East" }).waitFor();
    for (let move = 0; move < 13; move++) await page.keyboard.press("ArrowRight");
    await sees(page, "we have escaped");
    await page.goBack();
    await page.reload();
    await sees(page, "Winnable in 13 moves");
    expect((await downloaded(page)).name).toBe("pirates-open-perimeter.txt");
  });

  test("recognises a Battleship file, and mends it by keyboard alone", async () => {
    const page = await openEditor();
    await chooseFile(page, fixturePath("files", "battleship-bad-symbol.txt"));
    await button(page, "row 4, column 4").press("Enter");
    await sees(page, "row 4, column 4: unknown symbol");
    for (const key of ["0", "1", "Space"]) await page.keyboard.press(key);
    await sees(page, "Ready, with 4 ship squares");
    expect((await downloaded(page)).text).toBe(GOOD1);

    await page.locator("#easel").press("Shift+ArrowLeft");
    await sees(page, "Ready, with 5 ship squares");
    await page.keyboard.press("Control+z");
    await sees(page, "Ready, with 4 ship squares");
    await page.keyboard.press("Control+Shift+Z");
    await sees(page, "Ready, with 5 ship squares");
  });

  test("fills in a missing row, and keeps its map when a file cannot be read at all", async () => {
    const page = await openEditor();
    await chooseFile(page, "maps/broken/battleship-row-count.txt");
    await button(page, "Trim and fill to 8 × 7").click();
    await sees(page, "Ready, with 4 ship squares");
    await chooseFile(page, "maps/broken/battleship-not-text.txt");
    await sees(page, "Save it as plain text");
    expect((await downloaded(page)).text).toBe(GOOD1);
  });

  test("undoes a whole stroke at once, and says when a map can no longer be won", async () => {
    const page = await openEditor();
    await sees(page, "Winnable in 14 moves");
    await page.mouse.move(...(await pointAt(page, { rows: 15, cols: 30 }, 1, 25)));
    await page.mouse.down();
    await page.mouse.move(...(await pointAt(page, { rows: 15, cols: 30 }, 13, 25)));
    await page.mouse.up();
    await sees(page, "Cannot be won");
    await button(page, "Undo").click();
    await sees(page, "Winnable in 14 moves");
  });

  test("takes its map to a new class, then to the same class, where the bot can play it", async () => {
    const editor = `${(await serve()).url}/editor`;
    const page = await browser.open(editor);
    await button(page, "Use in a class").click();
    await page.waitForURL(/\/host\//);
    const hostPage = page.url();

    await page.goto(editor);
    await chooseFile(page, "maps/pirates/open-water.txt");
    await sees(page, "Winnable in 13 moves");
    await button(page, "Use in a class").click();
    await page.waitForURL(hostPage);
    expect(await page.getByLabel("The map's text").inputValue()).toBe(OPEN_WATER);
    await button(page, "Start the demo").click();
    await page.getByLabel("The bot's speed").selectOption("Full speed");
    await button(page, "Let the bot play").click();
    await sees(page, "we have escaped");
  });

  test("on a phone, zooms in before it paints a small square", async () => {
    const page = await openEditor(PHONE);
    await page.getByLabel("Tap to zoom in").tap();
    await page.locator("#easel canvas").tap();
    await button(page, "Whole board").waitFor();
    expect(await button(page, "Undo").isDisabled()).toBe(true);
    await page.locator("#easel canvas").tap({ position: { x: 100, y: 70 } });
    await expect.poll(() => button(page, "Undo").isDisabled()).toBe(false);
  });

  test("resizes, paints by touch and generates on a phone", async () => {
    const page = await openEditor({ ...PHONE, colorScheme: "dark" });
    await button(page, "Battleship").tap();
    await page.getByLabel("Rows", { exact: true }).fill("4");
    await page.getByLabel("Rows", { exact: true }).blur();
    await page.locator("#easel").scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await pointAt(page, { rows: 4, cols: 10 }, 3, 9)));
    await sees(page, "Ready, with 1 ship square");
    expect((await downloaded(page)).text).toBe(`4 10\n${"~~~~~~~~~~\n".repeat(3)}~~~~~~~~~B\n`);

    await button(page, "Random").tap();
    await sees(page, "Ready, with 8 ship squares");
    expect(read("battleship", (await downloaded(page)).text, { strict: true }).map.rows).toHaveLength(4);
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });
});
