import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, PHONE, useBrowser } from "../support/browser.ts";
import { nameOn, screensOf, sees } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { button, reaches, watchUrl } from "../support/game-page.ts";
import { startPlainProxy } from "../support/plain-proxy.ts";
import { newGame, play, serve } from "../support/server.ts";

describe.skipIf(lacks("browser"))("on a poor network", () => {
  const { open } = useBrowser();

  test("no socket is tried while the server is down, since Firefox would punish each failure", async () => {
    const server = await serve();
    const game = await newGame(server);
    const counts = { sockets: 0, failedRequests: 0 };
    const prepare = (page) => {
      page.on("websocket", () => counts.sockets++);
      page.on("requestfailed", () => counts.failedRequests++);
    };
    const page = await open(watchUrl(server, game), { prepare });
    await reaches(page, 2);
    await server.stop();
    await expect.poll(() => counts.failedRequests).toBeGreaterThanOrEqual(3);
    expect(counts.sockets).toBe(1);
    expect(await page.getByText("WebSocket").count()).toBe(0);
    await play(await serve({ data: server.data, port: server.port }), game, "2 0");
    await reaches(page, 3);
    expect(counts.sockets).toBe(2);
  });

  test("a proxy that drops upgrades is named to the host, the test phone and a student, until it is mended", async () => {
    const server = await serve();
    const proxy = await startPlainProxy(server);
    const room = await startClass(server);
    const host = await screensOf(open, server, room).host();
    await button(host, "Scan to test").click();
    const tester = await open(`${onLan(proxy.url)}/join/${room.code}?test`, PHONE);
    const student = await open(`${onLan(proxy.url)}/join/${room.code}`, PHONE);
    for (const page of [host, tester, student]) await sees(page, /WebSocket (does|did) not get through/);
    for (const page of [host, tester]) expect(await page.getByText("phone got through").count()).toBe(0);

    proxy.passesUpgrades = true;
    for (const page of [host, tester]) await sees(page, "phone got through");
    await nameOn(student);
    for (const page of [host, tester, student]) expect(await page.getByText("WebSocket").count()).toBe(0);
  });
});
