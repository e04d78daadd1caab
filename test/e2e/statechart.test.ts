import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { useBrowser } from "../support/browser.ts";
import { watchUrl } from "../support/game-page.ts";
import { newGame, play, serve } from "../support/server.ts";

const rungs = (page, fate) => page.locator(`.chart-rung[data-fate="${fate}"] .chart-guard`).allTextContents();

describe.skipIf(lacks("browser"))("the statechart's ladders", () => {
  const { open } = useBrowser();

  test("the guard that decided is lit and those before it are passed over, live and in a replay", async () => {
    const server = await serve();
    const game = await newGame(server, { map: { text: "1 2\n~B\n" }, shots: 1 });
    const page = await open(watchUrl(server, game));
    await expect.poll(() => rungs(page, "taken")).toEqual(["valid"]);
    await play(server, game, "0 x");
    await expect.poll(() => rungs(page, "taken")).toEqual(["column not a number?"]);
    expect(await rungs(page, "passed")).toEqual(["not two words?", "row not a number?"]);
    await play(server, game, "0 1");
    await expect.poll(() => rungs(page, "taken")).toEqual(["last ship sunk?"]);
    expect(await rungs(page, "untried")).toEqual(["last shot?", "hit?", "miss?"]);

    const replay = await open(`${watchUrl(server, game)}?at=3`);
    await expect.poll(() => rungs(replay, "taken")).toEqual(["column not a number?"]);
  });

  test("both halves of a turn stay lit", async () => {
    const server = await serve();
    const game = await newGame(server, { kind: "pirates", map: { name: "open-water" } });
    await play(server, game, "e");
    const page = await open(watchUrl(server, game));
    await expect.poll(() => rungs(page, "taken")).toEqual(["moved?", "ship survives"]);
  });
});
