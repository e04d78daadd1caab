import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, LAPTOP, useBrowser } from "../support/browser.ts";
import { nameOn, screensOf, sees } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { button } from "../support/game-page.ts";
import { startRedis } from "../support/redis.ts";
import { afterTest, runCli, spawnServer, tempFolder } from "../support/server.ts";
import { sourceOf } from "../support/submissions.ts";

const PRIVATE_WORDS = "Words that only my terminal should see";

/** A student's laptop: their page, all that its socket hears, and a folder with the checker that the page offers. */
async function sitDown(screens, server) {
  const page = await screens.phone(LAPTOP);
  const cwd = tempFolder();
  writeFileSync(join(cwd, "check.mjs"), (await server.api("GET", "/check.mjs")).body);
  await page.getByLabel("Your source file").fill("game.c");
  const command = await page.getByText(/--send \S+ game\.c$/).textContent();
  const [, , ...args] = command.replace("lan.test", "127.0.0.1").split(" ");
  return {
    page,
    name: await nameOn(page),
    secrets: [
      /runs\/(\S+)/.exec(command)[1],
      await page.evaluate("Object.entries(localStorage).find(([key]) => key.includes('student:'))[1]"),
    ],
    async run(source) {
      writeFileSync(join(cwd, "game.c"), source);
      expect((await runCli(args, { cwd, cli: join(cwd, "check.mjs") })).stdout).toMatch(
        /was sent to the lab.\n$/,
      );
    },
  };
}

describe.skipIf(lacks("browser", "c", "redis"))("a lab", () => {
  const { open } = useBrowser();

  test.for(["sqlite", "redis"])(
    "follows three students as one mends their program, through a restart on %s",
    async (store) => {
      const redis = store === "redis" && (await startRedis());
      if (redis) afterTest(redis.stop);
      const server = await spawnServer({ args: redis ? ["--redis", redis.url] : [] });
      const room = await startClass(server);
      const heard = new Map();
      const prepare = (page) => {
        heard.set(page, []);
        page.on("websocket", (socket) =>
          socket.on("framereceived", ({ payload }) => heard.get(page).push(payload)),
        );
      };
      const screens = screensOf(open, server, room, { prepare });
      const host = await screens.host(LAPTOP);
      await host.getByRole("radio", { name: /^Lab/ }).check();
      await button(host, "Start the lab").click();
      await sees(host, "for help, not for marks");
      const projector = await screens.projector();
      const [ann, bob, cy] = [
        await sitDown(screens, server),
        await sitDown(screens, server),
        await sitDown(screens, server),
      ];
      const shows = (selector) =>
        expect.poll(async () =>
          (await projector.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ")),
        );
      const swapped = sourceOf("battleship.c", "swapped")
        .replace("Bad map", PRIVATE_WORDS)
        .replace('"MISS!"', `"${PRIVATE_WORDS}"`);

      await ann.run(swapped);
      await bob.run(swapped);
      await host.getByRole("list", { name: "No score yet" }).getByText(cy.name).waitFor();
      await cy.run(sourceOf("battleship.c"));
      await shows(".lab-mistakes li").toEqual(["2 Row and column swapped"]);
      await shows(".lab-finished").toEqual(["1 of 3 passes every check"]);
      await sees(ann.page, "Mend next: Hits and misses");
      await host.getByRole("list", { name: "Failing one check longest" }).getByText(ann.name).waitFor();
      for (const page of [host, projector, ann.page]) expect(await axeViolations(page)).toEqual([]);

      await button(host, "2 Row and column swapped").click();
      await projector
        .getByRole("img", { name: "The program's board, 2 of its squares marked as different" })
        .waitFor();
      await server.restart();
      await bob.run("int main(void) {");
      await sees(bob.page, "did not compile, so this is the score from before it");
      await ann.run(sourceOf("battleship.c"));
      await sees(ann.page, "Every check passes.");
      await button(host, "1 Row and column swapped").click();
      await shows(".lab-mistakes li").toEqual(["1 Row and column swapped"]);
      await shows(".lab-checks li:has-text('Hits and misses')").toEqual(["Hits and misses 2"]);

      const leaksTo = (page, ...others) =>
        [PRIVATE_WORDS, room.token, ...others.flatMap(({ name, secrets }) => [name, ...secrets])].filter(
          (secret) => heard.get(page).join().includes(secret),
        );
      expect([leaksTo(projector, ann, bob, cy), leaksTo(cy.page, ann, bob)]).toEqual([[], []]);
      expect(leaksTo(host, ann)).toEqual([ann.name]);
    },
  );
});
