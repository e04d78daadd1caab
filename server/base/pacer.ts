import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 10;

/** For long work on the event loop: await the function often, and it lets others run once a slice is used up. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await nextTurn();
    since = performance.now();
  };
}
