import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { ClassView } from "../../shared/classroom.ts";
import { useKeys } from "../browser/keys.ts";
import { ApiError, api } from "../net/api.ts";
import { tokenFor } from "../net/tokens.ts";
import type { ClassSession } from "./class-session.ts";

/** A way to go, or the press to jump to. */
type Move = "next" | "back" | number;

const KEYS: Partial<Record<string, Move>> = { PageDown: "next", PageUp: "back" };
/** A route's answer is ahead of the socket, which sends in batches, by less than this. */
const ANSWER_LEADS_MS = 1000;
const TROUBLE_SHOWS_MS = 6000;

/** Sends a host's presses in order, so that quick ones all count and none counts twice. */
export class Clicker {
  /** Why the last press did nothing. */
  readonly trouble = signal<Error | null>(null);
  private readonly session: ClassSession;
  private readonly waiting: Move[] = [];
  private answered: { at: number | undefined; time: number } | null = null;
  private timer: number | undefined;

  constructor(session: ClassSession) {
    this.session = session;
  }

  /** Looked up at each press: a projector's tab may be older than the token. */
  get token(): string | undefined {
    return this.session.token ?? tokenFor("host", this.session.code);
  }

  press(move: Move): void {
    if (this.waiting.push(move) === 1) void this.work();
  }

  /** For a page that has just changed the lesson by another route. */
  heard(view: ClassView): void {
    this.answered = { at: view.lesson?.at, time: performance.now() };
  }

  private async work(): Promise<void> {
    this.trouble.value = null;
    try {
      for (let move = this.waiting[0]; move !== undefined; move = this.waiting[0]) {
        this.heard(await this.send(move));
        this.waiting.shift();
      }
    } catch (error) {
      // The presses behind it were meant for a place that was never reached.
      this.waiting.length = 0;
      this.answered = null;
      // Another device pressed at the same moment, and one step is what both wanted.
      if (error instanceof ApiError && error.error.code === "stale") return;
      this.trouble.value = error as Error;
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => {
        this.trouble.value = null;
      }, TROUBLE_SHOWS_MS);
    }
  }

  private send(move: Move): Promise<ClassView> {
    const { answered, session, token } = this;
    const fresh = answered && performance.now() - answered.time < ANSWER_LEADS_MS;
    const at = (fresh ? answered.at : undefined) ?? session.view.peek()?.lesson?.at;
    const post = (path: string, body: object): Promise<ClassView> =>
      api("POST", `api/classes/${session.code}/${path}`, { body, token });
    if (typeof move === "number") return post("lesson/jump", { at, to: move });
    return at === undefined ? post(`round/${move}`, {}) : post(`lesson/${move}`, { at });
  }
}

/** PageDown and PageUp, which are what a clicker sends. They scroll as usual where there is nothing to step through. */
export function useClicker(session: ClassSession): Clicker {
  const clicker = useMemo(() => new Clicker(session), [session]);
  useKeys(({ key, repeat }, target) => {
    const move = KEYS[key];
    const view = session.view.peek();
    if (!move || !clicker.token || target.matches("textarea") || !(view?.lesson || view?.round?.game))
      return false;
    // A thumb that rests on the button must not run through the lecture.
    if (!repeat) clicker.press(move);
    return true;
  });
  return clicker;
}
