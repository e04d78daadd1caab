const SLICE_MS = 10;

/** All long work in the process shares one slice of time, and waits in this one queue for the next slice. */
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
    // Lets the work that was just woken run, so that its time is counted before more is woken.
    await undefined;
    if (performance.now() > ends) return;
  }
}

/**
 * Await this before each part of long work, or of work that thousands may do at once. It returns nothing while the
 * current slice of time lasts. After that it returns a promise, which resolves once the sockets have been served.
 */
export function pace(): Promise<void> | undefined {
  if (sliceEnds === null) beginSlice();
  else if (waiting.size > 0 || performance.now() > sliceEnds)
    return new Promise((resume) => waiting.add(resume));
}
