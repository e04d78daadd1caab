import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, useBrowser } from "../support/browser.ts";
import { boardOf, button, gameIdOf, reaches, viewOf } from "../support/game-page.ts";
import { serve, spawnServer, tempFolder } from "../support/server.ts";

describe.skipIf(lacks("browser"))("the home page", () => {
  const { open } = useBrowser();
  const choose = (page, name) =>
    page
      .getByRole("radio", { name: new RegExp(`^${name}`) })
      .first()
      .check();

  async function home() {
    const server = await serve();
    const page = await open(onLan(server.url));
    await page.getByRole("radio", { name: /^good1/ }).waitFor();
    return { server, page };
  }

  async function start(page) {
    await button(page, "Play").click();
    await reaches(page, 2);
    return boardOf(page);
  }

  test("leads a student to the checker and to its guide", async () => {
    const { server, page } = await home();
    await page.getByRole("link", { name: "Get the checker" }).click();
    await page.getByText("node check.mjs battleship").waitFor();
    expect((await page.locator(".header").boundingBox()).width).toBe(page.viewportSize().width);
    const fetched = async (name) => {
      const href = await page.getByRole("link", { name }).evaluate((link) => link.pathname);
      return (await server.api("GET", href)).body;
    };
    expect(await fetched("download check.mjs")).toMatch(/^\/\/ Crowsnest/);
    expect(await fetched("students' guide")).toContain("Install Node");
  });

  test("two clicks start a game, and Back returns", async () => {
    const { page } = await home();
    await choose(page, "Pirates");
    expect(await start(page)).toHaveLength(15);
    await page.goBack();
    await page.getByRole("heading", { name: "Play a game" }).waitFor();
  });

  test("a library map takes a shot limit, and one too low is explained", async () => {
    const { server, page } = await home();
    await choose(page, "classic");
    await page.getByLabel("Shot limit").fill("3");
    await button(page, "Play").click();
    await page.getByRole("alert").getByText(/17/).waitFor();
    await page.getByLabel("Shot limit").fill("20");
    await start(page);
    expect((await viewOf(server, { id: gameIdOf(page) })).status).toEqual({
      shotsLeft: 20,
      hits: 0,
      targets: 17,
    });
  });

  test("a bad file shows its line with the place marked, and can be mended there", async () => {
    const { page } = await home();
    const buffer = Buffer.from("\ufeff2 3\r\n~B~\r\n~~<\r\n", "utf16le");
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
    await page.getByLabel("mine.txt").waitFor();
    await button(page, "Play").click();
    await page.getByRole("alert").getByText("Line 3, column 3").waitFor();
    expect(await page.locator('.excerpt [data-line="3"]').textContent()).toBe("~~<");
    expect(await page.locator(".excerpt mark").allTextContents()).toEqual(["<"]);
    await page.getByLabel("mine.txt").fill("2 3\n~B~\n~~~");
    expect(await start(page)).toEqual(["~~~", "~~~"]);
  });

  test("a huge file is refused by its size", async () => {
    const { page } = await home();
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(2 ** 21, "~") });
    await page.getByLabel("big.txt").waitFor();
    await button(page, "Play").click();
    expect(await page.locator(".picker [role=alert]").textContent()).toContain("512 KiB");
  });

  test.each(["drop", "paste"])("a map arrives by %s", async (way) => {
    const { page } = await home();
    await page.evaluate((way) => {
      const data = new DataTransfer();
      if (way === "drop") data.items.add(new File(["1 2\n~B\n"], "tiny.txt"));
      else data.setData("text/plain", "1 2\n~B\n");
      const options = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        way === "drop" ? new DragEvent(way, options) : new ClipboardEvent(way, options),
      );
    }, way);
    await page.locator(".map-text").waitFor();
    expect(await start(page)).toEqual(["~~"]);
  });

  test("a broken example can be watched failing in the statechart", async () => {
    const { page } = await home();
    await choose(page, "Broken");
    await page.getByLabel("Broken example").selectOption({ label: "no_ships" });
    await button(page, "Play").click();
    await page.getByRole("link", { name: "See the machine refuse it" }).click();
    await page.locator('[data-id="invalid"][data-lit="true"]').waitFor();
    await expect
      .poll(() => page.locator(".chart figcaption").textContent())
      .toBe("validating → invalidno_ships");
  });

  test.each([
    ["Battleship", 10],
    ["Pirates", 15],
  ])("%s has a new random map", async (kind, rows) => {
    const page = await open(onLan((await spawnServer()).url));
    await choose(page, kind);
    await choose(page, "Random");
    expect(await start(page)).toHaveLength(rows);
  });

  test("the instructor's own maps show only once signed in", async () => {
    const maps = join(tempFolder(), "maps");
    mkdirSync(maps);
    writeFileSync(join(maps, "exam.txt"), "1 3\n~B~\n");
    const server = await spawnServer({ args: ["--maps", maps] });
    const student = await open(server.url);
    await student.getByRole("radio", { name: /^good1/ }).waitFor();
    expect(await student.getByText("exam", { exact: true }).count()).toBe(0);
    const instructor = await open(server.signInUrl);
    await choose(instructor, "exam");
    expect(await start(instructor)).toEqual(["~~~"]);
  });
});
