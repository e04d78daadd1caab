// A tap is meant for what its owner saw. When the control under the last tap is replaced or renamed, a small
// shield covers that spot for a moment, so the second half of a double tap lands on nothing. A control that stays
// as it is can be tapped at any speed, and so can anything elsewhere. Keys are never held up.

import { storedForTab } from "./storage.ts";

interface Tap {
  x: number;
  y: number;
  radius: number;
  time: number;
}

/** A late answer from the server may still change the page this long after a tap. */
const WATCH_MS = 1_500;
/** About the time that it takes to notice a change and hold back a finger. */
const SHIELD_MS = 600;
/** In CSS pixels: how far apart the halves of a double tap land. */
const SPREAD = { finger: 30, mouse: 12 };
const CONTROLS = "button, a, label, input, select, summary, canvas";

const shield = document.createElement("div");
shield.className = "tap-shield";
// Or the focus would leave the entry box.
shield.addEventListener("mousedown", (event) => event.preventDefault());
let lastTap: Tap | null = null;
let lifting: number | undefined;
let stopWatching: (() => void) | undefined;

function controlAt(x: number, y: number): Element | undefined {
  const top = document.elementsFromPoint(x, y).find((element) => element !== shield);
  return top?.closest(CONTROLS) ?? undefined;
}

/** What a tap on it would mean. A count in a label changes nothing; `data-means`, on it or around it, says more. */
function meaningOf(control: Element | undefined): string {
  if (!control) return "";
  const name = (control.getAttribute("aria-label") ?? control.textContent).replace(/\d/g, "");
  const around = [...document.querySelectorAll("[data-means]")].filter((each) => each.contains(control));
  const means = around.map((each) => each.getAttribute("data-means"));
  // A board that shifts has another square under the finger.
  const top = control.matches("canvas") && Math.round(control.getBoundingClientRect().top + scrollY);
  return `${name} ${means} ${top}`;
}

function raiseShield({ x, y, radius }: Tap): void {
  shield.style.cssText = `left:${x - radius}px;top:${y - radius}px;padding:${radius}px`;
  // Nothing outside an open dialog can be hit.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
  clearTimeout(lifting);
  lifting = window.setTimeout(() => shield.remove(), SHIELD_MS);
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
    if (control !== oldControl || meaning !== oldMeaning) raiseShield(tap);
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

addEventListener("pointerup", noteTap, { capture: true });

// A link loads a new document between the two halves.
addEventListener("pagehide", () => storedForTab.set("tap", JSON.stringify(lastTap)));
const carried: Tap | null = JSON.parse(storedForTab.get("tap") ?? "null");
if (carried && Date.now() - carried.time < WATCH_MS) watchUnder(carried);
