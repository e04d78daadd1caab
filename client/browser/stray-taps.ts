// The second half of a double tap or click does nothing, on any control: after a tap, a small invisible shield
// covers that spot for a moment. It goes up again, for longer, if the control there is replaced or renamed, since
// a tap is meant for what its owner saw. Taps elsewhere and keys are never held up.

import { storedForTab } from "./storage.ts";

interface Tap {
  x: number;
  y: number;
  radius: number;
  time: number;
}

/** The longest gap between the halves of a double tap. */
const DOUBLE_TAP_MS = 300;
/** A late answer from the server may still change the page this long after a tap. */
const WATCH_MS = 1_500;
/** About the time that it takes to notice a change and hold back a finger. */
const NOTICE_MS = 600;
/** In CSS pixels: how far apart the halves of a double tap land. */
const SPREAD = { finger: 30, mouse: 12 };
const CONTROLS = "button, a, label, input, select, summary, canvas";
/** Fields are left out, because a second click selects a word or steps a number. */
const ACTS_ON_TAP = "button, a, label, summary, canvas, [type=checkbox], [type=radio], [type=file]";

const shield = document.createElement("div");
shield.className = "tap-shield";
// A press on the shield must not take the focus from the entry box.
shield.addEventListener("mousedown", (event) => event.preventDefault());
let lastTap: Tap | null = null;
let lifting: number | undefined;
let stopWatching: (() => void) | undefined;

function controlAt(x: number, y: number): Element | undefined {
  const top = document.elementsFromPoint(x, y).find((element) => element !== shield);
  return top?.closest(CONTROLS) ?? undefined;
}

/**
 * Text that changes when a tap on the control would do something else. Digits are left out, so that a count in a label
 * is no change. A page adds to it with `data-means`, on the control or around it.
 */
function meaningOf(control: Element | undefined): string {
  if (!control) return "";
  const name = (control.getAttribute("aria-label") ?? control.textContent).replace(/\d/g, "");
  const around = [...document.querySelectorAll("[data-means]")].filter((each) => each.contains(control));
  const means = around.map((each) => each.getAttribute("data-means"));
  // A board that shifts has another square under the finger.
  const top = control.matches("canvas") && Math.round(control.getBoundingClientRect().top + scrollY);
  return `${name} ${means} ${top}`;
}

function raiseShield({ x, y, radius }: Tap, ms: number): void {
  shield.style.cssText = `left:${x - radius}px;top:${y - radius}px;padding:${radius}px`;
  // Nothing outside an open dialog can be hit.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
  clearTimeout(lifting);
  lifting = window.setTimeout(() => shield.remove(), ms);
}

function watchUnder(tap: Tap): void {
  const { x, y } = tap;
  lastTap = tap;
  stopWatching?.();
  let control = controlAt(x, y);
  let meaning = meaningOf(control);
  const observer = new MutationObserver(() => {
    const [oldControl, oldMeaning] = [control, meaning];
    control = controlAt(x, y);
    meaning = meaningOf(control);
    if (control !== oldControl || meaning !== oldMeaning) raiseShield(tap, NOTICE_MS);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  const timer = setTimeout(() => observer.disconnect(), WATCH_MS);
  stopWatching = () => {
    clearTimeout(timer);
    observer.disconnect();
  };
}

function noteTap({ clientX: x, clientY: y, pointerType, target }: PointerEvent): void {
  const radius = pointerType === "mouse" ? SPREAD.mouse : SPREAD.finger;
  if (target !== shield) watchUnder({ x, y, radius, time: Date.now() });
}

let lastClick = { time: -Infinity, gap: Infinity };

/** Whether this is the third or a later tap of a quick, even run, which nobody makes by accident. */
function keepsRhythm({ timeStamp }: MouseEvent): boolean {
  const before = lastClick.gap;
  const gap = timeStamp - lastClick.time;
  lastClick = { time: timeStamp, gap };
  return before < DOUBLE_TAP_MS && gap < Math.min(DOUBLE_TAP_MS, before * 1.5);
}

function shieldAfter(click: MouseEvent): void {
  const { target } = click;
  // A click that a key or a script made has no `detail`.
  if (click.detail === 0 || !lastTap || !(target instanceof Element) || keepsRhythm(click)) return;
  const control = target.closest(CONTROLS);
  if (shield.isConnected || !control?.matches(ACTS_ON_TAP)) return;
  // The middle of a board's next square must stay free.
  const radius = lastTap.radius * (control.matches("canvas") ? 2 / 3 : 1);
  raiseShield({ ...lastTap, radius }, DOUBLE_TAP_MS);
}

addEventListener("pointerup", noteTap, { capture: true });
// The shield goes up at `click`. At `pointerup` it would catch a finger's own click, which comes later.
addEventListener("click", shieldAfter, { capture: true });

// A double tap on a link loads a new document between its two taps, so the last tap is carried over.
addEventListener("pagehide", () => storedForTab.set("tap", JSON.stringify(lastTap)));
const carried = storedForTab.getJson<Tap>("tap");
if (carried && Date.now() - carried.time < WATCH_MS) watchUnder(carried);
