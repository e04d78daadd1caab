import { readFileSync } from "node:fs";
import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, LAPTOP, onLan, PHONE, useBrowser } from "../support/browser.ts";
import { nameOn, screensOf, sees, tab } from "../support/class-page.ts";
import { button, reaches } from "../support/game-page.ts";
import { SHIPS, timedClass, WATER } from "../support/record.ts";

describe.skipIf(lacks("browser"))("a class's record", () => {
  const { open } = useBrowser();

  async function classroom(settings = {}) {
    const lab = await timedClass(settings);
    await lab.room.host("PATCH", "", { baseUrl: onLan(lab.server.url) });
    return { lab, room: lab.room, ...screensOf(open, lab.server, lab.room) };
  }

  async function fillIn(phone, answers) {
    for (const [label, text] of Object.entries(answers)) await phone.getByLabel(label).fill(text);
    await button(phone, "Join").click();
  }

  async function linkIn(page) {
    const label = await page
      .getByRole("dialog")
      .getByRole("img", { name: /^QR code/ })
      .getAttribute("aria-label");
    return label.replace("QR code for ", "");
  }

  test("a join whose answer is lost takes one seat, after a second try or a reload", async () => {
    const { room, ...screens } = await classroom({ typedNames: true });
    const phone = await screens.phone();
    const loseAnswer = async (route) => {
      const { pathname } = new URL(route.request().url());
      await screens.lab.server.api("POST", pathname, { body: route.request().postData() });
      await route.abort();
    };
    await phone.route("**/students", loseAnswer, { times: 2 });
    // Or the page finds the server at once, and tries again by itself.
    await phone.route("**/api/server", (route) => route.abort());
    await fillIn(phone, { "Your name": "José" });
    await sees(phone, "cannot be reached");
    const isJoin = (request) => request.url().endsWith("/students");
    await Promise.all([phone.waitForEvent("requestfailed", isJoin), button(phone, "Join").click()]);
    await room.host("PATCH", "", { locked: true });
    await phone.reload();
    expect(await nameOn(phone)).toBe("José");
    expect((await room.view()).students).toBe(1);
  });

  test("the host hands a seat to a student's new phone, in a locked class", async () => {
    const { room, ...screens } = await classroom({ askNumber: true });
    const [host, dead, fresh] = [await screens.host(), await screens.phone(), await screens.phone()];
    await fillIn(dead, { "Student number": "s1" });
    const name = await nameOn(dead);
    await room.round("race");
    await dead.getByLabel("Row and column").fill("0 0");
    await dead.keyboard.press("Enter");
    await reaches(dead, 3);

    await fillIn(fresh, { "Student number": "S1" });
    await sees(fresh, "Welcome back");
    expect(await axeViolations(fresh)).toEqual([]);
    await room.host("PATCH", "", { locked: true });
    await fresh.reload();
    await sees(fresh, "The host has locked this class");
    expect(await fresh.getByRole("textbox").count()).toBe(0);

    await tab(host, "Students");
    await host.getByRole("button", { name }).click();
    await host.getByText("Hand this seat to a device").click();
    await button(host, "Show the seat's code").click();
    await fresh.goto(await linkIn(host));
    await reaches(fresh, 3);
    expect(await nameOn(fresh)).toBe(name);
    await sees(dead, "handed your seat to another device");
    expect(await axeViolations(host)).toEqual([]);
    expect((await room.view()).students).toBe(1);
  });

  test("a student corrects a number that clashes and moves the seat, and the host allows a name", async () => {
    const { room, ...screens } = await classroom({ askNumber: true, typedNames: true });
    await room.join({ number: "s1" });
    const [host, phone] = [await screens.host(LAPTOP), await screens.phone()];
    await phone.getByLabel("Your name").fill("x".repeat(41));
    await sees(phone, "That is 41 characters, and 40 fit");
    await fillIn(phone, { "Your name": "Dick Smith", "Student number": "#1" });
    await sees(phone, "A student number starts with");
    await fillIn(phone, { "Student number": "s1" });
    await button(phone, "Yes, that is my number").click();
    await sees(phone, "until the host allows");
    await sees(host, "1 student");

    await button(phone, "My seat").click();
    expect(await phone.getByLabel("Student number").inputValue()).toBe("s1");
    await phone.getByLabel("Student number").fill("s2");
    await button(phone, "Change my number").click();
    await sees(host, "2 students");
    await host.getByText("Name to allow").click();
    await button(host, "Allow it").click();
    await host.getByLabel("Student number").fill("s3");
    await button(host, "Change").click();

    await button(phone, "Move to another device").click();
    const laptop = await open(await linkIn(phone));
    await sees(laptop, "Student number s3");
    expect(await nameOn(laptop)).toBe("Dick Smith");
    await expect.poll(() => phone.getByLabel("Student number").inputValue()).toBe("s3");
    expect(await axeViolations(phone)).toEqual([]);
  });

  test("starting over asks first, and the host opens each game, the standings and the workbook", async () => {
    const { lab, room, ...screens } = await classroom({ askNumber: true });
    const student = await room.join({ number: "00412345" });
    await room.round("race", { shuffle: false });
    await lab.race(student, ...SHIPS);
    await room.round("demo");
    await lab.enter(...SHIPS);
    const won = (await lab.roomGame()).id;
    const host = await screens.host(LAPTOP);
    await button(host, "Start over").click();
    await button(host, "Keep this game").click();
    expect((await lab.roomGame()).id).toBe(won);
    await button(host, "Start over").click();
    await button(host, "Yes, start over").click();
    await reaches(host, 2);

    await tab(host, "Class");
    await host.getByLabel("Title").fill("CS 101/3");
    await button(host, "Save").click();
    await button(host, "Games of round 2").click();
    expect(await host.getByRole("link", { name: /The result/ }).getAttribute("href")).toContain(won);
    await button(host, "Close").click();
    await button(host, "Standings of round 1").click();
    await host.getByRole("link", { name: new RegExp(`1 ${student.name} 00412345 Won in 4`) }).waitFor();
    expect(await axeViolations(host)).toEqual([]);
    await button(host, "Close").click();
    const [download] = await Promise.all([
      host.waitForEvent("download"),
      button(host, "Download the workbook (Excel)").click(),
    ]);
    expect(download.suggestedFilename()).toBe(`CS-101-3-${room.code}.xlsx`);
    const [, marks] = await readWorkbook(readFileSync(await download.path()));
    expect(marks.data[1][1]).toBe("00412345");
    await sees(await open(lab.server.signInUrl), "CS 101/3");
  });

  test("a race's screens cut no name, number or board, and the podium takes the spotlight's place", async () => {
    const { lab, room, ...screens } = await classroom({ askNumber: true, typedNames: true });
    const winner = await room.join({ name: "Alexandra Konstantinopoulou", number: "2024-CS-00412345" });
    const loser = await room.join({ name: "Venkatanarasimharajuvaripeta Subramanian", number: "s2" });
    await room.round("race", { shuffle: false, shots: 4 });
    await lab.race(winner, ...SHIPS);
    await lab.race(loser, ...WATER);
    const [host, projector] = [await screens.host(PHONE), await screens.projector()];
    await Promise.all([sees(host, "Lost"), sees(projector, "Lost")]);
    const cut = (page, selector) =>
      page.locator(selector).evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
    expect(await cut(host, ".student-name")).toEqual([false, false]);
    expect(await cut(projector, ".leaders b")).toEqual([false, false]);

    await room.host("PATCH", "/round", { covered: false });
    const tile = projector.locator(".tile").first();
    const board = await tile.locator(".tile-board").boundingBox();
    const strip = await tile.locator(".tile-progress").boundingBox();
    expect(strip.y).toBeGreaterThan(board.y + board.height - 1);

    await room.host("PATCH", "/round", { spotlight: loser.id });
    await projector.getByLabel("Spotlight").getByText(loser.name).waitFor();
    await room.host("POST", "/round/end");
    await projector.getByLabel("Podium").getByText(winner.name).waitFor();
    expect(await projector.getByLabel("Spotlight").count()).toBe(0);
  });
});
