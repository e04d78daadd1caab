import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn } from "../../scripts/files.ts";
import { lacks } from "../../scripts/programs.ts";
import { useBrowser } from "../support/browser.ts";
import { freePort } from "../support/ports.ts";
import { afterTest, apiAt, newGame, play, spawnCli } from "../support/server.ts";
import { copyOf } from "./project.ts";

const PARTS = [
  "server",
  "client",
  "shared",
  "maps",
  "scripts",
  "package.json",
  "tsconfig.json",
  "vite.config.ts",
];

describe.skipIf(lacks("browser"))("npm run dev", () => {
  const browser = useBrowser();

  it("runs with no dist, follows edits, and leaves nothing behind", async () => {
    const cwd = copyOf(...PARTS);
    const port = await freePort();
    const cli = join(cwd, "node_modules/tsx/dist/cli.mjs");
    const dev = spawnCli(["scripts/dev/main.ts", "--port", String(port)], { cli, cwd });
    const stop = () => dev.child.kill("SIGINT") && dev.exited;
    afterTest(stop);
    const [url] = await dev.printed(/http:\S+(?=\n)/);
    const server = { api: apiAt(url) };

    const game = await newGame(server);
    let heard = "";
    const listen = (socket) => socket.on("framereceived", ({ payload }) => (heard += payload));
    const page = await browser.open(`${url}/watch/${game.id}`, {
      prepare: (tab) => tab.on("websocket", listen),
    });
    await page.locator("canvas").first().waitFor();
    await play(server, game, "0 0");
    await expect.poll(() => heard).toContain('"seq":3');

    await page.evaluate("window.sameDocument = true");
    const styles = filesIn(cwd, ["client"]).find((file) => file.endsWith("/base.css"));
    appendFileSync(join(cwd, styles), "body { --edited: yes; }");
    await page.waitForFunction("getComputedStyle(document.body).getPropertyValue('--edited') === 'yes'");

    // Only worker threads load this file.
    const body = { kind: "battleship", seed: 1 };
    const generate = async () => (await server.api("POST", "/api/maps/generate", { body })).status;
    expect(await generate()).toBe(200);
    const tasks = join(cwd, "server/workers/tasks.ts");
    writeFileSync(tasks, `${readFileSync(tasks, "utf8")}\nconsole.log("An edited task");`);
    await dev.printed(/Data: [\s\S]*Data: /);
    expect(await generate()).toBe(200);
    await dev.printed(/An edited task/);
    await play(server, game, "0 1");
    await expect.poll(() => heard).toContain('"seq":4');
    expect(await page.evaluate("window.sameDocument")).toBe(true);

    appendFileSync(join(cwd, "client/main.tsx"), "window.editedScript = true;");
    await page.waitForFunction("window.editedScript");

    const vite = await page.locator("script").first().getAttribute("src");
    await page.close();
    await stop();
    for (const address of [url, vite]) await expect(fetch(address)).rejects.toThrow();
    expect([".dev-data", "dist"].filter((name) => existsSync(join(cwd, name)))).toEqual([".dev-data"]);
  });
});
