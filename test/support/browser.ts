import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findProgram } from "../../scripts/programs.ts";

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Chromium logs these for refusals and outages, which tests cause on purpose. */
const NETWORK_NOISE = /^(Failed to load resource|WebSocket connection to)/;

export function launchBrowser() {
  return chromium.launch({
    executablePath: findProgram("browser"),
    args: [
      "--host-resolver-rules=MAP lan.test 127.0.0.1",
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
    ],
  });
}

/** The server as a classroom sees it: plain http, and not localhost. */
export function onLan(url) {
  return url.replace("127.0.0.1", "lan.test");
}

/**
 * Call inside `describe`. `open(url, options)` gives a page on a device of its own, closed after the test.
 * An exception, a console error or a breach of the content security policy fails the test.
 */
export function useBrowser() {
  let browser = null;
  let problems = [];
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = problems;
    problems = [];
    expect(found).toEqual([]);
  });
  return {
    /** `prepare(page)` runs before the page loads; the other options are Playwright's, for a context. */
    async open(url, { prepare = undefined, ...options } = {}) {
      const context = await browser.newContext({ ...LAPTOP, ...options });
      context.on("weberror", (error) => problems.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.type() === "error" && !NETWORK_NOISE.test(message.text())) problems.push(message.text());
      });
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(url);
      return page;
    },
  };
}

/** A `prepare` for `open`. The page's time passes as usual until `stopClock`, and then only by `page.clock.runFor`. */
export const withClock = (page) => page.clock.install();

export async function stopClock(page) {
  // Playwright stops a clock only at a moment ahead, so the page's time is pinned while that moment is chosen.
  const now = await page.evaluate("Date.now()");
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
}

/** What axe finds wrong with the page as it is now, one line for each element. */
export async function axeViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.flatMap(({ id, impact, nodes }) => nodes.map(({ html }) => `${impact} ${id}: ${html}`));
}
