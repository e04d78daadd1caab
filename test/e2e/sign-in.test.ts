import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { onLan, useBrowser } from "../support/browser.ts";
import { sees, startRound, tab } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { boardOf, button } from "../support/game-page.ts";
import { serve, tempFolder } from "../support/server.ts";

describe.skipIf(lacks("browser"))("the instructor's browser", () => {
  const { open } = useBrowser();

  test("starts a class with no key, gains the private maps by the link, and signs out of every tab", async () => {
    const maps = tempFolder();
    writeFileSync(join(maps, "exam.txt"), "2 3\n~B~\n~~~\n");
    const server = await serve({ maps });
    const host = await open(`${server.url}/#key=stale`);
    await sees(host, "The key in that link is not this server's");
    await host.screenshot({ path: "/tmp/safe-1.png", fullPage: true });
    await button(host, "Start a class").click();
    await host.waitForURL(/host/);

    const home = await host.context().newPage();
    await home.goto(server.signInUrl);
    await home.locator(".class-list").waitFor();
    expect(home.url()).toBe(`${server.url}/`);
    await home.screenshot({ path: "/tmp/safe-2.png", fullPage: true });
    await host.reload();
    await startRound(host, "Demo", "Battleship", "exam");
    await expect.poll(() => boardOf(host)).toEqual(["~~~", "~~~"]);

    await button(home, "Sign out of this browser").click();
    await sees(home, "Sign in for earlier classes");
    await sees(host, "This page needs the host link");
  });

  test("replaces a lost host link, and saves a lecture whose name has no code", async () => {
    const server = await serve();
    const room = await startClass(server);
    await room.round("demo");
    const link = `${onLan(server.url)}/host/${room.code}#token=${room.token}`;
    const [host, lost] = [await open(link), await open(link)];
    await sees(lost, `Hosting ${room.code}`);
    await tab(host, "Class");
    await button(host, "Host from another device").click();
    await host.getByText("Lost a device").click();
    await host.screenshot({ path: "/tmp/safe-3.png" });
    await Promise.all([host.waitForEvent("load"), button(host, "Replace the host link").click()]);
    await sees(lost, "This page needs the host link");

    await tab(host, "Class");
    await sees(host, "open its list of downloads and press Keep");
    const [download] = await Promise.all([
      host.waitForEvent("download"),
      button(host, "Download the lecture (HTML)").click(),
    ]);
    expect(download.suggestedFilename()).toBe("crowsnest-lecture.html");
    await host.screenshot({ path: "/tmp/safe-4.png" });
  });
});
