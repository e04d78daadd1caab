import { useEffect } from "preact/hooks";

/** The browser lets go of the lock whenever the page is hidden, and Safari grants it only after a gesture. */
const OCCASIONS = ["visibilitychange", "click", "keydown"];

/** Keeps the screen from dimming, where the browser allows: on https and on localhost. */
export function useAwake(): void {
  useEffect(() => {
    const stop = new AbortController();
    let lock: WakeLockSentinel | null | undefined;
    const held = (): boolean => lock?.released === false;
    async function hold(): Promise<void> {
      if (document.hidden || held()) return;
      const granted = await navigator.wakeLock?.request("screen").catch(() => null);
      if (stop.signal.aborted || held()) await granted?.release();
      else lock = granted;
    }
    void hold();
    for (const occasion of OCCASIONS) document.addEventListener(occasion, hold, { signal: stop.signal });
    return () => {
      stop.abort();
      void lock?.release();
    };
  }, []);
}
