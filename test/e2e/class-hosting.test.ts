import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { LAPTOP, onLan, PHONE, useBrowser } from "../support/browser.ts";
import { nameOn, screensOf, sees, startRound, tab, takesEntries } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { boardOf, button, reaches, settledPicture, type } from "../support/game-page.ts";
import { serve, spawnServer, tempFolder } from "../support/server.ts";

describe.skipIf(lacks("browser"))("hosting a class", () => {
  const { open } = useBrowser();

  async function classroom(server = undefined) {
    server ??= await serve();
    const lesson = await startClass(server);
    return { server, lesson, ...screensOf(open, server, lesson) };
  }

  test("typed names stay text, and a student's number reaches the host alone", async () => {
    const { lesson, ...screens } = await classroom();
    const [host, projector, early] = [await screens.host(), await screens.projector(), await screens.phone()];
    await nameOn(early);
    await tab(host, "Class");
    await host.getByLabel("Let students type their names").check();
    await host.getByLabel("Ask for a student number").check();
    await early.getByLabel("Student number").fill("s100");
    await button(early, "Send to the host").click();
    await expect.poll(async () => (await lesson.view()).settings.typedNames).toBe(true);

    const late = await screens.phone();
    await late.getByLabel("Your name").fill("<b>Zoë</b>");
    await late.getByLabel("Student number").fill("!");
    await button(late, "Join").click();
    await late.getByRole("alert").waitFor();
    await late.getByLabel("Student number").fill("s200");
    await button(late, "Join").click();
    expect(await nameOn(late)).toBe("<b>Zoë</b>");
    await sees(projector, "<b>Zoë</b>");
    await tab(host, "Students");
    for (const number of ["s100", "s200"]) await sees(host, number);
    expect(await projector.content()).not.toContain("s200");
  });

  test("the host renames, removes and locks, and a removed student stays out after a reload", async () => {
    const { lesson, ...screens } = await classroom();
    const [host, phone] = [await screens.host(LAPTOP), await screens.phone()];
    await host.getByRole("button", { name: await nameOn(phone) }).click();
    await host.getByLabel("Name", { exact: true }).fill("Grace");
    await button(host, "Rename").click();
    await expect.poll(() => nameOn(phone)).toBe("Grace");
    await Promise.all([lesson.join(), lesson.join()]);
    await host.getByText("Remove from the class").click();
    await button(host, "Remove them and all who joined later…").waitFor();
    await button(host, "Remove Grace").click();
    await sees(phone, "You are no longer in this class");
    await phone.reload();
    await sees(phone, "You are no longer in this class");

    await button(host, "Remove since…").click();
    await host.getByLabel("Joined since", { exact: true }).fill("2020-01-01T09:00");
    await button(host, "Remove 2 students").click();
    await sees(host, "0 students");

    await host.getByLabel("Lock joining").check();
    await sees(host, "Joining is locked");
    await button(phone, "Join again").click();
    await sees(phone, "The host has locked this class");
    await host.getByLabel("Lock joining").uncheck();
    await sees(host, "Scan, or go to");
    await button(phone, "Try again").click();
    expect(await nameOn(phone)).not.toBe("Grace");
  });

  test("scan to test says what to try, and confirms a phone without seating it", async () => {
    const { server, lesson, ...screens } = await classroom();
    const [host, projector] = [await screens.host(), await screens.projector()];
    await sees(host, "restart with --lan");
    await button(host, "Scan to test").click();
    await button(host, "It does not load").click();
    await sees(host, "Campus Wi-Fi often keeps devices apart");
    await host.getByLabel("Address in the QR code").selectOption("other");
    await host.getByRole("textbox", { name: "Another address" }).fill(`lan.test:${server.port}/`);
    await button(host, "Use it").click();
    await expect.poll(() => host.getByText("restart with --lan").count()).toBe(0);
    await sees(projector, `lan.test:${server.port}/join`);

    await sees(await open(`${server.url}/join/${lesson.code}?test`), "This is the server's own machine");
    expect(await host.getByText("A phone got through").count()).toBe(0);
    await sees(
      await open(await host.locator(".dialog-qr code").textContent(), PHONE),
      "This phone got through",
    );
    await sees(host, "A phone got through");
    expect((await lesson.view()).students).toBe(0);
  });

  test("the host link moves to another device, and is got back with the key only", async () => {
    const { server, lesson, ...screens } = await classroom();
    const host = await screens.host();
    await tab(host, "Class");
    expect(host.url() + (await host.content())).not.toContain(lesson.token);
    await button(host, "Host from another device").click();
    const label = await host.getByRole("dialog").getByRole("img").getAttribute("aria-label");
    await sees(await open(label.replace("QR code for ", "")), `Hosting ${lesson.code}`);

    const student = await lesson.join();
    const stranger = await open(`${onLan(server.url)}/host/${lesson.code}#token=${student.token}`);
    await sees(stranger, "Open the sign-in link");
    const home = await open(server.signInUrl);
    await home.getByRole("button", { name: `Get the host link back ${lesson.code}` }).click();
    await sees(home, `Hosting ${lesson.code}`);
  });

  test("a host link survives a reload before the page's code has arrived", async () => {
    const { lesson, ...screens } = await classroom();
    const host = await screens.host({
      prepare: (page) => page.route(/\/host-[^/]*\.js$/, (route) => route.abort()),
    });
    await sees(host, "could not be loaded");
    await host.unrouteAll();
    await button(host, "Reload").click();
    await sees(host, `Hosting ${lesson.code}`);
  });

  test("an instructor key starts a class from anywhere, whose host sees the private maps", async () => {
    const maps = tempFolder();
    writeFileSync(join(maps, "exam.txt"), "2 3\n~B~\n~~~\n");
    const server = await spawnServer({
      args: ["--instructor-key", "open-sesame-open-sesame", "--maps", maps],
    });
    const page = await open(onLan(server.url));
    await page.getByLabel("Instructor key").fill("wrong");
    await button(page, "Sign in").click();
    await sees(page, "not this server's instructor key");
    await page.getByLabel("Instructor key").fill("open-sesame-open-sesame");
    await button(page, "Sign in").click();
    await button(page, "Start a class").click();
    await page.waitForURL(/host/);
    await startRound(page, "Demo", "Battleship", "exam");
    await expect.poll(() => boardOf(page)).toEqual(["~~~", "~~~"]);
  });

  test("a demo shows a broken map failing, and takes predictions by show of hands", async () => {
    const screens = await classroom();
    const [host, projector] = [await screens.host(), await screens.projector()];
    await startRound(host, "Demo", "Pirates", "Broken");
    await projector.getByRole("img", { name: "Statechart, in state invalid" }).waitFor();
    await sees(projector, "This map is invalid");

    await button(host, "New round").click();
    await startRound(host, "Demo", "Battleship", "good1");
    await host.getByLabel("Ask the class to predict first").check();
    await type(host, "");
    await sees(projector, "What happens on an empty line?");
    await sees(projector, "Hands up!");
    await button(host, "Reveal").click();
    await projector.locator('[data-right="true"]').getByText("Not coordinates").waitFor();

    await sees(host, "Revealed.");
    await takesEntries(host);
    await type(host, "2 0");
    await sees(projector, "What happens on 2 0?");
    await button(host, "Withdraw").click();
    await sees(host, "No question is open.");
    await takesEntries(host);
    await host.getByLabel("Ask the class to predict first").uncheck();
    await type(host, "0 0");
    await sees(projector, "Entered 0 0");
    await reaches(host, 4);
    await button(host, "Take back a move").click();
    for (const page of [projector, host]) await reaches(page, 3);
    await button(host, "Let the bot play").click();
    await expect.poll(async () => (await boardOf(projector)).join("")).toMatch(/[HM]/);
  });

  test("the answer view draws the ships only while it is asked for", async () => {
    const { lesson, ...screens } = await classroom();
    await lesson.round("demo");
    const host = await screens.host(LAPTOP);
    await reaches(host, 2);
    const hidden = await settledPicture(host);
    await host.getByLabel("Show the ships").check();
    await expect.poll(async () => (await settledPicture(host)) === hidden).toBe(false);
    await host.getByLabel("Show the ships").uncheck();
    await expect.poll(async () => (await settledPicture(host)) === hidden).toBe(true);
  });

  test("a race refuses a broken map, seats a late joiner, shows who is stuck and allows hints", async () => {
    const screens = await classroom();
    const host = await screens.host();
    for (const name of [/^Race/, /^Broken/]) await host.getByRole("radio", { name }).check();
    await button(host, "Start the race").click();
    await host.getByRole("alert").waitFor();
    await startRound(host, "Race", "Battleship", "Random");
    const phone = await screens.phone();
    await reaches(phone, 2);
    await type(phone, "a", "b", "c");
    await host.getByLabel("Stuck").getByText("Repeated errors").waitFor();
    expect(await button(phone, "Heat map").count()).toBe(0);
    await host.getByLabel("Let students ask for hints").check();
    const [hint] = await Promise.all([phone.waitForResponse(/hint$/), button(phone, "Heat map").click()]);
    expect(hint.status()).toBe(200);
  });

  test("the editor's map is preselected", async () => {
    const screens = await classroom();
    const host = await screens.host();
    await host.evaluate(() =>
      sessionStorage.setItem(
        "crowsnest.classMap",
        JSON.stringify({ kind: "battleship", text: "1 4\n~B~~\n" }),
      ),
    );
    await host.reload();
    await button(host, "Start the demo").click();
    await expect.poll(() => boardOf(host)).toEqual(["~~~~"]);
  });

  test("deleting the class tells every screen, and its code is then refused", async () => {
    const { lesson, ...screens } = await classroom();
    await lesson.round("crowd");
    const [host, projector, phone] = [await screens.host(), await screens.projector(), await screens.phone()];
    await reaches(phone, 2);
    await tab(host, "Class");
    await button(host, "Delete the class").click();
    await button(host, "Delete for good").click();
    for (const page of [projector, phone]) await sees(page, "No such class");
    await host.getByLabel("Class code").fill(lesson.code);
    await button(host, "Join").click();
    await sees(host, `No class has the code ${lesson.code}`);
  });
});
