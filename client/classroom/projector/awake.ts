import { useEffect } from "preact/hooks";

/** Keeps the screen from dimming, where the browser allows: on https and on localhost. */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of the lock whenever the page is hidden.
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
