import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { messageOf } from "../../../shared/base/words.ts";
import type { View } from "../../../shared/game.ts";
import { clamp } from "../../board/geometry.ts";
import { throughOutages } from "../../net/api.ts";
import type { ViewHistory } from "../session/history.ts";
import type { GameFeed, GameSession } from "../session/session.ts";

export const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** One transition at normal speed. Higher speeds take several at once, not more frames. */
const STEP_MS = 800;
const SHORTEST_TICK_MS = 50;

/** A game seen at any of its moments, while its session goes on following it live. */
export class Replay implements GameFeed {
  /** The `seq` asked for; null is live. */
  readonly position = signal<number | null>(null);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly loading = signal(false);
  readonly error = signal<string | null>(null);
  readonly shown: ReadonlySignal<View | null>;
  readonly history: ViewHistory;
  readonly session: GameSession;
  private timer: number | undefined;

  constructor(session: GameSession) {
    this.session = session;
    this.history = session.history;
    this.shown = computed(() => {
      const seq = this.position.value;
      // Reading the revision makes the moment appear as soon as its past has loaded.
      const past = seq !== null && this.history.revision.value > 0 ? this.history.viewAt(seq) : undefined;
      return past ?? session.shown.value;
    });
  }

  get live(): boolean {
    return this.position.value === null;
  }

  /** The newest `seq`. */
  get end(): number {
    return this.session.view.value?.seq ?? 0;
  }

  get seq(): number {
    return Math.min(this.position.value ?? this.end, this.end);
  }

  seek(seq: number): void {
    this.pause();
    this.moveTo(seq);
  }

  /** Like `seek`, but the end of the timeline is live, unless going live would leave for the next game. */
  scrub(seq: number): void {
    if (seq >= this.end && !this.session.next.peek()) this.goLive();
    else this.seek(seq);
  }

  step(count: number): void {
    if (!this.live || count < 0) this.scrub(this.seq + count);
  }

  goLive(): void {
    this.pause();
    this.position.value = null;
    this.error.value = null;
  }

  /** From the end, playing starts over. */
  togglePlay(): void {
    if (this.playing.value) {
      this.pause();
      return;
    }
    batch(() => {
      if (this.seq >= this.end) this.moveTo(0);
      this.playing.value = true;
    });
    this.schedule();
  }

  changeSpeed(notches: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + notches] ?? this.speed.value;
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  /** Fetches the past if the position lies before what the page has. It outlasts an outage. */
  async fill(): Promise<void> {
    if (this.loading.peek() || (this.position.peek() ?? Infinity) >= this.history.first) return;
    this.loading.value = true;
    this.error.value = null;
    const complain = (error: unknown): void => {
      this.error.value = `The replay could not be loaded. ${messageOf(error)}`;
    };
    try {
      await throughOutages(() => this.history.loadPast(), complain);
      this.error.value = null;
    } catch (error) {
      this.goLive();
      complain(error);
    }
    this.loading.value = false;
  }

  private moveTo(seq: number): void {
    this.position.value = clamp(seq, 0, this.end);
    void this.fill();
  }

  private schedule(): void {
    const each = STEP_MS / this.speed.value;
    const count = Math.ceil(SHORTEST_TICK_MS / each);
    this.timer = window.setTimeout(() => {
      if (this.seq >= this.end) return this.goLive();
      if (!this.loading.value) this.moveTo(this.seq + count);
      this.schedule();
    }, each * count);
  }
}

/** `from` opens the replay at that `seq`. */
export function useReplay(session: GameSession, from: number | null = null): Replay {
  const replay = useMemo(() => {
    const created = new Replay(session);
    created.position.value = from;
    return created;
  }, [session]);
  useEffect(() => {
    // A snapshot, the first or a later one, leaves the page without the past.
    const stop = session.history.revision.subscribe(() => void replay.fill());
    return () => {
      stop();
      replay.pause();
    };
  }, [replay]);
  return replay;
}
