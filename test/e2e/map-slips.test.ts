import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, stopClock, useBrowser, withClock } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { chooseFile, downloaded } from "../support/editor-page.ts";
import { button, gameIdOf, pointAt, reaches, viewOf } from "../support/game-page.ts";
import { serve } from "../support/server.ts";

const ROWS = "B~~~~\n~~~~B\n~B~~B\n";
const SEA = { rows: 15, cols: 30 };
const fileOf = (text) => ({ name: "map.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const field = (page, name) => page.getByLabel(name, { exact: true });

async function setSide(page, name, value) {
  await field(page, name).fill(value);
  await field(page, name).press("Enter");
}

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
  }, text);
}

describe.skipIf(lacks("browser"))("a slip while making a map", () => {
  const { open } = useBrowser();
  let server = null;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server.stop());

  async function edit(file) {
    const page = await open(`${onLan(server.url)}/editor`);
    await chooseFile(page, file);
    return page;
  }

  test("a swapped size is named, and mending it in any way keeps every ship square", async () => {
    const page = await edit(fileOf(`5 3\n${ROWS}`));
    const ways = [
      () => button(page, "Swap it to 3 × 5").click(),
      () => setSide(page, "Rows", "3").then(() => setSide(page, "Columns", "5")),
      () => setSide(page, "Columns", "5").then(() => setSide(page, "Rows", "3")),
    ];
    for (const mend of ways) {
      await chooseFile(page, fileOf(`5 3\n${ROWS}`));
      await sees(page, "The size line is swapped");
      await mend();
      await sees(page, "Ready, with 4 ship squares");
      expect((await downloaded(page)).text).toBe(`3 5\n${ROWS}`);
    }
  });

  test("a size that would cut off ships is a problem to mend, and its field follows Undo", async () => {
    const page = await edit(fileOf(`3 5\n${ROWS}`));
    await sees(page, "Ready, with 4 ship squares");
    await setSide(page, "Rows", "2");
    await sees(page, "1 problem to mend");
    await page.keyboard.press("Control+z");
    await sees(page, "Ready, with 4 ship squares");
    expect(await field(page, "Rows").inputValue()).toBe("3");
  });

  test("a dragged piece leaves the ice and sharks that it passes over", async () => {
    const page = await edit("maps/pirates/shark-lagoon.txt");
    await sees(page, "shark-lagoon.txt");
    const before = (await downloaded(page)).text;
    const cells = before
      .trimEnd()
      .split("\n")
      .map((line) => line.split(" "));
    const placeOf = (digit) => {
      const row = cells.findIndex((line, row) => row > 0 && line.includes(digit));
      return pointAt(page, SEA, row, cells[row].indexOf(digit));
    };
    await button(page, "pirate ship").click();
    await page.mouse.move(...(await placeOf("5")));
    await page.mouse.down();
    for (const digit of ["2", "1", "3"]) await page.mouse.move(...(await placeOf(digit)));
    expect(await button(page, "Undo").isEnabled()).toBe(true);
    await sees(page, "to mend");
    await page.mouse.move(...(await placeOf("5")));
    await page.mouse.up();
    expect((await downloaded(page)).text).toBe(before);
  });

  test("a house rule chosen in a second tab is the one that the editor judges by and plays", async () => {
    const page = await edit("maps/pirates/shark-lagoon.txt");
    await sees(page, "shark-lagoon.txt");
    await sees(page, "Winnable in");
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.getByText("House rules:").click();
    await second.getByLabel("A shark at an iceberg").selectOption("passes");
    await sees(page, "Cannot be won");
    await button(page, "Play").click();
    await reaches(page, 2);
    expect((await viewOf(server, { id: gameIdOf(page) })).rules.sharkAtIce).toBe("passes");
  });

  test("on the home page, a paste replaces an earlier paste and keeps what was typed", async () => {
    const page = await open(onLan(server.url));
    await sees(page, "good1");
    const box = page.locator(".map-text");
    await paste(page, "1 1\nB\n");
    await box.waitFor();
    await paste(page, "1 2\n~B\n");
    await expect.poll(() => box.inputValue()).toBe("1 2\n~B\n");
    await box.fill("3 5");
    await paste(page, ROWS);
    await expect.poll(() => box.inputValue()).toBe(`3 5\n${ROWS}`);
  });

  test("the home page's box is green only for a map that will be played", async () => {
    const page = await open(onLan(server.url));
    await sees(page, "good1");
    await chooseFile(page, fileOf("1 3\nB?B\n"));
    await page.getByLabel("Shot limit").fill("1");
    await button(page, "Play").click();
    await page.locator(".notice.bad").waitFor();
    await page.locator(".map-text").fill("1 3\nB~B\n");
    await page.locator(".notice.bad", { hasText: /shot/i }).waitFor();
    await page.getByLabel("Shot limit").fill("2");
    await sees(page, "The file has no fault left.");
    await button(page, "Play").click();
    await reaches(page, 2);
  });

  test("an unwinnable file is said to be so before it is played, however soon Play comes", async () => {
    const inner = (row) => (row === 7 ? { 3: 3, 15: 5, 25: 1, 29: 4 } : { 25: 1 });
    const cell = (row, col) => inner(row)[col] ?? (row % 14 === 0 || col % 29 === 0 ? 1 : 0);
    const walledIn = Array.from({ length: 15 }, (_, row) =>
      Array.from({ length: 30 }, (_, col) => cell(row, col)).join(" "),
    ).join("\n");
    const page = await open(onLan(server.url), { prepare: withClock });
    await sees(page, "good1");
    // With the clock stopped, the page cannot start its own check of the file.
    await stopClock(page);
    await chooseFile(page, fileOf(walledIn));
    await page.locator(".map-text").waitFor();
    await button(page, "Play").dispatchEvent("click");
    await page.getByRole("radio", { name: /^Pirates/, checked: true }).waitFor();
    await page.clock.resume();
    await sees(page, "This map cannot be won");
    await button(page, "Play").click();
    await reaches(page, 2);
  });
});
