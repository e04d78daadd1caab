import { useSignal } from "@preact/signals";

export interface Action {
  busy: boolean;
  /** What the last run threw; null if it worked. */
  error: Error | null;
  /** Does nothing while an earlier run is under way, so a double click acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
  clear(): void;
}

/** The state of a button that calls the server. */
export function useAction(): Action {
  const busy = useSignal(false);
  const error = useSignal<Error | null>(null);
  const clear = (): void => {
    error.value = null;
  };
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    clear();
    try {
      await work();
    } catch (thrown) {
      error.value = thrown instanceof Error ? thrown : new Error(String(thrown));
    }
    busy.value = false;
  }
  return { busy: busy.value, error: error.value, run, clear };
}
