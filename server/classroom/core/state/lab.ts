import type { HouseRules } from "../../../../shared/game.ts";
import type { Score, SentExample, ShownMistake } from "../../../../shared/lab.ts";

/** A run that compiled, as it is stored. */
export interface JudgedRun {
  score: Score;
  passed: string[];
  /** In the order of the checks, so the first is the one to mend first. */
  failed: [check: string, mistake: string][];
  examples: SentExample[];
}

/** All that one sender has sent. */
export interface Sent {
  runs: number;
  /** When the latest run arrived, and whether it compiled. */
  time: number;
  compiled: boolean;
  judged?: JudgedRun & { time: number };
  /** For each check that `judged` failed, since when it has been failing. */
  failingSince: Readonly<Record<string, number>>;
}

export interface Lab {
  part?: number;
  rules?: HouseRules;
  /** By seat, or by a key that begins with `MARKED` for a submission in a marked folder. */
  sent: ReadonlyMap<string, Sent>;
  /** It stays up when its sender mends the mistake, and goes when they are removed. */
  shown: (ShownMistake & { sender?: string }) | null;
}

export const MARKED = "marked ";

export function withRun(before: Sent | undefined, run: JudgedRun | null, time: number): Sent {
  const { runs = 0, judged, failingSince = {} } = before ?? {};
  const sent = { runs: runs + 1, time, compiled: run !== null };
  if (!run) return { ...sent, judged, failingSince };
  const since = run.failed.map(([check]) => [check, failingSince[check] ?? time]);
  return { ...sent, judged: { ...run, time }, failingSince: Object.fromEntries(since) };
}
