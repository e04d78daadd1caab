import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, useBrowser } from "../support/browser.ts";
import { button, gameIdOf, reaches, type } from "../support/game-page.ts";
import { startNginx } from "../support/nginx.ts";
import { spawnServer } from "../support/server.ts";

describe.skipIf(lacks("browser", "nginx"))("the pages behind nginx", () => {
  const { open } = useBrowser();

  test("play, watch, restart and play again, without once leaving the path prefix", async () => {
    const server = await spawnServer({ args: ["--trust-proxy"] });
    const root = `${onLan((await startNginx([server])).url)}/`;
    expect(new URL(root).pathname).not.toBe("/");
    const asked = [];
    const prepare = (page) => {
      page.on("request", (request) => asked.push(request.url()));
      page.on("websocket", (socket) => asked.push(socket.url().replace(/^ws/, "http")));
    };

    const player = await open(root, { prepare });
    await button(player, "Play").click();
    await type(player, "2 0");
    const link = await player.locator(".watch-link a").getAttribute("href");
    expect(link).toBe(`${root}watch/${gameIdOf(player)}`);
    const spectator = await open(link, { prepare });
    await reaches(spectator, 3);

    await server.restart();
    await type(player, "4 4", "5 4", "6 6");
    await reaches(spectator, 6);
    await button(player, "Play again").click();
    await reaches(spectator, 2);
    await reaches(player, 2);
    await player.reload();
    await type(player, "0 0");
    await reaches(spectator, 3);
    expect(asked.filter((url) => !url.startsWith(root))).toEqual([]);
  });
});
