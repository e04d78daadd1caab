import { expect } from "vitest";
import { onLan, PHONE, PROJECTOR } from "./browser.ts";
import { button } from "./game-page.ts";

/** Ways to open each of a class's screens, as devices on the LAN would. */
export function screensOf(open, server, { code, token }, options = {}) {
  const at = (path, device) => open(`${onLan(server.url)}/${path}`, { ...device, ...options });
  return {
    host: (device = PHONE) => at(`host/${code}#token=${token}`, device),
    projector: (device = PROJECTOR) => at(`class/${code}`, device),
    phone: (device = PHONE) => at(`join/${code}`, device),
  };
}

/** A second tab of the host's browser, which therefore holds the token. */
export async function projectorBeside(host, server, code) {
  const page = await host.context().newPage();
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(`${onLan(server.url)}/class/${code}`);
  await page.getByRole("heading", { level: 1 }).waitFor();
  return page;
}

export function sees(page, text) {
  return page.getByText(text).first().waitFor();
}

/** A student's name, once their page has a seat. */
export function nameOn(phone) {
  return phone.locator(".seat h1").textContent();
}

/** The socket may tell of a step before its request is answered, and until then no entry is taken. */
export const takesEntries = (host) => host.locator(".entry button:enabled").waitFor();

/** Each bar's words, as in `Hit 2`. */
export function expectBars(page, bars) {
  const read = async () =>
    (await page.locator(".bars li").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
  return expect.poll(read).toEqual(bars);
}

export function tab(host, name) {
  return host
    .getByRole("navigation")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
}

/** Fills in the host's form, which must be on show. `more` runs before it is sent. */
export async function startRound(host, mode, kind, map, more = undefined) {
  for (const name of [mode, kind, map])
    await host.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
  await more?.();
  await button(host, `Start the ${mode.toLowerCase()}`).click();
  await host.getByRole("heading", { name: `${kind} ${mode.toLowerCase()}` }).waitFor();
}

/** Presses Tab until the element has the focus, and then the key. */
export async function pressByKeyboard(page, target, key = "Enter") {
  await target.waitFor();
  const focused = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; !(await focused()); presses++) {
    if (presses > 80) throw new Error(`Tab never reaches ${target}`);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press(key);
}
