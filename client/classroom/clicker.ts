import type { ReadonlySignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ClassView } from "../../shared/classroom.ts";
import { shortcutOf, takesKeys, useKeys } from "../browser/keys.ts";
import type { ClassSession } from "./class-session.ts";
import type { Order } from "./commands.ts";

/** Next or Back: through the lesson if there is one, and else through the game. */
export function step(way: "next" | "back"): Order {
  return ({ lesson }) =>
    lesson ? ["POST", `/lesson/${way}`, { at: lesson.at }] : ["POST", `/round/${way}`, {}];
}

export const toggleBlank: Order = ({ blank }) => ["PATCH", "", { blank: !blank }];

const [next, back] = [step("next"), step("back")];
const PAGE_KEYS: Partial<Record<string, Order>> = { pagedown: next, pageup: back };
const ARROW_KEYS: Partial<Record<string, Order>> = {
  arrowright: next,
  arrowdown: next,
  arrowleft: back,
  arrowup: back,
};

function hasSteps({ lesson, round }: ClassView): boolean {
  return Boolean(lesson || round?.game);
}

function orderFor(event: KeyboardEvent, target: HTMLElement, view: ClassView): Order | undefined {
  const key = shortcutOf(event);
  if (key in PAGE_KEYS) return hasSteps(view) && !target.matches("textarea") ? PAGE_KEYS[key] : undefined;
  if (takesKeys(target) && !target.matches("[type=checkbox], [type=file]")) return undefined;
  if (key === "b" || key === ".") return toggleBlank;
  // Shift and an arrow moves the pointer, and a board that has the focus keeps the arrows for playing.
  return view.lesson && !event.shiftKey && !target.matches(".host-board") ? ARROW_KEYS[key] : undefined;
}

interface KeyboardLock {
  lock(keys: string[]): Promise<void>;
  unlock(): void;
}

/** Where the browser allows it, Escape must be held down to leave full screen. */
function useEscapeLock(wanted: boolean): void {
  useEffect(() => {
    const { keyboard } = navigator as { keyboard?: KeyboardLock };
    if (!wanted || !keyboard) return;
    keyboard.lock(["Escape"]).catch(() => {});
    return () => keyboard.unlock();
  }, [wanted]);
}

/**
 * A clicker's "start the show" button sends F5 and Escape by turns. A reload would end full screen, or lose a
 * question that is being typed, so this listens inside dialogs too.
 */
function useShowKey(session: ClassSession): void {
  useEffect(() => {
    function listener(event: KeyboardEvent): void {
      const view = session.view.peek();
      if (event.key !== "F5" || event.ctrlKey || !view || !session.hostToken) return;
      if (!hasSteps(view) && !document.fullscreenElement) return;
      event.preventDefault();
      if (session.role === "projector") document.documentElement.requestFullscreen?.().catch(() => {});
    }
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [session]);
}

/** Hears the keys that clickers send, in a browser that holds the host's token. */
export function useClicker(session: ClassSession): { trouble: ReadonlySignal<Error | null> } {
  useEscapeLock(session.role === "projector" && session.hostToken !== undefined && window === top);
  useShowKey(session);
  useKeys(
    (event, target) => {
      const view = session.view.peek();
      if (!view || !session.hostToken) return false;
      const order = orderFor(event, target, view);
      // A thumb that rests on the button must not run through the lecture.
      if (order && !event.repeat) session.commands.send(order);
      return order !== undefined;
    },
    { first: true },
  );
  return session.commands;
}
