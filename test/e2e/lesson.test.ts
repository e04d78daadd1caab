import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, PHONE, PROJECTOR, useBrowser } from "../support/browser.ts";
import { expectBars, nameOn, sees, startRound } from "../support/class-page.ts";
import { boardOf, button, reaches, type } from "../support/game-page.ts";
import { fixture, spawnServer } from "../support/server.ts";

const ESCAPE = JSON.parse(fixture("winning-moves.json"))["open-water"];

describe.skipIf(lacks("browser"))("a whole lesson", () => {
  const { open } = useBrowser();

  test("runs a demo, a crowd and a race, with a projector that nobody touches", {
    timeout: 300_000,
  }, async () => {
    const server = await spawnServer();
    const lan = onLan(server.url);

    // The lobby.
    const host = await open(server.url);
    await button(host, "Start a class").click();
    await host.waitForURL(/\/host\/\w{6}$/);
    const code = host.url().slice(-6);
    const projector = await open(`${lan}/class/${code}`, PROJECTOR);
    await projector.getByRole("img", { name: `QR code for ${lan}/join/${code}` }).waitFor();
    const ann = await open(`${lan}/join/${code}`, PHONE);
    const bob = await open(`${lan}/join`, PHONE);
    await bob.getByRole("textbox").fill(code.toLowerCase());
    await bob.keyboard.press("Enter");
    const names = [await nameOn(ann), await nameOn(bob)];
    for (const name of names) await sees(projector, name);

    // A demo, with a prediction.
    await startRound(host, "Demo", "Battleship", "good1");
    await sees(host, "students can look its ships up");
    await reaches(host, 2);
    await type(host, "2 0");
    for (const page of [projector, ann, bob]) await reaches(page, 3);
    await button(host, "Console").click();
    await projector.getByLabel("Console output").getByText("2 0").waitFor();
    await host.getByLabel("Show the ships").check();
    await host.getByLabel("Ask the class to predict first").check();
    await type(host, "2, 3");
    await button(ann, "Miss").click();
    await button(ann, "Illegal row").click();
    await button(bob, "Not coordinates").click();
    await sees(ann, "Counted: Illegal row");
    await sees(projector, "2 of 2 answered");
    expect(await projector.locator(".bars").textContent()).not.toMatch(/\d|✓/);
    expect((await boardOf(projector)).join("")).not.toContain("B");

    // A reload keeps the seat and the answer.
    await ann.reload();
    expect(await nameOn(ann)).toBe(names[0]);
    await ann.getByRole("button", { name: "Illegal row", pressed: true }).waitFor();
    await button(host, "Reveal").click();
    await sees(ann, "You were right!");
    await sees(bob, "Not this time.");
    await sees(projector, "ERROR: Illegal row");
    await sees(projector, "1 of 2 got it right");

    // The host rewinds to before the hit, and the room follows the branch.
    await host.getByLabel("Timeline").fill("2");
    await button(host, "Branch from here").click();
    for (const page of [projector, ann, bob]) await reaches(page, 2);
    expect((await boardOf(projector)).join("")).not.toContain("H");

    // A crowd, with a late joiner and a crash in the middle of a timed vote.
    await button(host, "New round").click();
    await startRound(host, "Crowd", "Pirates", "open-water", () =>
      host.getByLabel("Turns close").selectOption("120"),
    );
    // The ballot opens a moment after the round, and takes no vote until then.
    await ann.locator("[data-mode=crowd][data-means] .stage").waitFor();
    await button(ann, "East").click();
    await sees(projector, "The clock is running");
    const cat = await open(`${lan}/join/${code}`, PHONE);
    names.push(await nameOn(cat));
    await button(cat, "North").click();
    await expectBars(projector, ["East 1", "North 1"]);
    const classNow = async () => (await server.api("GET", `/api/classes/${code}`)).body;
    const { ballot } = await classNow();
    await server.kill();
    await sees(bob, "Offline");
    await button(bob, "East").click();
    await sees(bob, "Sending: East");
    await server.restart();
    await sees(bob, "Counted: East");
    await expectBars(projector, ["East 2", "North 1"]);
    const resumed = (await classNow()).ballot;
    expect(resumed).toMatchObject({ id: ballot.id, answers: 3 });
    // The vote gets its time again.
    expect(resumed.closesAt).toBeGreaterThan(ballot.closesAt);
    await host.getByLabel("Turns close").selectOption("5");
    for (const page of [projector, host, cat]) await sees(page, "Last turn: East, with 2 votes");
    await reaches(projector, 4);
    await sees(projector, "0 of 3 voted");

    // A tie, closed on the host's word.
    await host.getByLabel("Turns close").selectOption("");
    await sees(ann, "The host closes the turn");
    await button(ann, "East").click();
    await button(bob, "Wait").click();
    await sees(host, "2 of 3 voted");
    await button(host, "Close the turn").click();
    await sees(projector, /East and Wait tied\. Chance picked (East|Wait)\./);

    // A race.
    await button(host, "New round").click();
    await startRound(host, "Race", "Pirates", "open-water");
    for (const phone of [ann, bob, cat]) await phone.locator('[data-mode="race"] .stage').waitFor();
    await type(ann, ...ESCAPE);
    await type(bob, "e");
    const tiles = projector.locator(".tile");
    await tiles.getByText(`Won in ${ESCAPE.length}`).waitFor();
    await tiles.getByText("12 from the exit").waitFor();
    expect(await projector.locator("canvas").count()).toBe(0);
    await host.getByLabel("Show the boards on the wall").check();
    await expect.poll(() => tiles.locator("canvas").count()).toBe(3);

    await button(host, "Freeze").click();
    for (const page of [projector, bob]) await sees(page, "Play is frozen");
    expect(await button(bob, "East").isDisabled()).toBe(true);
    await button(host, "Unfreeze").click();
    await button(bob, "East").click();
    await tiles.getByText("11 from the exit").waitFor();

    await host.getByLabel("Standings").getByText(names[1]).click();
    await host.getByLabel("Spotlight on the projector").check();
    await projector.getByLabel("Spotlight").getByText(names[1]).waitFor();
    await button(host, "Close").click();
    await button(host, "Back to the wall").click();
    await button(host, "End round").click();
    await button(host, "End the round").click();
    await projector.getByLabel("Podium").getByText(names[0]).waitFor();
    await sees(ann, "You came 1st of 3");
    await sees(bob, "You came 2nd of 3");
    await sees(cat, "The round is over");

    // Afterwards.
    await button(host, "Class").click();
    const [download] = await Promise.all([
      host.waitForEvent("download"),
      button(host, "Download results (CSV)").click(),
    ]);
    expect(download.suggestedFilename()).toBe(`crowsnest-${code}.csv`);
    const csv = readFileSync(await download.path(), "utf8");
    expect(csv.startsWith("\ufeff")).toBe(true);
    expect(csv).toMatch(new RegExp(`^${names[0]},.*,3,race,.*/watch/`, "m"));
  });
});
