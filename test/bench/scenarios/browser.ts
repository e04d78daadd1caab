// The spectator's page in Chromium, at a projector's size: its weight, a burst, and doing nothing.
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launchBrowser, PROJECTOR } from "../../support/browser.ts";
import { reaches } from "../../support/game-page.ts";
import { afterScenario } from "../harness/clean-up.ts";
import { atMost, count, sum, under } from "../harness/measure.ts";
import { FAST_PLAYER, startCrowsnest } from "../harness/servers.ts";
import { Show } from "../harness/show.ts";

/** Notes the longest wait between two frames, until `stopWatchingFrames()` returns it. */
function watchFrames() {
  let [last, longest, request] = [performance.now(), 0, 0];
  request = requestAnimationFrame(function frame() {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    request = requestAnimationFrame(frame);
  });
  globalThis.stopWatchingFrames = () => {
    cancelAnimationFrame(request);
    return longest;
  };
}

async function timeSpent(page, work) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  const busy = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const [before, started] = [await busy(), performance.now()];
  await work();
  return { ms: performance.now() - started, "main thread ms": ((await busy()) - before) * 1000 };
}

export async function spectatorPage({ tiny }) {
  const [moves, settling, idling] = tiny ? [10, 100, 100] : [1000, 3000, 10_000];
  const show = await Show.open(await startCrowsnest(FAST_PLAYER), { moves });
  const browser = await launchBrowser();
  afterScenario(() => browser.close());
  const page = await browser.newPage(PROJECTOR);
  const files = [];
  page.on("response", (response) => response.url().includes("/api/") || files.push(response.body()));
  await page.goto(`http://127.0.0.1:${show.server.port}/watch/${show.game.id}`, { waitUntil: "networkidle" });
  await reaches(page, show.seq);
  const kB = sum((await Promise.all(files)).map((body) => gzipSync(body).length)) / 1000;

  // As text, because tsx adds calls to a helper that the page lacks.
  await page.evaluate(`const __name = (value) => value; (${watchFrames})()`);
  const burst = await timeSpent(page, () => Promise.all([show.move(moves), reaches(page, show.seq)]));
  await sleep(settling);
  const longestFrame = await page.evaluate("stopWatchingFrames()");
  const idle = await timeSpent(page, () => sleep(idling));
  return {
    rows: [
      { page: "loading", "gzipped kB": kB },
      { page: `${count(moves)} transitions`, ...burst, "longest frame ms": longestFrame },
      { page: "idle", ...idle },
    ],
    targets: [
      atMost("the spectator page's gzipped kB", kB, 60),
      under(`longest ms between frames in a burst of ${count(moves)}`, longestFrame, 200),
      under(
        "% of an idle page's time that its main thread is busy",
        (100 * idle["main thread ms"]) / idle.ms,
        1,
      ),
    ],
  };
}
