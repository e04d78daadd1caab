import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, LAPTOP, useBrowser } from "../support/browser.ts";
import { expectBars, screensOf, sees, takesEntries } from "../support/class-page.ts";
import { classInRound } from "../support/class-round.ts";
import { button, PIRATES, reaches, settledPicture, type, viewOf } from "../support/game-page.ts";
import { doubleTap, middleOf } from "../support/taps.ts";

const ASK_FIRST = "Ask the class to predict first";

/** Notes the numbers that each frame of the board lights on its axes. */
function watchAxes(page) {
  return page.addInitScript(() => {
    const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      window.lit = [];
      clearRect.apply(this, box);
    };
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (this.fillStyle === "#b23c0b") window.lit.push(text);
      fillText.call(this, text, ...place);
    };
  });
}

describe.skipIf(lacks("browser"))("questions", () => {
  const { open } = useBrowser();

  async function demo(round = {}, options = {}) {
    const { server, room, ask, step } = await classInRound("demo", round);
    const seq = async () => (await viewOf(server, { id: (await room.view()).round.game })).seq;
    return { server, room, seq, ask, step, ...screensOf(open, server, room, options) };
  }

  test("the room answers, argues, answers again, and sees both tallies and its score", async () => {
    const { room, ...screens } = await demo({ map: { text: "1 2\n~B\n" }, shots: 1 });
    const [host, projector, phone] = [await screens.host(), await screens.projector(), await screens.phone()];
    const other = await room.join();
    await host.getByLabel(ASK_FIRST).check();
    await host.getByLabel("What to ask").selectOption("Does the game go on?");
    await type(host, "0 1");
    await button(phone, "It is lost").click();
    await other.vote((await room.view()).ballot.id, "won");
    await sees(host, "2 of 2 answered");
    await expectBars(projector, ["The game goes on", "It is won", "It is lost"]);

    await button(host, "Show bars").click();
    await expectBars(projector, ["The game goes on 0", "It is won 1", "It is lost 1"]);
    await sees(phone, "Answers are closed");
    await button(host, "Ask again").click();
    await sees(phone, "Asked again. You said: It is lost");
    await button(phone, "It is won").click();
    await sees(projector, "1 of 2 answered again");
    await button(host, "Reveal").click();
    await expectBars(projector, [
      "The game goes on 0",
      "✓ It is won , the right answer 1 → 2",
      "It is lost 1 → 0",
    ]);
    await sees(phone, "You got 1 of 1 question right.");
    for (const page of [host, projector, phone]) expect(await axeViolations(page)).toEqual([]);
    await room.host("POST", "/round/end");
    await sees(phone, "The round is over");
    await sees(phone, "You got 1 of 1 question right.");
  });

  test("a square is tapped, and a file's error is marked only at the reveal", async () => {
    const { room, ...screens } = await demo({ map: { text: "3 3\n~~~\n~~~\n~~B\n" } });
    const [host, projector, phone] = [await screens.host(), await screens.projector(), await screens.phone()];
    await button(host, "Square or file…").click();
    await host.getByLabel("Row", { exact: true }).fill("1");
    await host.getByLabel("Column", { exact: true }).fill("1");
    await button(host, "Ask for the square").click();
    await sees(phone, "Which square is map[1][1]?");
    await phone.locator(".stage canvas").tap();
    await sees(phone, "Counted: the square marked in white");
    await button(host, "Reveal").click();
    await sees(phone, "You were right!");

    await button(host, "Square or file…").click();
    await host.getByRole("dialog").getByRole("combobox", { name: "File" }).selectOption("One that I type");
    await host.getByLabel("The file's text").fill("2 3\n<b>\n~~B\n");
    await button(host, "Ask for the error").click();
    await projector.getByLabel("The file in question").getByText("<b>").waitFor();
    expect(await projector.locator("mark").count()).toBe(0);
    await button(phone, "Unknown symbol").click();
    await sees(host, "1 of 1 answered");
    await button(host, "Reveal").click();
    await expect.poll(() => projector.locator("mark").allTextContents()).toEqual(["<"]);
    await sees(phone, "You have 2 points");
    await button(host, "Put away").click();
    await projector.locator(".stage canvas").waitFor();
  });

  test("an enemy is followed by keyboard, and a ship that stayed is not said to sail", async () => {
    const screens = await demo(PIRATES);
    const [host, student] = [await screens.host(LAPTOP), await screens.phone(LAPTOP)];
    await host.getByLabel(ASK_FIRST).check();
    await host.getByLabel("What to ask").selectOption("Where will the shark at (2, 8) be?");
    await type(host, "e");
    await sees(student, "Tap a square.");
    for (const key of [...Array(4).fill("ArrowDown"), ...Array(9).fill("ArrowRight"), "Enter"])
      await student.keyboard.press(key);
    await sees(host, "1 of 1 answered");
    await button(host, "Reveal").click();
    await sees(student, "You were right! The answer is “Row 3, col 9”");

    await host.getByText("Revealed.").waitFor();
    await takesEntries(host);
    await type(host, "north");
    await sees(student, "What happens on north?");
    await button(host, "Reveal").click();
    await sees(student, "The answer is “Survives the turn”");
  });

  test("the axes light the square asked about, unless finding it is the question", async () => {
    const { ask, step, ...screens } = await demo({}, { prepare: watchAxes });
    const projector = await screens.projector();
    const lit = (numbers) => expect.poll(() => projector.evaluate("window.lit")).toEqual(numbers);
    await reaches(projector, 2);
    await step("close", await ask({ input: "0 1" }));
    await reaches(projector, 3);
    await lit(["0", "1"]);
    await ask({ input: "4 3" });
    await lit(["4", "3"]);
    const ballot = await ask({ ask: "square", square: [5, 2] });
    await lit([]);
    await step("close", ballot);
    await lit(["5", "2"]);
  });

  test("a double tap on North asks once, and on Reveal keeps the marks", async () => {
    const { room, seq, ...screens } = await demo(PIRATES);
    const [host, student] = [await screens.host(), await room.join()];
    await host.getByLabel(ASK_FIRST).check();
    await button(host, "North").tap({ trial: true });
    await doubleTap(button(host, "North"), () => sees(host, "0 of 1 answered"));
    expect((await student.vote("1.1", "sails_on")).status).toBe(200);
    await sees(host, "1 of 1 answered");
    expect(await seq()).toBe(2);

    await button(host, "Reveal").tap({ trial: true });
    await doubleTap(button(host, "Reveal"), () => sees(host, "Revealed."));
    await host.reload();
    await sees(host, "1 of 1 got it right");
    expect(await room.view()).toMatchObject({ ballot: null, result: { id: "1.1" } });
    expect(await seq()).toBe(4);
  });

  test.each([
    ["Battleship", {}, "2 0"],
    ["Pirates", PIRATES, "e"],
  ])("no click, Enter, arrow or swipe of the host's replaces a %s question", async (_, round, entry) => {
    const { room, seq, ...screens } = await demo(round);
    const [host, student] = [await screens.host({ ...LAPTOP, hasTouch: true }), await room.join()];
    const board = host.locator(".stage canvas");
    async function swipe() {
      const [x, y] = await middleOf(board);
      await host.mouse.move(x, y);
      await host.mouse.down();
      await host.mouse.move(x, y - 90, { steps: 3 });
      await host.mouse.up();
    }
    await reaches(host, 2);
    await swipe();
    await host.getByLabel(ASK_FIRST).check();
    await type(host, entry, "");
    await sees(host, "0 of 1 answered");
    await student.vote("1.1", (await room.view()).ballot.options[0]);

    await type(host, "");
    for (const key of ["ArrowUp", "Enter"]) await host.keyboard.press(key);
    await swipe();
    await board.click();
    await sees(host, "Stop pointing");
    for (const name of ["Start over", "Let the bot play"])
      expect(await button(host, name).isDisabled()).toBe(true);
    await button(host, "Withdraw").click();
    await button(host, "Keep it open").click();
    expect((await room.view()).ballot).toMatchObject({ id: "1.1", entry, answers: 1 });
    expect(await seq()).toBe(2);

    await button(host, "Withdraw").click();
    await button(host, "Withdraw it").click();
    await sees(host, "No question is open.");
  });

  test("a second Enter spends no turn", async () => {
    const { server, room, ...screens } = await demo(PIRATES);
    const host = await screens.host(LAPTOP);
    await reaches(host, 2);
    await host.clock.install();
    await host.clock.pauseAt(Date.now() + 60_000);
    await type(host, "e", "", "s");
    await host.clock.resume();
    const path = `/api/games/${(await room.view()).round.game}/transitions`;
    const entries = async () =>
      (await server.api("GET", path)).body.transitions.flatMap(({ entry }) => entry ?? []);
    await expect.poll(entries).toEqual(["e", "s"]);
  });

  test("a question asked while the bot plays stays, and stops the bot", async () => {
    const { seq, ...screens } = await demo({ map: { name: "classic" } });
    const host = await screens.host(LAPTOP);
    await host.getByLabel(ASK_FIRST).check();
    await button(host, "Let the bot play").click();
    await expect.poll(seq).toBeGreaterThan(2);
    await type(host, "a 1");
    await button(host, "Let the bot play").waitFor();
    await button(host, "Reveal").click();
    await sees(host, "ERROR: Illegal row");
  });

  test("asking first and the ships outlive a take-back and a reload, and the ships not the round", async () => {
    const { room, ask, step, ...screens } = await demo();
    const host = await screens.host(LAPTOP);
    const ships = host.getByLabel("Show the ships");
    await reaches(host, 2);
    const hidden = await settledPicture(host);
    await ships.check();
    await expect.poll(async () => (await settledPicture(host)) === hidden).toBe(false);
    const shown = await settledPicture(host);
    await step("close", await ask({ input: "0 0" }));
    await reaches(host, 3);
    await button(host, "Take back a move").click();
    await reaches(host, 2);
    await expect.poll(async () => (await settledPicture(host)) === shown).toBe(true);

    await host.getByLabel(ASK_FIRST).check();
    await host.reload();
    await reaches(host, 2);
    expect(await ships.isChecked()).toBe(true);
    await type(host, "2 0");
    await sees(host, "What happens on 2 0?");
    await room.round("demo");
    await sees(host, "Round 2");
    await reaches(host, 2);
    expect(await ships.isChecked()).toBe(false);
  });

  test("Reveal works while frozen, is heard as the outcome, and the freeze's notice goes with it", async () => {
    const { room, ask, ...screens } = await demo();
    const [host, phone] = [await screens.host(LAPTOP), await screens.phone()];
    await reaches(phone, 2);
    await ask({ input: "2 0" });
    await sees(phone, "Make your prediction.");
    await button(host, "Freeze").click();
    await sees(phone, "Play is frozen.");
    await button(host, "Reveal").click();
    await reaches(phone, 3);
    expect(await phone.locator('.stage [role="status"]').textContent()).toMatch(/^HIT!/);

    await sees(host, "Revealed.");
    await takesEntries(host);
    await type(host, "0 0");
    await button(host, "Let the bot play").click();
    const notices = () => host.getByText("The host has frozen play").count();
    await expect.poll(notices).toBe(2);
    await room.host("PATCH", "", { frozen: false });
    await expect.poll(notices).toBe(0);
  });
});
