import { describe, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { sees } from "../support/class-page.ts";
import { classInRound } from "../support/class-round.ts";
import { button, PIRATES, reaches } from "../support/game-page.ts";

describe.skipIf(lacks("browser"))("a phone whose message arrives late", () => {
  const { open } = useBrowser();

  /** A phone whose messages can be held back, as by a slow network. */
  async function slowPhone(server, room, firstButton = "East") {
    let held = null;
    const prepare = (page) =>
      page.routeWebSocket(/ws$/, (socket) => {
        const upstream = socket.connectToServer();
        socket.onMessage((text) => (held ? held.push(() => upstream.send(text)) : upstream.send(text)));
      });
    const phone = await open(`${server.url}/join/${room.code}`, { ...PHONE, prepare });
    // Its request for the game must not be among the messages held back.
    await button(phone, firstButton).waitFor();
    async function late(act, meanwhile) {
      held = [];
      await act();
      await meanwhile();
      const waiting = held;
      held = null;
      for (const send of waiting) send();
    }
    return { phone, late };
  }

  test("a refused vote is news only until its cause has passed", async () => {
    const { server, room, step } = await classInRound("crowd", { ...PIRATES, voteSeconds: null });
    const { phone, late } = await slowPhone(server, room);
    const other = await room.join();
    const east = () => button(phone, "East").click();
    await late(east, async () => {
      await other.vote("1.1", "e");
      await step("close", "1.1");
      await reaches(phone, 4);
    });
    await sees(phone, "Too late");
    await sees(phone, "Vote for a heading.");

    await late(east, async () => {
      await room.host("PATCH", "", { frozen: true });
      await sees(phone, "Play is frozen.");
    });
    await sees(phone, "The host has frozen play");
    await room.host("PATCH", "", { frozen: false });
    await sees(phone, "Vote for a heading.");
  });

  test("a refused change of vote says that the earlier one stands", async () => {
    const { server, room } = await classInRound("crowd", { ...PIRATES, voteSeconds: null });
    const { phone, late } = await slowPhone(server, room);
    await button(phone, "North").click();
    await sees(phone, "Counted: North");
    await late(
      () => button(phone, "East").click(),
      () => room.host("PATCH", "", { frozen: true }),
    );
    await sees(phone, "Your earlier choice stands: North");
  });

  test("an answer that the reveal overtakes is said to be late, and not missing", async () => {
    const { server, room, ask, step } = await classInRound("demo");
    const ballot = await ask({ input: "2 0" });
    const { phone, late } = await slowPhone(server, room, "Hit");
    await late(
      () => button(phone, "Hit").click(),
      async () => {
        await step("close", ballot);
        await sees(phone, "Your answer is still on its way.");
      },
    );
    await sees(phone, "Your answer came too late, so it was not counted. The answer is “Hit”.");
  });

  test("a racer's refused move is news only until the thaw", async () => {
    const { server, room } = await classInRound("race", PIRATES);
    const { phone, late } = await slowPhone(server, room);
    await late(
      () => button(phone, "East").click(),
      () => room.host("PATCH", "", { frozen: true }),
    );
    const notice = phone.getByText("The host has frozen play");
    await notice.waitFor();
    await sees(phone, "Play is frozen.");
    await room.host("PATCH", "", { frozen: false });
    await notice.waitFor({ state: "detached" });
  });
});
