import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, LAPTOP, useBrowser } from "../support/browser.ts";
import { nameOn, projectorBeside, screensOf, sees, tab } from "../support/class-page.ts";
import { classOn, startClass } from "../support/classroom.ts";
import { button, reaches, type } from "../support/game-page.ts";
import { giving, SHORT_LESSON, startLesson } from "../support/lesson.ts";
import { ROOT, spawnServer, tempFolder } from "../support/server.ts";
import { twoServers } from "../support/stores.ts";

const SMALL_PROJECTOR = { viewport: { width: 1024, height: 768 } };
const STILL = { reducedMotion: "reduce" };

/** What the file says of each press; the first is at index 1. */
function pressesIn(name) {
  const { title, steps } = parse(readFileSync(join(ROOT, `maps/lessons/${name}.yaml`), "utf8"), {
    schema: "failsafe",
  });
  const presses = steps.flatMap((step) =>
    step.ask
      ? [
          { ...step, asks: true },
          { ...step, say: step.reveal ?? step.say, reveals: true },
        ]
      : step,
  );
  return { title, presses: [{}, ...presses], notes: steps.flatMap(({ note }) => note ?? []) };
}

function showsCaption(page, say = "") {
  return page.waitForFunction((text) => document.querySelector(".caption")?.textContent === text, say);
}

describe.skipIf(lacks("browser"))("a prepared lesson", () => {
  const { open } = useBrowser();

  /** The host, the projector and one phone use `near`; the other phone uses `far`. */
  async function giveLecture({ name, back, stray, restart }, near, far) {
    const { title, presses, notes } = pressesIn(name);
    const room = await startClass(near);
    const lesson = giving(far, classOn(far, room.code, room.token));
    const host = await screensOf(open, near, room, STILL).host(LAPTOP);
    await button(host, title).click();
    await host.getByRole("heading", { name: title }).waitFor();
    const projector = await projectorBeside(host, near, room.code);
    const phones = await Promise.all(
      [near, far].map((server) => screensOf(open, server, room, STILL).phone()),
    );
    await Promise.all(phones.map(nameOn));
    const screens = [projector, ...phones];
    const seen = [];
    let at = 0;

    /** Presses a key, and waits until the whole room shows that press. Gives the game and step that it shows. */
    async function press(page, key) {
      at += key === "PageDown" ? 1 : -1;
      await page.keyboard.press(key);
      await sees(host, new RegExp(`^${at} of ${presses.length - 1}$`));
      const { round, lesson: step } = await lesson.view();
      const hasBoard = round && step.code?.beside !== false;
      const seq = round && (round.showing ?? (await lesson.game()).seq);
      await Promise.all(
        screens.map((each) =>
          Promise.all([showsCaption(each, presses[at].say), hasBoard && reaches(each, seq)]),
        ),
      );
      return [round?.game, seq];
    }

    async function answer(phone) {
      const { ask } = presses[at];
      // A click picks a square at once, where a finger might first zoom in.
      if (ask.square || ask.enemy) await phone.locator(".stage canvas").first().click();
      else await phone.getByLabel("Your prediction").getByRole("button").first().dispatchEvent("click");
    }

    while (at < presses.length - 1) {
      const moment = await press(at < 3 ? host : projector, "PageDown");
      seen[at] = moment;
      const { asks, reveals, note, expect: expected } = presses[at];
      if (note) await sees(host, note);
      for (const html of await Promise.all(screens.map((page) => page.locator("body").textContent())))
        expect(notes.filter((each) => html.includes(each))).toEqual([]);
      if (asks) {
        await Promise.all(phones.map(answer));
        await sees(projector, "2 of 2 answered");
      } else if (reveals) {
        await sees(projector, /\d of 2 got it right/);
        for (const phone of phones) await sees(phone, /You were right!|Not this time\./);
        if (expected) expect((await lesson.view()).result.answer).toBe(expected);
      } else if (expected) {
        const { outcome, state } = await lesson.game();
        expect([outcome, state]).toContain(expected);
      }

      if (at === back) {
        for (const key of ["PageUp", "PageUp", "PageUp", "PageDown", "PageDown", "PageDown"])
          expect(await press(projector, key)).toEqual(seen[at]);
      }
      if (at === stray.at) {
        await button(host, "All controls").click();
        await type(host, stray.entry);
        await button(host, "Presenter's view").click();
        await sees(host, "You are off the script");
        await projector.locator(".caption").waitFor({ state: "detached" });
      }
      if (at === restart) {
        expect(asks).toBe(true);
        await near.restart();
        for (const page of [host, ...screens])
          await page.getByText("Offline").first().waitFor({ state: "hidden" });
      }
    }

    const asked = presses.filter(({ asks }) => asks).length;
    for (const phone of phones) await sees(phone, new RegExp(`so far: \\d+ of ${asked} right`));
    expect((await lesson.hostView()).host.rounds).toHaveLength(presses.filter(({ start }) => start).length);
  }

  // Back crosses the start of a round. Each stray entry would spoil a later step, had it stayed.
  describe.each([
    { name: "battleship", back: 7, stray: { at: 26, entry: "0 0" }, restart: 29 },
    { name: "pirates", back: 11, stray: { at: 14, entry: "n" }, restart: 17 },
  ])("the $name lecture", { timeout: 400_000 }, (plan) => {
    test("is given with a clicker, going back and off the script, and through a restart", async () => {
      const server = await spawnServer();
      await giveLecture(plan, server, server);
    });

    test.skipIf(lacks("redis"))("is given so on two servers", async () => {
      const [near, far] = await twoServers();
      await giveLecture(plan, near, far);
    });
  });

  test("is loaded from a file, whose mistakes are shown, and is in the same place on every host device", async () => {
    const server = await spawnServer();
    const screens = screensOf(open, server, await startClass(server), STILL);
    const [laptop, phone] = [await screens.host(LAPTOP), await screens.host()];
    const choose = (text) =>
      laptop
        .getByLabel("Open a lesson…")
        .setInputFiles({ name: "mine.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
    await choose(SHORT_LESSON.replace("point: 1 1", "point: 9 9"));
    await sees(laptop, "Line 7, column 12: point: rows go from 0 to 3");
    await choose(`\ufeff${SHORT_LESSON.replaceAll("\n", "\r\n")}`);
    await button(phone, "Next").click();
    await sees(laptop, "First note");
    await sees(laptop, "Enter “1 1”");

    // Faster than the server answers, and from the entry box.
    await button(laptop, "All controls").click();
    await laptop.locator("[data-entry]").focus();
    for (let presses = 0; presses < 3; presses++) await laptop.keyboard.press("PageDown");
    await sees(phone, "4 of 8");
    await button(phone, "Outline").click();
    await phone.getByRole("button", { name: /Last caption/ }).click();
    await sees(phone, "That was the last step.");
    for (const page of [laptop, phone]) expect(await axeViolations(page)).toEqual([]);

    await tab(laptop, "Class");
    const [download] = await Promise.all([
      laptop.waitForEvent("download"),
      button(laptop, "Download the last demo as a lesson").click(),
    ]);
    expect(parse(readFileSync(await download.path(), "utf8")).steps[1]).toEqual({
      enter: "e",
      say: "Last caption",
    });
    await button(phone, "Outline").click();
    await phone.getByText("Close the lesson").click();
    await button(phone, "Close it").click();
    await sees(laptop, "Give a prepared lesson");
  });

  test("keeps a caption as text, on the pages and in the downloaded lecture", async () => {
    const say = `</script><img src=x onerror="document.title='ran'"><b>bold</b> &amp; $& <!--`;
    const text = SHORT_LESSON.replace("First caption", () => JSON.stringify(say));
    const server = await spawnServer();
    const lesson = await startLesson(server, { text });
    const screens = screensOf(open, server, lesson, STILL);
    const pages = [await screens.projector(SMALL_PROJECTOR), await screens.phone(), await screens.host()];
    await lesson.next();
    const file = join(tempFolder(), "lecture.html");
    const html = (await lesson.host("GET", "/lecture.html")).body;
    expect(html).not.toMatch(/First note|Second note|Last caption/);
    writeFileSync(file, html);
    for (const page of [...pages, await open(pathToFileURL(file).href)]) {
      await sees(page, say);
      expect(await page.locator("img[src=x]").count()).toBe(0);
    }
  });

  test("is not needed for the clicker, which only the host's browser has", async () => {
    const server = await spawnServer();
    const demo = giving(server, await startClass(server));
    await demo.round("demo");
    await demo.enter("2 0");
    await demo.host("POST", "/ballot", { input: "0 0" });
    const screens = screensOf(open, server, demo, STILL);
    const host = await screens.host(LAPTOP);
    await reaches(host, 3);
    const [mine, stranger] = [
      await projectorBeside(host, server, demo.code),
      await screens.projector(SMALL_PROJECTOR),
    ];
    for (const page of [mine, stranger]) await reaches(page, 3);
    const sent = [];
    stranger.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
    await stranger.keyboard.press("PageDown");
    await mine.keyboard.press("PageUp");
    await reaches(stranger, 2);
    await host.keyboard.press("PageDown");
    await reaches(stranger, 3);
    await mine.keyboard.press("PageDown");
    await sees(stranger, "MISS!");
    expect(sent).toEqual([]);
  });
});
