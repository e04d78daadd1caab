import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { startClass } from "../support/classroom.ts";
import { viewOf } from "../support/game-page.ts";
import { openFirefox, openWebKit } from "../support/other-browsers.ts";
import { newGame, play, serve } from "../support/server.ts";

const BROWSERS = [
  { name: "Firefox", needs: ["firefox"], open: openFirefox },
  { name: "WebKit", needs: ["webkit", "xvfb"], open: openWebKit },
];

const COLOURS_ON_THE_BOARD = `(() => {
  const canvas = document.querySelector(".stage canvas");
  return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
})()`;

for (const { name, needs, open } of BROWSERS) {
  describe.skipIf(lacks(...needs))(`in ${name}`, () => {
    let tab = null;
    beforeAll(async () => {
      tab = await open();
    });
    afterAll(() => tab?.close());

    const expectOf = (expression) => expect.poll(() => tab.evaluate(expression));
    const sees = (text) => expectOf("document.body.innerText").toContain(text);
    const textOf = (selector) => `document.querySelector('${selector}')?.textContent ?? null`;
    const reaches = (seq) => expectOf(`document.querySelector(".stage")?.dataset.seq`).toBe(`${seq}`);
    const rows = `[...document.querySelectorAll('[aria-label="The board as text"] pre')]`;
    const expectBoard = (board) =>
      expectOf(`${rows}.map((row) => row.textContent.replace(/^Row \\d+: /, ""))`).toEqual(board);

    async function click(path) {
      const found = `document.evaluate(${JSON.stringify(path)}, document).iterateNext()`;
      await expectOf(`Boolean(${found}) && !document.querySelector(".tap-shield")`).toBe(true);
      await tab.click(path);
    }
    const press = (label) => click(`//button[normalize-space()="${label}" or @aria-label="${label}"]`);

    /** Takes the server away, and brings it back at the same address once the page has noticed. */
    async function outage(server, meanwhile = undefined) {
      await server.stop();
      await sees("Offline");
      await meanwhile?.();
      return serve({ data: server.data, port: server.port });
    }

    test("a game is played by key and by click, through an outage, and again", async () => {
      const server = await serve();
      await tab.goto(server.url);
      await sees("good1");
      await press("Play");
      await reaches(2);
      const id = (await tab.evaluate("location.pathname")).split("/").at(-1);
      await tab.enter("2 0");
      await sees("HIT!");
      await click('//div[@class="stage"]//canvas');
      await reaches(4);
      expect((await viewOf(server, { id })).outcome).toMatch(/^(hit|miss)$/);

      const restarted = await outage(server, async () => {
        for (const shot of ["4 4", "5 4", "6 6"]) await tab.enter(shot);
        await sees("3 moves are waiting");
      });
      await sees("You win!");
      await expectBoard((await viewOf(restarted, { id })).board);
      await press("Play again");
      await reaches(2);
    });

    test("a game is watched, drawn, caught up with after an outage, and replayed", async () => {
      const server = await serve();
      const game = await newGame(server, { kind: "pirates", map: { name: "open-water" } });
      await tab.goto(`${server.url}/watch/${game.id}`);
      await reaches(2);
      await expectBoard((await play(server, game, "e")).body.board);
      await expectOf(COLOURS_ON_THE_BOARD).toBeGreaterThan(100);

      const restarted = await outage(server);
      await expectBoard((await play(restarted, game, "e", "e")).body.board);
      await expectOf(textOf(".offline")).toBe(null);
      await tab.goto(`${server.url}/watch/${game.id}?at=4`);
      await reaches(4);
    });

    test("a student joins by code, predicts, votes through an outage, and keeps the seat", async () => {
      const server = await serve();
      const room = await startClass(server);
      await tab.goto(`${server.url}/join`);
      await click("//input");
      await tab.enter(room.code.toLowerCase());
      await sees("You are aboard");
      const name = await tab.evaluate(textOf(".seat h1"));

      await room.round("demo");
      await room.host("POST", "/ballot", { input: "2 0" });
      await press("Hit");
      await sees("Counted: Hit");

      await room.round("crowd", { kind: "pirates", map: { name: "open-water" }, voteSeconds: null });
      await sees("The host closes the turn");
      // The ballot opens a moment after the round, and takes no vote until then.
      await expectOf(textOf("[data-mode=crowd][data-means]")).not.toBe(null);
      await outage(server, async () => {
        await press("East");
        await sees("Sending: East");
      });
      await sees("Counted: East");
      await tab.goto(`${server.url}/join/${room.code}`);
      await sees("Counted: East");
      expect(await tab.evaluate(textOf(".seat h1"))).toBe(name);

      await tab.goto(`${server.url}/class/${room.code}`);
      await sees("1 of 1 voted");
      await expectOf(COLOURS_ON_THE_BOARD).toBeGreaterThan(100);
    });
  });
}
