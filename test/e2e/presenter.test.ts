import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, PHONE, useBrowser } from "../support/browser.ts";
import { expectBars, nameOn, projectorBeside, screensOf, sees, startRound } from "../support/class-page.ts";
import { button, reaches } from "../support/game-page.ts";
import { SHORT_LESSON, startLesson } from "../support/lesson.ts";
import { serve, tempFolder } from "../support/server.ts";
import { doubleTap } from "../support/taps.ts";

/** A 1366 by 768 screen, less the browser's own bars. */
const SMALL_LAPTOP = { viewport: { width: 1366, height: 650 } };

const CODE_LESSON = `title: Reading a row
steps:
  - code: |
      String row = file.next();
      int cols = row.length();
    highlight: 1
    say: Read one row.
    note: ${"A note that is far too long for its box. ".repeat(12)}
  - ask: { choose: 'What does next() skip?', options: [white space, one line, nothing], answer: A }
    say: Think first.
    reveal: It skips blanks and line ends.
  - start: { kind: battleship, map: pond, shots: 3 }
    code: none
    say: Here is the game.
  - enter: 1 1
    code: map[row][col] = 'H';
    panes: [board]
    say: A hit changes one element.
  - ask: { choose: 'Which loop would you use?', options: [for, while] }
    say: There is no wrong answer.
    reveal: Both work.
  - ask: 1 2
    code: none
    say: And this shot?
    reveal: Another hit.
  - end: round
    say: That is all.
`;

/** What the room sees after each press of that lesson, and the option that the student then taps. */
const PRESSES = [
  { say: "Read one row.", code: "file.next()" },
  { say: "Think first.", code: "file.next()", tap: "white space" },
  { say: "It skips blanks and line ends.", code: "file.next()", shows: "1 of 1 got it right" },
  { say: "Here is the game." },
  { say: "A hit changes one element.", code: "map[row][col]" },
  { say: "There is no wrong answer.", code: "map[row][col]", tap: "while" },
  { say: "Both work.", code: "map[row][col]", shows: "1 answered" },
  { say: "And this shot?", tap: "Miss" },
  { say: "Another hit.", shows: "0 of 1 got it right" },
  { say: "That is all." },
];

const isAt = (host, at) => host.locator(".lesson-place", { hasText: new RegExp(`^${at} of`) }).waitFor();

/** How the presenter's view is laid out, in the terms that it makes promises about. */
function layoutOf(page) {
  return page.evaluate(() => {
    const controls = [...document.querySelectorAll("button, a, input, select, textarea, summary")].filter(
      (each) => each.checkVisibility(),
    );
    const inSight = (selector) => {
      const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    };
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      fewControls: controls.length <= 15,
      overflowing: controls
        .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0)
        .map((each) => each.textContent),
      countAndNextInSight: inSight(".activity") && inSight(".lesson-keys .primary"),
      scrollsSideways: scrollWidth > innerWidth,
      scrollsDown: scrollHeight > innerHeight,
    };
  });
}

async function expectTidy(laptop, phone) {
  const tidy = { fewControls: true, overflowing: [], countAndNextInSight: true, scrollsSideways: false };
  expect(await layoutOf(laptop)).toEqual({ ...tidy, scrollsDown: false });
  expect(await layoutOf(phone)).toMatchObject(tidy);
}

/** Presses a key, and says whether the page kept it from the browser, which a test's keys never reach. */
async function isKeptFromBrowser(page, key) {
  await page.evaluate(() => addEventListener("keydown", (event) => Object.assign(window, { event0: event })));
  await page.keyboard.press(key);
  return page.evaluate("event0.defaultPrevented");
}

/** The caption, the panes and the question that are in each element which the selector finds. */
function scenesIn(page, selector) {
  return page.locator(selector).evaluateAll((all) =>
    all.map((each) => ({
      caption: each.querySelector(".caption")?.textContent,
      panes: [...each.querySelectorAll("[data-pane]")].map(({ dataset }) => dataset.pane),
      question: each.querySelector(".question")?.textContent,
    })),
  );
}

describe.skipIf(lacks("browser"))("the presenter's view", () => {
  const { open } = useBrowser();

  async function presenting(text = SHORT_LESSON) {
    const server = await serve();
    const lesson = await startLesson(server, { text });
    const screens = screensOf(open, server, lesson, { reducedMotion: "reduce" });
    const host = await screens.host(SMALL_LAPTOP);
    await isAt(host, 0);
    return { server, lesson, screens, host };
  }

  test("gives a lesson with code and questions from first step to last, by a clicker's arrows", async () => {
    const { server, lesson, screens, host } = await presenting(CODE_LESSON);
    const projector = await projectorBeside(host, server, lesson.code);
    const [remote, phone] = [await screens.host(PHONE), await screens.phone()];
    await nameOn(phone);
    const room = [projector, host.frameLocator("iframe"), phone];

    async function expectPress(at) {
      const { say, code } = PRESSES[at - 1];
      for (const page of [host, remote]) await isAt(page, at);
      for (const screen of room) {
        await screen.locator(".caption", { hasText: say }).waitFor();
        const pane = screen.locator('[data-pane="code"]', { hasText: code });
        await pane.waitFor({ state: code ? "visible" : "detached" });
      }
      await sees(host.getByRole("region", { name: "Coming up" }), PRESSES[at]?.say ?? "the last step");
    }

    const seen = [];
    for (const [index, { tap, shows }] of PRESSES.entries()) {
      await (index % 2 ? projector : host).keyboard.press("ArrowRight");
      await expectPress(index + 1);
      if (tap) {
        await phone.getByLabel("Your prediction").getByRole("button", { name: tap }).click();
        for (const page of [host, remote]) await sees(page, "1 of 1 answered");
      }
      if (shows) await sees(projector, shows);
      await expectTidy(host, remote);
      seen.push(...(await scenesIn(projector, "main")));
      if (index === 1) for (const page of [host, remote]) expect(await axeViolations(page)).toEqual([]);
    }
    await sees(phone, "1 of 2");

    for (let at = PRESSES.length - 1; at > 0; at--) {
      await (at % 2 ? projector : host).keyboard.press("ArrowLeft");
      await expectPress(at);
    }

    const file = join(tempFolder(), "lecture.html");
    writeFileSync(file, (await lesson.host("GET", "/lecture.html")).body);
    const saved = await open(pathToFileURL(file).href);
    await sees(saved, PRESSES[0].say);
    const pages = (await saved.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g);
    expect(pages).toHaveLength(PRESSES.length);
    await saved.evaluate("dispatchEvent(new Event('beforeprint'))");
    expect(await scenesIn(saved, ".sheet")).toEqual(seen);
  });

  test("asks a question of the host's own, which Next reveals on the same step", async () => {
    const { lesson, host } = await presenting();
    const student = await lesson.join();
    await host.keyboard.press("ArrowRight");
    await isAt(host, 1);
    await button(host, "Ask…").click();
    await host.keyboard.type("Is b. a <b>row</b>?");
    await host.getByLabel("Option A").fill("yes");
    // A clicker's "start the show" button, pressed by mistake, costs nothing that was typed.
    expect(await isKeptFromBrowser(host, "F5")).toBe(true);
    await host.keyboard.press("Escape");
    await button(host, "Ask…").click();
    await host.getByLabel("Option B").fill("no");
    await host.keyboard.press("ArrowLeft");
    await host.getByLabel("Right answer").selectOption("B");
    await button(host, "Ask the class").click();
    await host.getByRole("heading", { name: "Is b. a <b>row</b>?" }).waitFor();
    await sees(host.getByRole("region", { name: "Coming up" }), "Reveal");

    await student.vote((await lesson.view()).ballot.id, "B");
    await sees(host, "1 of 1 answered");
    await button(host, "Show bars").click();
    await expectBars(host.frameLocator("iframe"), ["A yes 0", "B no 1"]);
    await host.keyboard.press("ArrowRight");
    await sees(host, "1 of 1 were right");
    expect(await lesson.view()).toMatchObject({ blank: false, lesson: { at: 1 } });
    await host.keyboard.press("ArrowRight");
    await isAt(host, 2);
  });

  test("counts every key, a double tap once, and no arrow that is meant for a field or the board", async () => {
    const { server, lesson, host } = await presenting();
    const projector = await projectorBeside(host, server, lesson.code);
    const blanked = projector.getByLabel("The projector is blanked");
    await doubleTap(button(host, "Next"), () => isAt(host, 1));

    // No answer comes until the last key is down.
    let release = () => {};
    const typed = new Promise<void>((resolve) => {
      release = resolve;
    });
    await host.route("**/api/classes/**", (route) => typed.then(() => route.continue()));
    for (const key of ["ArrowRight", "PageDown", "ArrowDown", "ArrowUp", "b"]) await host.keyboard.press(key);
    release();
    await blanked.waitFor();
    await sees(host, "The projector is blank");
    expect((await lesson.view()).lesson.at).toBe(3);

    for (const page of [host, projector]) {
      expect(await isKeptFromBrowser(page, "F5")).toBe(true);
      await page.keyboard.press("Escape");
    }
    await projector.keyboard.press(".");
    await blanked.waitFor({ state: "detached" });
    expect((await lesson.view()).lesson.at).toBe(3);

    await lesson.jump(6);
    await button(host, "All controls").click();
    await reaches(host, 2);
    await host.locator("[data-entry]").fill("n");
    await host.keyboard.press("ArrowLeft");
    await host.locator("[data-entry]").fill("");
    await host.getByRole("region", { name: "Board", exact: true }).focus();
    await host.keyboard.press("ArrowRight");
    await reaches(projector, 4);
    for (const way of ["Down", "Down", "Right", "Down", "Right"])
      await host.keyboard.press(`Shift+Arrow${way}`);
    await sees(projector, "map[2][2]");
    expect((await lesson.view()).lesson.at).toBe(6);
  });

  test("has a race one press away, at the top of its page, and loads a mended lesson in place", async () => {
    const { lesson, screens, host } = await presenting();
    await nameOn(await screens.phone());
    await lesson.next(2);
    await button(host, "Outline").click();
    await host.getByText("Load a mended lesson").click();
    const buffer = Buffer.from(SHORT_LESSON.replace("Asking", "Mended"));
    await host.getByLabel("Open a lesson…").setInputFiles({ name: "a.yaml", mimeType: "text/yaml", buffer });
    await sees(host.getByRole("region", { name: "Coming up" }), "Mended");
    await isAt(host, 2);

    const phone = await screens.host(PHONE);
    await button(phone, "All controls").click();
    await button(phone, "New round").click();
    await startRound(phone, "Race", "Battleship", "good1");
    await sees(host, "1 at sea");
    for (const reloaded of [false, true]) {
      if (reloaded) await phone.reload();
      const { y, height } = await phone.locator(".race-counts").boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(y + height).toBeLessThan(PHONE.viewport.height / 2);
    }
    await button(phone, "Presenter's view").click();
    await isAt(phone, 2);
    await expectTidy(host, phone);
  });
});
