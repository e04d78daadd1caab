export async function middleOf(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A tap or click on a spot, as the page's device makes it. Unlike a locator's, it waits for nothing. */
export async function tapAt(page, point) {
  if (await page.evaluate("navigator.maxTouchPoints")) await page.touchscreen.tap(...point);
  else await page.mouse.click(...point);
}

/** Runs in the page. The shield stays up until `releaseShield()`, so a slow machine cannot part two taps. */
export function holdShield() {
  let due = false;
  HTMLDivElement.prototype.remove = function () {
    if (this.className === "tap-shield") due = true;
    else Element.prototype.remove.call(this);
  };
  window.releaseShield = () => {
    delete HTMLDivElement.prototype.remove;
    if (due) document.querySelector(".tap-shield")?.remove();
  };
}

export const shieldLifts = (page) => page.locator(".tap-shield").waitFor({ state: "detached" });

/** Taps the middle of `target` twice, with `between` awaited in between. Gives the spot. */
export async function doubleTap(target, between = () => {}) {
  const page = target.page();
  await shieldLifts(page);
  const point = await middleOf(target);
  await page.evaluate(holdShield);
  await tapAt(page, point);
  await between();
  await tapAt(page, point);
  await page.evaluate("releaseShield()");
  await shieldLifts(page);
  return point;
}
