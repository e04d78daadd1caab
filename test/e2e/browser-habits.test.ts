import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, useBrowser } from "../support/browser.ts";
import { screensOf, sees } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { boardOf, button, reaches, watchUrl } from "../support/game-page.ts";
import { newGame, play, serve } from "../support/server.ts";

/**
 * Translates into capitals, now and as text appears. Like a browser, it takes neighbouring text nodes as one phrase,
 * and swaps them for an element, or for a new text node, or rewrites them where they are.
 */
function translate(page, way = "element") {
  return page.evaluate((way) => {
    const done = new WeakMap();
    function swap(node) {
      const parts = [node];
      while (parts.at(-1).nextSibling instanceof Text) parts.push(parts.at(-1).nextSibling);
      if (parts.every((part) => done.get(part) === part.data)) return;
      const phrase = new Text(node.wholeText.toUpperCase());
      if (way === "in place") for (const part of parts) part.data = part === node ? phrase.data : "";
      else {
        const font = document.createElement("font");
        font.append(phrase);
        node.before(way === "text" ? phrase : font);
        for (const part of parts) part.remove();
      }
      for (const part of [phrase, ...parts]) done.set(part, part.data);
    }
    function sweep() {
      for (const parent of document.querySelectorAll("#app *")) {
        const starts = [...parent.childNodes].filter(
          (node) => node instanceof Text && !(node.previousSibling instanceof Text),
        );
        if (parent.translate) for (const node of starts) swap(node);
      }
    }
    setInterval(sweep, 30);
    sweep();
  }, way);
}

const wordsOn = (page) => page.locator("#app").textContent();

describe.skipIf(lacks("browser"))("a browser's own habits", () => {
  const { open } = useBrowser();

  test.each(["element", "text", "in place"])(
    "translated (%s), the clock and the counts stay live",
    async (way) => {
      const server = await serve();
      const room = await startClass(server);
      const students = [await room.join(), await room.join(), await room.join()];
      await room.round("crowd", { voteSeconds: 120 });
      const projector = await screensOf(open, server, room).projector();
      await sees(projector, "0 of 3 voted");
      await translate(projector, way);
      const { ballot } = await room.view();
      for (const [index, student] of students.slice(1).entries()) {
        await student.vote(ballot.id, "2 0");
        await expect.poll(() => wordsOn(projector)).toContain(`${index + 1} OF 3 VOTED`);
      }
      await room.join();
      await expect.poll(() => projector.locator(".turnout").textContent()).toBe("2 OF 4 VOTED");
      const clock = () => projector.getByRole("timer").textContent();
      for (let tick = 0; tick < 2; tick++) {
        const before = Number.parseInt(await clock(), 10);
        await expect.poll(async () => Number.parseInt(await clock(), 10)).toBeLessThan(before);
      }
    },
  );

  test("translated, a game reads as it would afresh, and its board, console and codes are left alone", async () => {
    const server = await serve();
    const game = await newGame(server, { shots: 5 });
    const page = await open(watchUrl(server, game));
    await reaches(page, 2);
    await translate(page);
    for (const [index, entry] of ["2 0", "a 1", "4 4", "5 4", "6 6"].entries()) {
      await play(server, game, entry);
      await reaches(page, 3 + index);
    }
    const fresh = await open(watchUrl(server, game));
    await reaches(fresh, 7);
    await translate(fresh);
    const top = (each) => each.locator(".stage-top").textContent();
    await expect.poll(() => top(page)).toBe(await top(fresh));
    expect(await top(page)).toContain("YOU WIN!");
    expect(await boardOf(page)).toEqual(await boardOf(fresh));
    expect(await page.getByLabel("Console output").textContent()).toContain(
      "Captain, please enter coordinates",
    );

    const lobby = await screensOf(open, server, await startClass(server)).projector();
    for (const code of [".join-letters", ".join-address"])
      expect(await lobby.locator(code).evaluate((element) => element.translate)).toBe(false);
  });

  test("translated, a list still sends its own values", async () => {
    const page = await open(onLan((await serve()).url));
    for (const name of [/^Pirates/, /^Random/]) await page.getByRole("radio", { name }).check();
    const list = page.getByLabel("Difficulty");
    await list.waitFor();
    await translate(page, "text");
    expect(await list.textContent()).toContain("EASY");
    expect(await list.inputValue()).toBe("easy");
  });

  test.each([
    ["Caps Lock", "F"],
    ["a Cyrillic layout", "а"],
  ])("F fills the screen with %s", async (_, key) => {
    const server = await serve();
    const projector = await screensOf(open, server, await startClass(server)).projector();
    const spectator = await open(watchUrl(server, await newGame(server)));
    for (const page of [projector, spectator]) {
      await button(page, "Full screen").waitFor();
      const keyboard = await page.context().newCDPSession(page);
      await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, code: "KeyF" });
      await page.waitForFunction(() => document.fullscreenElement);
    }
  });

  test("the projector asks for the wake lock again after a gesture, and holds only one", async () => {
    const server = await serve();
    const { code } = await startClass(server);
    // As Safari does.
    const prepare = (page) =>
      page.addInitScript(() => {
        window.locks = { refused: 0, granted: 0 };
        navigator.wakeLock.request = async () => {
          const gesture = /click|key/.test(window.event?.type);
          locks[gesture ? "granted" : "refused"]++;
          if (gesture) return { released: false };
          throw new DOMException("No gesture", "NotAllowedError");
        };
      });
    const page = await open(`${server.url}/class/${code}`, { prepare });
    await page.waitForFunction(() => locks.refused > 0);
    await page.mouse.click(600, 400);
    await page.keyboard.press("Shift");
    expect(await page.evaluate("locks.granted")).toBe(1);
  });
});
