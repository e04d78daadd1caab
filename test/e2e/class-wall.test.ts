import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { PROJECTOR, useBrowser } from "../support/browser.ts";
import { screensOf, sees } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { settledPicture } from "../support/game-page.ts";
import { play, serve } from "../support/server.ts";

/** Every redraw begins by clearing its canvas. */
function recordRedraws() {
  const { clearRect } = CanvasRenderingContext2D.prototype;
  globalThis.redrawn = new Set();
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    globalThis.redrawn.add(this.canvas.ariaLabel);
    clearRect.apply(this, area);
  };
}

describe.skipIf(lacks("browser"))("the wall", () => {
  const { open } = useBrowser();

  async function raceOf(count, device) {
    const server = await serve();
    const lesson = await startClass(server);
    const students = await Promise.all(Array.from({ length: count }, () => lesson.join()));
    await lesson.round("race");
    const projector = await screensOf(open, server, lesson).projector(device);
    return { server, students, projector };
  }

  test("of 100 live boards redraws only those that changed", async () => {
    const device = {
      viewport: { width: 2800, height: 640 },
      prepare: (page) => page.addInitScript(recordRedraws),
    };
    const { server, students, projector } = await raceOf(100, device);
    await expect.poll(() => projector.evaluate("redrawn.size")).toBe(100);
    expect(await projector.locator(".tile canvas").count()).toBe(100);
    await settledPicture(projector);
    await projector.evaluate("redrawn.clear()");

    const movers = [students[7], students[93]];
    for (const { me, token } of movers) await play(server, { id: (await me()).game, token }, "0 0");
    await expect.poll(() => projector.locator(".leaders li").count()).toBe(2);
    await settledPicture(projector);
    expect(await projector.evaluate("redrawn.size")).toBe(2);
    expect(await projector.evaluate("[...redrawn]")).toEqual(
      expect.arrayContaining(movers.map(({ name }) => `${name}'s board`)),
    );
  });

  test("pages by itself through everyone, within the screen", async () => {
    const { students, projector } = await raceOf(100, {
      ...PROJECTOR,
      prepare: (page) => page.clock.install(),
    });
    await sees(projector, "Page 1 of");
    const seen = new Set();
    await expect
      .poll(async () => {
        for (const name of await projector.locator(".tile > b").allTextContents()) seen.add(name);
        await projector.clock.runFor(4_000);
        return seen.size;
      })
      .toBe(students.length);
    const { y, height } = await projector.locator(".wall-area ul").boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(PROJECTOR.viewport.height);
  });
});
