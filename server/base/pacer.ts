import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 10;

/** For long work on the event loop: await the function often, and it lets others run once a slice is used up. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  // Shared, so that work which runs side by side gets one slice in a turn, and not one each.
  let rest: Promise<void> | null = null;
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    rest ??= nextTurn().then(() => {
      since = performance.now();
      rest = null;
    });
    await rest;
  };
}
