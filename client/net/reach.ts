import { urlOf } from "../browser/navigation.ts";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2_000;
const ANSWER_WITHIN_MS = 5_000;

/** Spreads a room's retries, so that a restarted server does not get them all at once. */
export function jittered(milliseconds: number): number {
  return milliseconds * (0.5 + Math.random());
}

/** Waits until the server answers over HTTP, and reports each time that it does not. */
export async function untilReachable(onSilence?: () => void): Promise<void> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.6, LONGEST_PAUSE_MS)) {
    await new Promise((resolve) => setTimeout(resolve, jittered(pause)));
    const signal = AbortSignal.timeout?.(ANSWER_WITHIN_MS);
    if ((await fetch(urlOf("api/server"), { signal }).catch(() => null))?.ok) return;
    onSilence?.();
  }
}
