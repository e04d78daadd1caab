import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, PHONE, useBrowser } from "../support/browser.ts";
import {
  boardOf,
  button,
  expectBoard,
  gameIdOf,
  PIRATES,
  playUrl,
  reaches,
  settledPicture,
  type,
  viewOf,
  watchUrl,
} from "../support/game-page.ts";
import { fixture, newGame, play, serve } from "../support/server.ts";

const SHIPS = ["2 0", "4 4", "5 4", "6 6"];
const GAMES = [
  [
    "Battleship",
    "won",
    { shots: 5 },
    ["0 0", "2,3", ...SHIPS],
    "Captain, we have sunk all the battleships. You win!",
  ],
  [
    "Battleship",
    "lost",
    { shots: 4 },
    ["2 0", "2 0", "0 0", "0 1", "0 2"],
    "Captain, we ran out of ammo. You lose!",
  ],
  [
    "Pirates",
    "won",
    PIRATES,
    JSON.parse(fixture("winning-moves.json"))["open-water"],
    "Captain, we have escaped. You win!",
  ],
  ["Pirates", "lost", PIRATES, ["w", "w", "w", "w", "w"], "Captain, we were eaten by sharks. You lose!"],
];

describe.skipIf(lacks("browser"))("playing and watching", () => {
  const { open } = useBrowser();

  test.each(GAMES)(
    "%s is %s in one tab while two others watch",
    async (_name, state, body, entries, verdict) => {
      const server = await serve();
      const game = await newGame(server, body);
      const player = await open(playUrl(server, game));
      const early = await open(watchUrl(server, game));
      await reaches(early, 2);
      expect(await player.evaluate("isSecureContext")).toBe(false);
      const atStart = await settledPicture(early);

      await type(player, ...entries.slice(0, 2));
      await reaches(player, body.kind === "pirates" ? 6 : 4);
      const late = await open(watchUrl(server, game), PHONE);
      await expectBoard(late, (await viewOf(server, game)).board);
      await expect.poll(() => player.locator(".audience").textContent()).toBe("2 watching");
      expect(await late.getByRole("textbox").count()).toBe(0);

      await type(player, ...entries.slice(2));
      for (const page of [player, early, late]) await page.locator(".stage").getByText(verdict).waitFor();
      const view = await viewOf(server, game);
      expect(view.state).toBe(state);
      for (const page of [player, early, late]) expect(await boardOf(page)).toEqual(view.board);
      expect(await settledPicture(early)).not.toBe(atStart);
      await early.locator(`.chart-state[data-id="${state}"][data-lit="true"]`).waitFor();

      const transcript = (await server.api("GET", `/api/games/${game.id}/transcript.txt`)).body;
      const pane = `${(await early.locator(".console pre").allTextContents()).join("\n")}\n`;
      expect(pane).toContain(verdict);
      expect(transcript.slice(-pane.length)).toBe(pane);
    },
  );

  test("the eye gets both halves of a Pirates turn, on the board and in the statechart", async () => {
    const server = await serve();
    const game = await newGame(server, PIRATES);
    const page = await open(watchUrl(server, game));
    await page.locator('[data-id="playing.captain"][data-lit="true"]').waitFor();
    await page.evaluate(() => {
      window.seen = { board: new Set(), chart: new Set() };
      new MutationObserver(() => {
        seen.board.add(document.querySelector(".stage").dataset.seq);
        seen.chart.add(document.querySelector(".chart figcaption").textContent);
      }).observe(document.body, { subtree: true, attributes: true, characterData: true });
    });
    await play(server, game, "e");
    await reaches(page, 4);
    await page.getByText("enemies_moved").waitFor();
    expect(await page.evaluate("[...seen.board]")).toContain("3");
    expect(await page.evaluate("[...seen.chart]")).toContain("playing.captain → playing.enemiesmoved");
  });

  test("a spectator's screen reader hears each outcome with its square", async () => {
    const server = await serve();
    const game = await newGame(server, { shots: 5 });
    const page = await open(watchUrl(server, game));
    await reaches(page, 2);
    await play(server, game, "4 4");
    await expect
      .poll(() => page.locator(".stage [role=status]").textContent())
      .toBe("HIT! At row 4, column 4. Shots left: 4.");
  });

  test("play again takes the spectators along, and an old link still opens the old game", async () => {
    const server = await serve();
    const game = await newGame(server);
    const player = await open(playUrl(server, game));
    const spectator = await open(watchUrl(server, game));
    await reaches(spectator, 2);
    const next = async (act) => {
      const before = gameIdOf(player);
      await act();
      await expect.poll(() => gameIdOf(player)).not.toBe(before);
      await expect.poll(() => gameIdOf(spectator)).toBe(gameIdOf(player));
      await reaches(player, 2);
      await reaches(spectator, 2);
    };

    await type(player, ...SHIPS);
    await next(() => button(player, "Play again").click());
    const second = gameIdOf(player);
    await type(player, ...SHIPS);
    await next(() => button(player, "Deal the ships afresh").click());
    await button(player, "More…").click();
    await button(player, "Another map").click();
    await player.getByRole("radio", { name: /^Pirates/ }).check();
    await next(() => button(player, "Play").click());
    await spectator.getByRole("heading", { name: "Watching Pirates" }).waitFor();

    const old = await open(watchUrl(server, game));
    await reaches(old, 6);
    expect((await viewOf(server, game)).next).toBe(second);
    expect(gameIdOf(old)).toBe(game.id);
    await button(old, "Follow").click();
    await expect.poll(() => gameIdOf(old)).toBe(gameIdOf(player));
  });

  test("the token leaves the address bar, and the seat survives a reload and a wrong link", async () => {
    const server = await serve();
    const game = await newGame(server);
    const page = await open(playUrl(server, game));
    await reaches(page, 2);
    expect(page.url()).toBe(`${onLan(server.url)}/play/${game.id}`);
    await page.goto(playUrl(server, { ...game, token: "wrong" }));
    await page.getByRole("heading", { name: "This game cannot be joined" }).waitFor();
    // The right token is put back a frame later.
    await expect.poll(() => page.evaluate("Object.values(localStorage)")).toContain(game.token);
    await page.reload();
    await type(page, "2 0");
    await reaches(page, 3);

    const stranger = await open(page.url());
    await reaches(stranger, 3);
    expect(stranger.url()).toBe(watchUrl(server, game));
  });

  test("deleting a game tells its spectators", async () => {
    const server = await serve();
    const game = await newGame(server);
    const player = await open(playUrl(server, game));
    const spectator = await open(watchUrl(server, game));
    await reaches(spectator, 2);
    await button(player, "More…").click();
    await button(player, "Delete").click();
    await button(player, "Delete for good").click();
    await spectator.getByRole("heading", { name: "No such game" }).waitFor();
    await player.getByRole("heading", { name: "Play a game" }).waitFor();
  });

  test("the watch link uses the public address, and copies on plain http", async () => {
    const server = await serve({ publicUrl: "https://games.example.edu/nest" });
    const game = await newGame(server);
    const page = await open(playUrl(server, game));
    const link = `https://games.example.edu/nest/watch/${game.id}`;
    await page.getByRole("img", { name: `QR code for ${link}` }).waitFor();
    await button(page, "Copy watch link").click();
    await page.getByRole("textbox").press("ControlOrMeta+v");
    expect(await page.getByRole("textbox").inputValue()).toBe(link);
  });
});
