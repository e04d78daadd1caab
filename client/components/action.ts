import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { ApiError } from "../net/api.ts";
import { untilReachable } from "../net/reach.ts";

export interface Action {
  busy: boolean;
  /** What the last run threw; null if it worked. That the server is out of reach holds only until it is back. */
  error: Error | null;
  /** Does nothing while an earlier run is under way, so a double click acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
  /** Sets `error` as a failed `run` does. It is for a control that must take a second press while the first is sent. */
  fail(thrown: unknown): void;
  clear(): void;
}

/** The state of a button that calls the server. With `retry`, work that could not reach it runs again once it can. */
export function useAction({ retry = false } = {}): Action {
  const busy = useSignal(false);
  const error = useSignal<Error | null>(null);
  const gone = useRef(false);
  useEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );
  const clear = (): void => {
    error.value = null;
  };
  async function fail(thrown: unknown, onceBack: () => void = clear): Promise<void> {
    error.value = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (!(thrown instanceof ApiError && thrown.unreachable)) return;
    await untilReachable();
    if (!gone.current && error.value === thrown) onceBack();
  }
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    clear();
    try {
      await work();
    } catch (thrown) {
      void fail(thrown, retry ? () => run(work) : clear);
    }
    busy.value = false;
  }
  return { busy: busy.value, error: error.value, run, fail, clear };
}
