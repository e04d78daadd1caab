// What a class's screens must show is on the screen, whole, and under nothing.
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { PHONE, PROJECTOR, useBrowser } from "../support/browser.ts";
import { nameOn, screensOf, sees } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { button, PIRATES, pointAt } from "../support/game-page.ts";
import { startLesson } from "../support/lesson.ts";
import { SHIPS, timedClass, WATER } from "../support/record.ts";
import { serve } from "../support/server.ts";

const SMALL_PROJECTOR = { viewport: { width: 1024, height: 768 } };
const STILL = { reducedMotion: "reduce" };

function isInSight(target) {
  return target.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
  });
}

async function overlap(one, other) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The texts that do not fit their own box or their tile. */
function cutOnWall(projector) {
  return projector.locator(".tile bdi, .tile-progress").evaluateAll((all) =>
    all.flatMap((each) => {
      const words = document.createRange();
      words.selectNodeContents(each);
      const [text, tile] = [words.getBoundingClientRect(), each.closest(".tile").getBoundingClientRect()];
      const fits =
        text.left >= tile.left && text.right <= tile.right && each.scrollHeight < each.clientHeight * 1.25;
      return fits ? [] : each.textContent;
    }),
  );
}

describe.skipIf(lacks("browser"))("in sight", () => {
  const { open } = useBrowser();

  async function lessonOf(steps, at) {
    const server = await serve();
    const lesson = await startLesson(server, {
      text: `title: T\nsteps:\n${steps.map((step) => `  - ${step}\n`).join("")}`,
    });
    const screens = screensOf(open, server, lesson, STILL);
    const [projector, phone] = [await screens.projector(SMALL_PROJECTOR), await screens.phone()];
    await nameOn(phone);
    await lesson.next(at);
    return { lesson, projector, phone };
  }

  test("a bar is as long as its share of the answers, and no option's word is broken", async () => {
    const { lesson, projector } = await lessonOf(
      [
        "{ code: 'int n = row.length();', ask: { choose: 'What?', options: [seven characters, none, null], answer: A } }",
      ],
      1,
    );
    const { id } = (await lesson.view()).ballot;
    for (const choice of "AAAAB") await (await lesson.join()).vote(id, choice);
    await lesson.next();
    await sees(projector, "4 of 5 got it right");
    const bars = projector.locator(".bars li");
    const lengths = await bars.evaluateAll((all) =>
      all.map((bar) => Number.parseFloat(getComputedStyle(bar, "::before").scale)),
    );
    expect(lengths).toEqual([1, 0.25, 0]);
    const linesOfWord = await projector.getByText("seven characters").evaluate(({ firstChild }) => {
      const word = document.createRange();
      word.setStart(firstChild, "seven ".length);
      word.setEnd(firstChild, firstChild.length);
      return word.getClientRects().length;
    });
    expect(linesOfWord).toBe(1);
  });

  test.each(["file", "array"])(
    "a question about the %s has it on the phone, with the options and the mark",
    async (pane) => {
      const { lesson, phone } = await lessonOf(
        ["start: { kind: battleship, map: good1 }", `{ panes: [${pane}], ask: 2 0 }`],
        2,
      );
      await button(phone, "Hit").click();
      expect(await isInSight(phone.locator(`[data-pane="${pane}"]`))).toBe(true);
      await sees(phone, "Counted: Hit");
      await lesson.next();
      expect(await isInSight(phone.getByText("You were right!"))).toBe(true);
    },
  );

  test("a square anywhere in the sea can be tapped, and the room sees the tally with no board up", async () => {
    const { lesson, projector, phone } = await lessonOf(
      ["start: { kind: pirates, map: open-water }", "{ panes: [array], ask: { square: 13 2 } }"],
      2,
    );
    await sees(phone, "the first tap zooms in");
    const [size, square] = [
      { rows: 15, cols: 30 },
      { row: 13, col: 2 },
    ];
    await phone.mouse.click(...(await pointAt(phone, size, square.row, square.col)));
    await sees(phone, "Counted");
    await lesson.next();
    expect(await isInSight(phone.getByText("You were right!"))).toBe(true);
    expect(await isInSight(projector.locator(".bars li", { hasText: /Row 13, col 2.*1$/ }))).toBe(true);
  });

  test("the whole reason that a map was refused is on the phone", async () => {
    const { phone } = await lessonOf(["start: { kind: battleship, map: broken/battleship-not-text }"], 1);
    const reason = phone.locator(".stage-empty");
    expect(await reason.evaluate((box) => box.scrollHeight <= box.clientHeight)).toBe(true);
  });

  test.each([
    [3, PROJECTOR],
    [30, PROJECTOR],
    [100, PROJECTOR],
    [30, SMALL_PROJECTOR],
  ])("the wall of %i cuts no tile's text (%j)", async (count, device) => {
    const lab = await timedClass();
    const { server, room } = lab;
    const students = await Promise.all(Array.from({ length: count }, () => room.join()));
    await Promise.all(students.map(({ token }) => room.screen(token)));
    const projector = await screensOf(open, server, room, STILL).projector(device);
    const expectWhole = async () => {
      for (const covered of [true, false]) {
        await room.host("PATCH", "/round", { covered });
        await projector.locator(`.tile[data-phase="lost"][data-board="${!covered}"]`).first().waitFor();
        expect(await cutOnWall(projector)).toEqual([]);
      }
    };
    await room.round("race", { shuffle: false, shots: 4 });
    lab.wait(754);
    await Promise.all(students.map((each, index) => lab.race(each, ...[SHIPS, WATER, ["2 0"]][index % 3])));
    await expectWhole();
    await room.round("race", PIRATES);
    await Promise.all(
      students.map((each, index) => lab.race(each, ..."nnnnnnn".slice(0, index % 2 ? 7 : 1))),
    );
    await expectWhole();
  });

  test("the host sees the score of a student who has not moved lately", async () => {
    const lab = await timedClass();
    const student = await lab.room.join();
    await lab.room.screen(student.token);
    await lab.room.round("race", { shuffle: false });
    await lab.race(student, "2 0");
    lab.wait(600);
    const host = await screensOf(open, lab.server, lab.room).host(PHONE);
    const line = host.getByRole("button", { name: /No move lately/ }).first();
    await line.scrollIntoViewIfNeeded();
    const score = line.locator("small", { hasText: /1.*4/ });
    expect([await isInSight(score), await overlap(score, line.getByText("No move lately"))]).toEqual([
      true,
      false,
    ]);
  });

  test("the notices of a freeze and of an outage are seen, and neither moves the helm nor covers the count", async () => {
    const server = await serve();
    const room = await startClass(server);
    await room.round("crowd", { ...PIRATES, voteSeconds: null });
    const phone = await screensOf(open, server, room, STILL).phone({
      ...PHONE,
      viewport: { width: 360, height: 520 },
    });
    const helm = button(phone, "South");
    await helm.click();
    await sees(phone, "Counted: South");
    const place = await helm.boundingBox();

    await room.host("PATCH", "", { frozen: true });
    expect(await isInSight(phone.getByText("Play is frozen."))).toBe(true);
    expect(await helm.boundingBox()).toEqual(place);
    await room.host("PATCH", "", { frozen: false });
    await phone.getByText("Play is frozen.").waitFor({ state: "detached" });

    await server.stop();
    const notice = phone.locator(".offline");
    expect(await isInSight(notice)).toBe(true);
    expect(await helm.boundingBox()).toEqual(place);
    for (const count of [".stage-stats", ".turnout"])
      expect(await overlap(notice, phone.locator(count))).toBe(false);
  });
});
