const SLICE_MS = 10;

/** There is one event loop, so all the work in the process shares one slice and one line for the next. */
const waiting = new Set<() => void>();
let sliceEnds: number | null = null;

function beginSlice(): number {
  setImmediate(serveWaiting);
  sliceEnds = performance.now() + SLICE_MS;
  return sliceEnds;
}

async function serveWaiting(): Promise<void> {
  sliceEnds = null;
  if (waiting.size === 0) return;
  const ends = beginSlice();
  for (const resume of waiting) {
    waiting.delete(resume);
    resume();
    // Lets it run, so that its time counts before the next is let in.
    await undefined;
    if (performance.now() > ends) return;
  }
}

/**
 * For work that is long, or that thousands may do at once: await this before each part. Once the slice is used up,
 * it waits until the sockets have been served, first come first served. Until then it makes no promise at all.
 */
export function pace(): Promise<void> | undefined {
  if (sliceEnds === null) beginSlice();
  else if (waiting.size > 0 || performance.now() > sliceEnds)
    return new Promise((resume) => waiting.add(resume));
}
