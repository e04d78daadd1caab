import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, LAPTOP, onLan, PHONE, PROJECTOR, useBrowser } from "../support/browser.ts";
import { expectBars, nameOn, pressByKeyboard, screensOf, sees, tab } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { button, reaches } from "../support/game-page.ts";
import { play, serve } from "../support/server.ts";

async function check(...pages) {
  for (const page of pages) {
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(page.viewportSize().width);
  }
}

describe.skipIf(lacks("browser"))("a class's screens", () => {
  const { open } = useBrowser();

  test.each([
    ["large screens", "light", PROJECTOR],
    ["phones", "dark", PHONE],
  ])("pass axe and fit %s, in %s", { timeout: 300_000 }, async (_name, colorScheme, device) => {
    const server = await serve();
    const lesson = await startClass(server);
    const screens = screensOf(open, server, lesson, { colorScheme, reducedMotion: "reduce" });
    await lesson.host("PATCH", "", { typedNames: true });
    const other = await lesson.join({ name: "W".repeat(24) });
    const all = [await screens.host(device), await screens.projector(device), await screens.phone(device)];
    const [host, projector, phone] = all;
    async function checkAllAt(text) {
      for (const page of all) await sees(page, text);
      await check(...all);
    }
    async function checkDialog(name) {
      await host.getByRole("button", { name }).first().click();
      await host.getByRole("dialog").waitFor();
      await check(host);
      await button(host, "Close").click();
    }

    await phone.getByLabel("Your name").waitFor();
    await check(phone);
    await button(phone, "Join").click();
    await nameOn(phone);
    await check(...all);
    await checkDialog("Scan to test");

    await lesson.round("demo");
    for (const page of all) await reaches(page, 2);
    await check(...all);
    const { ballot } = (await lesson.host("POST", "/ballot", { input: "x".repeat(200) })).body;
    await button(phone, "Hit").click();
    await sees(phone, "Counted");
    await checkAllAt("What happens on");
    await lesson.host("POST", "/ballot/close", { ballot: ballot.id });
    await checkAllAt("got it right");

    await lesson.round("crowd", { kind: "pirates", map: { name: "open-water" }, voteSeconds: 600 });
    // The ballot opens a moment after the round, and takes no vote until then.
    await phone.locator("[data-mode=crowd][data-means] .stage").waitFor();
    await button(phone, "East").click();
    await checkAllAt(/^1 (of 1 )?voted/);

    await lesson.round("race", { map: { text: "1 2\nB~\n" }, shuffle: false });
    await lesson.host("PATCH", "/round", { covered: false });
    await play(server, { id: (await other.me()).game, token: other.token }, "0 0");
    await lesson.host("PATCH", "", { frozen: true, hints: true });
    await sees(projector, "Won in 1");
    await checkAllAt("Play is frozen");
    await checkDialog(other.name);
    await lesson.host("POST", "/round/end");
    await projector.getByLabel("Podium").waitFor();
    await check(...all);
    for (const name of ["Students", "Class"]) {
      await tab(host, name);
      await check(host);
    }
    await checkDialog("Host from another device");

    for (const [url, text] of [
      [server.signInUrl, "Get the host link back"],
      [`${server.url}/host/${lesson.code}`, "Get the host link back"],
      [`${onLan(server.url)}/join`, "Class code"],
      [`${onLan(server.url)}/join/${lesson.code}?test`, "got through"],
    ]) {
      await phone.goto(url);
      await sees(phone, text);
      await check(phone);
    }
  });

  test("work by keyboard alone", async () => {
    const server = await serve();
    const host = await open(server.url);
    const press = (page, name) => pressByKeyboard(page, button(page, name));
    async function enter(page, box, text) {
      await pressByKeyboard(page, page.getByRole("textbox", { name: box }), "End");
      await page.keyboard.type(`${text}\n`);
    }
    async function nextMode(from, to) {
      await press(host, "New round");
      await pressByKeyboard(host, host.getByRole("radio", { name: new RegExp(`^${from}`) }), "ArrowRight");
      await press(host, `Start the ${to}`);
      await host.getByRole("heading", { name: `Battleship ${to}` }).waitFor();
    }

    await press(host, "Start a class");
    await host.waitForURL(/host/);
    const student = await open(onLan(server.url), LAPTOP);
    await enter(student, "Class code", host.url().slice(-6));
    const name = await nameOn(student);

    await press(host, "Start the demo");
    await pressByKeyboard(host, host.getByLabel("Ask the class to predict first"), "Space");
    await enter(host, "Row and column", "2 0");
    await press(student, "Hit");
    await sees(host, "1 of 1 answered");
    await press(host, "Reveal");
    await sees(student, "You were right!");

    await nextMode("Demo", "crowd");
    await student.locator("[data-mode=crowd][data-means] .stage").waitFor();
    await enter(student, "Row and column", "99 99");
    await sees(student, "Vote for a square that is on the board");
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await student.keyboard.press(key);
    await expectBars(host, ["Row 1, col 0 1"]);
    await press(host, "Close the turn");
    await reaches(student, 3);

    await nextMode("Crowd", "race");
    await reaches(student, 2);
    await enter(student, "Row and column", "0 0");
    await pressByKeyboard(host, host.getByLabel("Standings").getByRole("button", { name }));
    await pressByKeyboard(host, host.getByLabel("Spotlight on the projector"), "Space");
    await host.keyboard.press("Escape");
    await press(host, "Back to the wall");
    await press(host, "End round");
    await press(host, "End the round");
    await sees(student, "The race is over, and nobody won");
  });
});
