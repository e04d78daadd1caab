import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { GOOD1, OPEN_WATER } from "../server/games/maps.ts";
import { axeViolations, onLan, useBrowser } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { boardOf, button, gameIdOf, playUrl, reaches, type, watchUrl } from "../support/game-page.ts";
import { fixture, fixturePath, newGame, play, serve } from "../support/server.ts";

const asFile = (text) => ({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const choose = (page, file) => page.getByLabel("Choose a file").setInputFiles(file);

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return readFileSync(await download.path(), "utf8");
}

describe.skipIf(lacks("browser"))("nothing made is lost", () => {
  const { open } = useBrowser();

  describe("on a branch", () => {
    test("spectators follow a second branch from the same game", async () => {
      const server = await serve();
      const game = await newGame(server);
      await play(server, game, "0 0", "0 1");
      const spectator = await open(watchUrl(server, game));
      await reaches(spectator, 4);
      const owner = await open(`${watchUrl(server, game)}?at=3#token=${game.token}`);
      const branches = new Set();
      for (const shot of ["2 0", "4 4", "5 4"]) {
        await reaches(owner, 3);
        await button(owner, "Branch from here").click();
        await type(owner, shot);
        await reaches(owner, 4);
        branches.add(gameIdOf(owner));
        await spectator.waitForURL(new RegExp(gameIdOf(owner)));
        await expect.poll(() => boardOf(spectator)).toEqual(await boardOf(owner));
        await owner.goBack();
      }
      expect(branches.size).toBe(3);
    });

    test("a deleted sequel is no longer offered", async () => {
      const server = await serve();
      const game = await newGame(server);
      const sequel = (await server.api("POST", `/api/games/${game.id}/again`, { token: game.token })).body;
      const page = await open(watchUrl(server, game));
      await button(page, "Follow").waitFor();
      await server.api("DELETE", `/api/games/${sequel.id}`, { token: sequel.token });
      await button(page, "Follow").waitFor({ state: "detached" });
      await page.reload();
      await reaches(page, 2);
      expect(await button(page, "Follow").count()).toBe(0);
    });
  });

  describe("in the editor", () => {
    const openEditor = async () => open(`${onLan((await serve()).url)}/editor`);

    test("each game keeps its map through a reload, and so does Undo", async () => {
      const page = await openEditor();
      await sees(page, "Winnable");
      for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Space"])
        await page.locator("#easel").press(key);
      const painted = await downloaded(page);
      expect(painted.split("\n")[1]).toMatch(/^1 1 0/);
      await choose(page, asFile(GOOD1));
      await sees(page, "Ready, with 4 ship squares");
      await button(page, "Blank").click();
      await page.reload();
      await button(page, "Undo").click();
      expect(await downloaded(page)).toBe(GOOD1);
      await button(page, "Pirates").click();
      expect(await downloaded(page)).toBe(painted);
    });

    test("a file with two faults opens whole, with both marked until they are mended", async () => {
      const page = await openEditor();
      await choose(page, fixturePath("files", "battleship-two-faults.txt"));
      await sees(page, "2 problems to mend");
      await page.getByRole("img", { name: "Battleship map, 8 rows by 7 columns" }).waitFor();
      expect(await page.locator(".findings").textContent()).toContain('found "X"');
      expect(await downloaded(page)).toBe(fixture("files", "battleship-two-faults.txt"));

      await button(page, "row 4, column 6").click();
      for (const key of ["0", "Space"]) await page.keyboard.press(key);
      await sees(page, "1 problem to mend");
      await button(page, "Mend the size line 8").click();
      await sees(page, "Ready, with 4 ship squares");
      expect(await downloaded(page)).toBe(GOOD1);
    });

    test("unknown cells of any length keep their text and their place", async () => {
      const page = await openEditor();
      const rows = OPEN_WATER.split("\n").map((row) => row.split(" "));
      Object.assign(rows[1], { 2: "1000", 5: "B", 9: "$&" });
      const text = rows.map((row) => row.join(" ")).join("\n");
      await choose(page, asFile(text));
      await sees(page, "3 problems to mend");
      expect(await page.locator(".findings button").allTextContents()).toEqual(
        [2, 5, 9].map((col) => `row 1, column ${col}`),
      );
      expect(await downloaded(page)).toBe(text);
    });

    test("a file too large to hold is refused, not cut down", async () => {
      const page = await openEditor();
      await choose(page, asFile(`B\n${"~\n".repeat(200)}`));
      await page.getByRole("alert").getByText("at most 200 rows").waitFor();
      await sees(page, "Winnable");
    });
  });

  describe("on the home page", () => {
    async function home() {
      const server = await serve();
      const page = await open(onLan(server.url));
      await page.getByRole("radio", { name: /^Your own/ }).check();
      return { server, page, box: page.getByLabel("The map's text") };
    }

    test("a half-mended map keeps its error as it is typed, and both survive a look at the machine", async () => {
      const { page, box } = await home();
      await box.fill("2 3\n~BX\n~Y~");
      expect(await page.locator(".line-numbers").textContent()).toBe("1\n2\n3");
      await button(page, "Play").click();
      await sees(page, "Line 2, column 3");
      await box.fill("2 3\n~B~\n~Y~");
      expect(await page.locator(".picker .notice.bad").count()).toBe(1);
      await sees(page, "Line 3, column 2");
      expect(await axeViolations(page)).toEqual([]);

      await button(page, "Play").click();
      await page.getByRole("link", { name: "See the machine refuse it" }).click();
      await sees(page, "This map is invalid");
      await page.goBack();
      expect(await box.inputValue()).toBe("2 3\n~B~\n~Y~");
      await sees(page, "Line 3, column 2");
      await box.fill("2 3\n~B~\n~~~");
      await sees(page, "no fault left");
    });

    test("a Pirates map switches the game, even if Play comes at once", async () => {
      const { page } = await home();
      await choose(page, asFile(OPEN_WATER));
      await page.getByRole("radio", { name: /^Pirates/, checked: true }).waitFor();
      await page.getByRole("radio", { name: /^Battleship/ }).check();
      await button(page, "Play").click();
      await page.locator(".picker [role=alert]").getByText("Pirates").waitFor();

      await page.getByLabel("Shot limit").fill("9");
      await page.getByLabel("mine.txt").evaluate((box, text) => {
        box.value = text;
        box.dispatchEvent(new Event("input"));
        queueMicrotask(() => box.form.requestSubmit());
      }, `${OPEN_WATER}\n`);
      await sees(page, "Playing Pirates");
    });

    test("there is a way back to a game until it is over", async () => {
      const { server, page } = await home();
      const game = await newGame(server, { shots: 5 });
      await page.goto(playUrl(server, game));
      await type(page, "2 0");
      await reaches(page, 3);
      await page.getByRole("link", { name: "Crowsnest" }).click();
      const link = page.getByRole("link", { name: /^Go on with Battleship.*4$/ });
      await link.click();
      await reaches(page, 3);

      await page.goto(onLan(server.url));
      await link.waitFor();
      await play(server, game, "4 4", "5 4", "6 6");
      await page.reload();
      await sees(page, "Play a game");
      await link.waitFor({ state: "detached" });
    });
  });
});
