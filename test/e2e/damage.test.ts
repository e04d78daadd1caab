import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { START } from "../../server/log/log.ts";
import { GOOD1 } from "../server/games/maps.ts";
import { useBrowser } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { button } from "../support/game-page.ts";
import { serve, tempFolder } from "../support/server.ts";

describe.skipIf(lacks("browser"))("the instructor's home page", () => {
  const { open } = useBrowser();

  test("names a damaged class, and deletes it once asked twice", async () => {
    const server = await serve();
    await server.log.append("class:BROKEN", START, { stamp: "x", time: Date.now(), body: "[{" });
    const page = await open(server.signInUrl);
    await button(page, "Delete it BROKEN").click();
    expect(await server.log.count("class")).toBe(1);
    await button(page, "Delete for good").click();
    await page.getByText("is damaged").waitFor({ state: "detached" });
    expect(await server.log.count("class")).toBe(0);
  });

  test("lists a private map that has a typo, with its error", async () => {
    const maps = tempFolder();
    writeFileSync(join(maps, "lab1.txt"), GOOD1.replace("B", "X"));
    const page = await open((await serve({ maps })).signInUrl);
    await page.getByRole("radio", { name: "lab1 has an error" }).check();
    await sees(page, 'Line 4, column 1: expected ~ or B, found "X".');
  });
});
