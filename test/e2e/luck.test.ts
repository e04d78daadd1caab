import { describe, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { useBrowser } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { button, playUrl } from "../support/game-page.ts";
import { newGame, play, serve } from "../support/server.ts";

describe.skipIf(lacks("browser"))("a tight shot limit", () => {
  const browser = useBrowser();

  test("the heat map says when a win is luck or out of reach, and a loss to single squares says so", async () => {
    const server = await serve();
    const game = await newGame(server, { shots: 5 });
    const page = await browser.open(playUrl(server, game));
    await button(page, "Heat map").click();
    await sees(page, "With 5 shots for 56 squares, a win is a matter of luck.");
    await play(server, game, "0 0", "0 1");
    await sees(page, "Too few shots are left to win.");
    await play(server, game, "0 2", "0 3", "0 4");
    await sees(page, "No hit leads to a ship of one square.");
  });
});
