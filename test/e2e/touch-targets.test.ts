import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, PHONE, useBrowser } from "../support/browser.ts";
import { nameOn, screensOf, sees, tab } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { button, playUrl, reaches, watchUrl } from "../support/game-page.ts";
import { newGame, serve } from "../support/server.ts";

/** The controls on show that are under 44 px either way. A label counts for its box, and a link that is running text is let be. */
function tooSmall(page) {
  return page.evaluate(() => {
    const controls = document.querySelectorAll("button, a, input, select, textarea, summary");
    const small = [...controls].flatMap((control) => {
      const target = (control.matches("input") && control.closest("label")) || control;
      const { width, height } = target.getBoundingClientRect();
      const exempt = !target.checkVisibility() || control.matches("p a:not(.button), .watch-link a");
      if (exempt || Math.min(width, height) > 43.5) return [];
      return [`${Math.round(width)} × ${Math.round(height)}: ${target.outerHTML.slice(0, 120)}`];
    });
    const { scrollWidth } = document.documentElement;
    return scrollWidth > screen.width ? [...small, `The page is ${scrollWidth} wide`] : small;
  });
}

async function expectRoomy(page) {
  expect.soft(await tooSmall(page), page.url()).toEqual([]);
}

describe.skipIf(lacks("browser"))("on a phone", () => {
  const { open } = useBrowser();

  test("every control of the game pages is 44 px or more", async () => {
    const server = await serve();
    const game = await newGame(server, { kind: "pirates", map: { name: "open-water" } });
    const page = await open(playUrl(server, game), PHONE);
    await button(page, "Let the bot play").waitFor();
    await expectRoomy(page);
    await page.goto(watchUrl(server, game));
    await reaches(page, 2);
    await expectRoomy(page);
    await page.goto(server.url);
    await button(page, "Start a class").waitFor();
    await sees(page, "good1");
    await expectRoomy(page);
    await page.goto(`${onLan(server.url)}/editor`);
    await sees(page, "Winnable");
    await expectRoomy(page);
  });

  test("so is every control of the host's and the student's pages", async () => {
    const server = await serve();
    const room = await startClass(server);
    const screens = screensOf(open, server, room);
    const [host, phone] = [await screens.host(), await screens.phone()];
    await nameOn(phone);
    await button(host, "Start the demo").waitFor();
    await expectRoomy(host);
    await room.round("demo");
    await reaches(host, 2);
    await expectRoomy(host);
    await room.host("POST", "/ballot", { input: "2 0" });
    await button(phone, "Hit").waitFor();
    await expectRoomy(phone);
    for (const name of ["Students", "Class"]) {
      await tab(host, name);
      await expectRoomy(host);
    }
  });

  test("the offline notice leaves the student's name clear, and moves nothing", async () => {
    const server = await serve();
    const phone = await screensOf(open, server, await startClass(server)).phone();
    await nameOn(phone);
    const boxOf = (selector) => phone.locator(selector).boundingBox();
    const main = await boxOf("main");
    await server.stop();
    const [notice, name] = [await boxOf(".offline"), await boxOf(".seat h1")];
    expect(notice.y + notice.height).toBeLessThanOrEqual(name.y);
    expect(await boxOf("main")).toEqual(main);
  });
});
