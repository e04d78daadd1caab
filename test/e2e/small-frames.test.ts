import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { layOut } from "../../client/board/geometry.ts";
import { lacks } from "../../scripts/programs.ts";
import { onLan, PHONE, PROJECTOR, useBrowser } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { button, PIRATES, playUrl, reaches, settledPicture, viewOf, watchUrl } from "../support/game-page.ts";
import { newGame, serve } from "../support/server.ts";

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

async function expectOnScreen(page, selectors) {
  for (const selector of selectors) {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    const spare = [x, y, page.viewportSize().width - x - width, page.viewportSize().height - y - height];
    expect(Math.min(...spare), selector).toBeGreaterThan(-1);
  }
}

describe.skipIf(lacks("browser"))("a game in a small frame", () => {
  const { open } = useBrowser();
  let server = null;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server.stop());

  /** A program's game of Pirates whose board has a shark too many, at row 3, column 20. */
  async function faultyProgram() {
    const { board } = await viewOf(server, await newGame(server, PIRATES));
    const shown = board.with(3, `${board[3].slice(0, 20)}$${board[3].slice(21)}`);
    const body = { ...PIRATES, output: { text: shown.join("\n"), board: shown } };
    return (await server.api("POST", "/api/programs", { body })).body;
  }

  test.each([
    [360, 640],
    [740, 360],
  ])("at %i × %i the board, the message, the helm and the hint share one screen", async (...size) => {
    const page = await open(playUrl(server, await newGame(server, PIRATES)), phone(...size));
    await button(page, "Hint").tap();
    await sees(page, "Sail east");
    expect(await page.evaluate("scrollY")).toBe(0);
    await expectOnScreen(page, [".stage-top", ".stage canvas", ".helm", ".coach > button", ".coach > p"]);
  });

  test("an embed of 560 × 315 shows the whole sea and the timeline", async () => {
    const { id } = await newGame(server, PIRATES);
    const page = await open(`${onLan(server.url)}/embed/${id}`, { viewport: { width: 560, height: 315 } });
    await reaches(page, 2);
    await expectOnScreen(page, [".stage canvas", ".timeline"]);
    const [frame, canvas] = [page.locator(".stage .board"), page.locator(".stage canvas")];
    expect(await frame.getAttribute("data-follows")).not.toBe("true");
    const { cell } = layOut({ rows: 15, cols: 30 }, { ...(await canvas.boundingBox()), ratio: 1 }, true);
    expect(cell).toBeGreaterThanOrEqual(11);
  });

  test.each([
    [360, 640],
    [740, 360],
  ])("at %i × %i a program's two boards do not overlap", async (...size) => {
    const page = await open(watchUrl(server, await faultyProgram()), phone(...size));
    await page.locator('.pair[data-marks="1"]').waitFor();
    const [a, b] = await Promise.all(
      (await page.locator(".pair canvas").all()).map((each) => each.boundingBox()),
    );
    expect(a.y + a.height <= b.y || a.x + a.width <= b.x).toBe(true);
    expect(Math.min(a.height, b.height)).toBeGreaterThan(120);
  });

  test("the outline of a difference leaves its square in view", async () => {
    const page = await open(watchUrl(server, await faultyProgram()), PROJECTOR);
    await page.locator('.pair[data-marks="1"]').waitFor();
    await settledPicture(page);
    const canvas = page.locator(".pair canvas").first();
    const layout = layOut({ rows: 15, cols: 30 }, { ...(await canvas.boundingBox()), ratio: 1 }, true);
    const outlineWithin = (margin) =>
      canvas.evaluate(
        (canvas, { left, top, cell, margin }) => {
          const [x, y, side] = [left + 20 * cell - margin, top + 3 * cell - margin, cell + 2 * margin];
          const { data } = canvas.getContext("2d").getImageData(x, y, side, side);
          return new Uint32Array(data.buffer).includes(0xfff03dff);
        },
        { left: layout.left, top: layout.top, cell: layout.cell, margin },
      );
    expect([await outlineWithin(4), await outlineWithin(-1)]).toEqual([true, false]);
  });
});
