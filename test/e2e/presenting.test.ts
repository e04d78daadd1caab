import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, LAPTOP, PROJECTOR, useBrowser } from "../support/browser.ts";
import { screensOf, sees } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { button, reaches, type, viewOf } from "../support/game-page.ts";
import { serve } from "../support/server.ts";

const OLD_PROJECTOR = { viewport: { width: 1024, height: 768 } };
const PIRATES = { kind: "pirates", map: { name: "open-water" } };

const pane = (page, name) => page.locator(`[data-pane="${name}"]`);

/** The height of the smallest text in the panes, in percent of the screen's. */
function smallestText(page) {
  return page.evaluate(() => {
    const sizes = [...document.querySelectorAll(".room *")]
      .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
      .filter((element) => element.checkVisibility() && !element.closest(".visually-hidden"))
      .map((element) => {
        const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM().a : 1;
        return Number.parseFloat(getComputedStyle(element).fontSize) * scale;
      });
    return Math.round((1000 * Math.min(...sizes)) / innerHeight) / 10;
  });
}

describe.skipIf(lacks("browser"))("presenting", () => {
  const { open } = useBrowser();

  async function demo(fields = {}) {
    const server = await serve();
    const room = await startClass(server);
    await room.round("demo", fields);
    const id = (await room.view()).round.game;
    return {
      room,
      game: () => viewOf(server, { id }),
      enter: (input) =>
        server.api("POST", `/api/games/${id}/commands`, { token: room.token, body: { input } }),
      present: (changes) => room.host("PATCH", "/round", changes),
      ...screensOf(open, server, room),
    };
  }

  test("the projector, a phone and a second host follow the scrubbing, and are held before the enemies move", async () => {
    const { enter, ...screens } = await demo(PIRATES);
    await enter("e");
    const [host, other] = [await screens.host(LAPTOP), await screens.host()];
    const room = [await screens.projector(), other];
    const allReach = (seq) => Promise.all([host, ...room].map((page) => reaches(page, seq)));
    await allReach(4);
    await button(host, "Step back").click();
    await button(host, "Step back").click();
    await allReach(2);
    room.push(await screens.phone());
    await allReach(2);
    await button(other, "Step forward").click();
    await allReach(3);
    await button(host, "Step forward").click();
    await allReach(4);

    await host.getByLabel("Hold before the enemies move").check();
    await expect.poll(() => other.getByLabel("Hold before the enemies move").isChecked()).toBe(true);
    await type(host, "e");
    await sees(room[0], "Paused");
    await allReach(5);
    await button(host, "Go on").click();
    await allReach(6);
  });

  test("a tap points and never plays, and the file and the array take a deliberate choice", async () => {
    const { room, game, enter, ...screens } = await demo();
    const [host, projector, phone] = [
      await screens.host(LAPTOP),
      await screens.projector(),
      await screens.phone(),
    ];
    await host.locator(".host-board canvas").click();
    await sees(projector, "map[");
    const [row, col] = (await room.view()).round.pointer;
    for (const page of [projector, phone]) await sees(page, `map[${row}][${col}] row ${row}, column ${col}`);
    expect((await game()).seq).toBe(2);

    await button(host, "File…").click();
    await host.getByRole("dialog").waitFor();
    expect((await room.view()).round.panes).toEqual(["board"]);
    await button(host, "Show the file to the room").click();
    await pane(projector, "file").waitFor();
    // Each choice builds on the panes that the host's own page knows of.
    await host.getByRole("button", { name: "File", exact: true, pressed: true }).waitFor();
    await button(host, "Board").click();
    await pane(projector, "board").waitFor({ state: "detached" });
    await host.getByRole("button", { name: "Board", exact: true, pressed: false }).waitFor();
    await button(host, "Array").click();
    await enter("2 0");
    await room.host("PATCH", "/round", { pointer: [4, 4] });
    for (const page of [projector, phone]) {
      await sees(page, "line 6 is row 4");
      expect(await page.locator('[data-line="6"] mark').textContent()).toBe("B");
      await sees(page, "map[4][4] holds B");
      await expect.poll(() => page.locator("td[data-changed]").allTextContents()).toEqual(["H"]);
    }
    for (const page of [host, projector, phone]) expect(await axeViolations(page)).toEqual([]);

    await host.keyboard.press("Shift+ArrowDown");
    await sees(projector, "map[5][4]");
    await button(host, "Stop pointing at map[5][4]").click();
    await expect.poll(() => projector.locator(".pointer-label").textContent()).toBe("");

    await room.round("demo");
    await pane(projector, "board").waitFor();
    for (const page of [projector, phone])
      await page.locator(".listing, .array").first().waitFor({ state: "detached" });
  });

  test("a broken file has its error marked in place, and stays text", async () => {
    const { present, ...screens } = await demo({ map: { text: "<img src=x>\n2 3\n~B~\n~8~\n" } });
    await present({ panes: ["board", "file"] });
    const projector = await screens.projector();
    await sees(projector, "Line 4, column 2");
    expect(await projector.locator('[data-line="4"][data-mark="error"] mark').textContent()).toBe("8");
    expect(await projector.locator('[data-line="1"] code').textContent()).toBe("<img src=x>");
  });

  test("the panes stay beside a reveal, and the way in goes once joining is locked", async () => {
    const { room, enter, present, ...screens } = await demo();
    const projector = await screens.projector(OLD_PROJECTOR);
    await projector.getByRole("region", { name: "How to join" }).waitFor();
    await room.host("PATCH", "", { locked: true });
    await expect.poll(() => projector.locator(".qr, .join-strip").count()).toBe(0);

    await present({ panes: ["console", "statechart"] });
    for (const input of ["2 0", "4 4", "5 4"]) await enter(input);
    const { ballot } = (await room.host("POST", "/ballot", { input: "6 6" })).body;
    await room.host("POST", "/ballot/close", { ballot: ballot.id });
    await sees(projector, "the right answer");
    await sees(pane(projector, "statechart"), "playing → won");
    await sees(pane(projector, "console"), "You win!");
  });

  test.each([
    ["1024 by 768", OLD_PROJECTOR],
    ["1920 by 1080", PROJECTOR],
  ])("at %s each pane can be read from the back, and the console has a whole board", async (_, device) => {
    const { enter, present, ...screens } = await demo(PIRATES);
    await enter("e");
    const projector = await screens.projector(device);
    const ready = {
      file: ".listing",
      array: "td[data-changed]",
      statechart: ".chart-rung",
      console: "pre + pre",
    };
    for (const [name, part] of Object.entries(ready)) {
      await present({ panes: name === "console" ? ["board", name] : [name] });
      await pane(projector, name).locator(part).first().waitFor();
      await expect.poll(() => smallestText(projector), { message: name }).toBeGreaterThanOrEqual(2.5);
      expect(await projector.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    }
    const last = pane(projector, "console").locator("pre").last();
    const [inner, outer] = [await last.boundingBox(), await pane(projector, "console").boundingBox()];
    expect((await last.textContent()).match(/^\*.{28}[*X]$/gm)).toHaveLength(15);
    expect(inner.y).toBeGreaterThanOrEqual(outer.y);
    expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);
  });
});
