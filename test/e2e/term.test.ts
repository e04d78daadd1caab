import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { LAPTOP, onLan, useBrowser } from "../support/browser.ts";
import { nameOn, screensOf, sees, tab } from "../support/class-page.ts";
import { classOn, startClass } from "../support/classroom.ts";
import { button } from "../support/game-page.ts";
import { tableOf } from "../support/record.ts";
import { serve, tempFolder } from "../support/server.ts";

const CHOICE = { ask: "choice", options: ["Yes", "No"], answer: "A" };

describe.skipIf(lacks("browser"))("a term", () => {
  const { open } = useBrowser();

  test("three weeks on three ports leave each student one tile, one row a round and one row of marks", async () => {
    const data = tempFolder();
    const devices = new Map();
    let access = null;
    for (const [week, present] of [
      ["Ann", "Bob", "Cy"],
      ["Ann", "Bob"],
      ["Ann", "Bob", "Cy"],
    ].entries()) {
      const time = Date.now() + week * 7 * 86_400_000;
      const server = await serve({ data, now: () => time });
      access ??= await startClass(server);
      const room = classOn(server, access.code, access.token);
      await room.host("PATCH", "", { askNumber: true, typedNames: true });
      const screens = screensOf(open, server, room);
      for (const name of present) {
        const phone = devices.get(name) ?? (await screens.phone());
        await phone.goto(`${onLan(server.url)}/join/${room.code}`);
        await phone.getByLabel("Your name").fill(name);
        await phone.getByLabel("Student number").fill(`s-${name}`);
        await button(phone, "Join").click();
        if (devices.has(name)) await button(phone, "Yes, that is my number").click();
        devices.set(name, phone);
        expect(await nameOn(phone)).toBe(name);
      }
      if (week > 0) await room.host("POST", "/round/end");
      const { ballot } = (await room.host("POST", "/ballot", { ...CHOICE, choose: `Week ${week}?` })).body;
      for (const name of present)
        await devices
          .get(name)
          .getByRole("button", { name: name === "Bob" ? /No$/ : /Yes$/ })
          .click();
      await expect.poll(async () => (await room.view()).ballot.answers).toBe(present.length);
      await room.host("POST", "/ballot/close", { ballot: ballot.id });
      await room.round("race");

      const projector = await screens.projector();
      await expect.poll(() => projector.locator(".tile b").allTextContents()).toEqual(present);
      await sees(projector, `${present.length} students`);
      const host = await screens.host(LAPTOP);
      await host.getByRole("heading", { name: "3 students" }).waitFor();
      expect(
        await host.getByRole("list", { name: "Students, newest first" }).getByRole("listitem").count(),
      ).toBe(3);
      expect((await tableOf(room)).map(({ student }) => student)).toEqual(
        Array(week + 1)
          .fill(["Ann", "Bob", "Cy"])
          .flat(),
      );
      const marks = (await tableOf(room, "marks.csv")).map((row) =>
        [row.student, row["questions answered"], row.right].join(),
      );
      if (week === 2) expect(marks).toEqual(["Ann,3,3", "Bob,3,0", "Cy,2,2"]);
      await Promise.all([projector, host].map((page) => page.close()));
      await server.stop();
    }
  });

  test("a shared computer's seat can be left, fetched by a code, and is not replaced unasked", async () => {
    const server = await serve();
    const room = await startClass(server);
    const screens = screensOf(open, server, room);
    const [phone, computer] = [await screens.phone(), await screens.phone(LAPTOP)];
    const [mine, theirs] = [await nameOn(phone), await nameOn(computer)];
    await button(phone, "My seat").click();
    await button(phone, "Move to another device").click();
    const code = await phone.locator(".seat-code").textContent();
    async function typeCode() {
      await computer.goto(`${onLan(server.url)}/join`);
      await computer.getByLabel("Class code").fill(code.toLowerCase());
      await button(computer, "Join").click();
    }
    await typeCode();
    await button(computer, `Stay as ${theirs}`).click();
    await computer.reload();
    expect(await nameOn(computer)).toBe(theirs);
    await typeCode();
    await button(computer, `Change to ${mine}`).click();
    expect(await nameOn(computer)).toBe(mine);

    await button(computer, "My seat").click();
    await computer.getByText("Not you, or a shared computer?").click();
    await button(computer, "Leave this seat").click();
    await button(computer, "Join as the next student").click();
    expect([mine, theirs]).not.toContain(await nameOn(computer));
    expect((await room.view()).students).toBe(3);
  });

  test("the host is told that marks need numbers, and asked before latecomers are removed", async () => {
    const server = await serve();
    const room = await startClass(server);
    const [first, second] = [await room.join(), await room.join()];
    const host = await screensOf(open, server, room).host();
    await sees(host, "marks do not carry over");
    await button(host, "Ask for numbers").click();
    await expect.poll(async () => (await room.view()).settings.askNumber).toBe(true);
    await tab(host, "Students");
    await host.getByRole("button", { name: first.name }).click();
    await host.getByText("Remove from the class").click();
    await button(host, "Remove them and all who joined later…").click();
    await sees(host, `${first.name}, ${second.name} will lose their seats and results.`);
    expect((await room.view()).students).toBe(2);
  });

  test("the list names each class's lesson, and the chosen ones download as one table", async () => {
    const server = await serve();
    for (const name of ["battleship", "pirates"]) {
      const room = await startClass(server);
      if (name === "battleship") await room.host("PATCH", "", { askNumber: true });
      const ann = await room.join({ number: "s1" });
      await room.host("PUT", "/lesson", { name });
      const { ballot } = (await room.host("POST", "/ballot", { ...CHOICE, choose: "Ready?" })).body;
      await ann.vote(ballot.id, "A");
      await room.host("POST", "/ballot/close", { ballot: ballot.id });
    }
    const home = await open(server.signInUrl);
    await sees(home, "Battleship: a file, an array and a loop");
    await button(home, "Marks of several classes…").click();
    for (const box of await home.getByRole("dialog").getByRole("checkbox").all()) await box.check();
    const [download] = await Promise.all([
      home.waitForEvent("download"),
      button(home, "Download as CSV").click(),
    ]);
    expect(parse(readFileSync(await download.path()), { columns: true, bom: true })).toMatchObject([
      { number: "s1", right: "2", classes: "2" },
    ]);
  });
});
