/** Less than this is the ordinary correction of a clock, and does no harm. */
const TOLERATED_MS = 1000;

/**
 * The wall clock, except that it carries on from where it was when that is set back, since votes and races are timed
 * by it. It rejoins the wall clock as soon as that is set forward again.
 */
export function neverBackwards(wallClock: () => number): () => number {
  let last = { wall: wallClock(), steady: performance.now() };
  let ahead = 0;
  return () => {
    const reading = { wall: wallClock(), steady: performance.now() };
    const slip = reading.steady - last.steady - (reading.wall - last.wall);
    if (last.wall - reading.wall > TOLERATED_MS || slip < -TOLERATED_MS)
      ahead = Math.max(0, ahead + Math.round(slip));
    last = reading;
    return reading.wall + ahead;
  };
}
