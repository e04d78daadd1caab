import { expect } from "vitest";
import { layOut } from "../../client/board/geometry.ts";
import { onLan } from "./browser.ts";

export const PIRATES = { kind: "pirates", map: { name: "open-water" } };

export const playUrl = (server, { id, token }) => `${onLan(server.url)}/play/${id}#token=${token}`;
export const watchUrl = (server, { id }) => `${onLan(server.url)}/watch/${id}`;
export const gameIdOf = (page) => new URL(page.url()).pathname.split("/").at(-1);
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function viewOf(server, { id }) {
  return (await server.api("GET", `/api/games/${id}`)).body;
}

/** Types entries as fast as a keyboard can, without waiting for their outcomes. */
export async function type(page, ...entries) {
  // Right after a click, the first text box may still be the last page's.
  await page.getByRole("textbox").first().and(page.locator("[data-entry]")).focus();
  for (const entry of entries) {
    await page.keyboard.type(entry);
    await page.keyboard.press("Enter");
  }
}

export function reaches(page, seq) {
  return page.locator(`.stage[data-seq="${seq}"]`).waitFor();
}

/** The board as a screen reader gets it. */
export async function boardOf(page) {
  const rows = await page.getByLabel("The board as text").locator("pre").allTextContents();
  return rows.map((row) => row.replace(/^Row \d+: /, ""));
}

export async function expectBoard(page, board) {
  await expect.poll(() => boardOf(page)).toEqual(board);
}

/** The first canvas's pixels, once they have stopped changing. */
export function settledPicture(page) {
  return page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    let picture = "";
    for (let same = 0; same < 5; ) {
      await new Promise(requestAnimationFrame);
      const now = canvas.toDataURL();
      same = now === picture ? same + 1 : 0;
      picture = now;
    }
    return picture;
  });
}

/** The middle of a square of the first board, on the screen. `zoom` is the square that the board has zoomed in on. */
export async function pointAt(page, size, row, col, zoom = null) {
  await settledPicture(page);
  const box = await page.locator("#easel canvas, .stage canvas").first().boundingBox();
  const { left, top, cell, first } = layOut(size, { ...box, ratio: 1 }, true, zoom);
  return [box.x + left + (col - first.col + 0.5) * cell, box.y + top + (row - first.row + 0.5) * cell];
}
