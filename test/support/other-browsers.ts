// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Each gives one tab with the same few
// abilities. Clicks and keys are the browser's own input events.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";
import { findProgram } from "../../scripts/programs.ts";
import { onLan } from "./browser.ts";
import { freePort, untilListening } from "./ports.ts";
import { tempFolder } from "./server.ts";

/** Through WebDriver BiDi, which Firefox speaks with no driver. */
export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox"),
    timeout: 100_000,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: { "network.dns.localDomains": "lan.test", "network.proxy.type": 0 },
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(onLan(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (path) => page.click(`xpath/${path}`),
    async enter(text) {
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    picture: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

async function end(child) {
  if (child.exitCode === null && child.kill()) await once(child, "exit");
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
export async function openWebKit() {
  const screen = spawn(findProgram("xvfb"), [
    "-displayfd",
    "1",
    "-nolisten",
    "tcp",
    "-screen",
    "0",
    "1280x800x24",
  ]);
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    HOME: tempFolder(),
    DISPLAY: `:${Number(display)}`,
    NO_AT_BRIDGE: "1",
    // The screen has no GPU.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const service = spawn(findProgram("webkit"), [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => end(service).then(() => end(screen));
  try {
    await untilListening(port, service);
    const driver = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return {
      goto: (url) => driver.get(url),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      click: (path) => driver.findElement(By.xpath(path)).click(),
      enter: (text) => driver.actions().sendKeys(text, Key.RETURN).perform(),
      picture: () => driver.takeScreenshot(),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
