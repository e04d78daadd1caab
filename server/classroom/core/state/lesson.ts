import type { Moment } from "./moment.ts";
import type { Script } from "./script.ts";

/**
 * A lesson that is being given. Its place is counted in presses of Next, from 1, with 0 before the first. Most steps
 * take one press, and a question takes two: one asks it and one reveals it.
 */
export interface Lesson {
  id: string;
  script: Script;
  /** The press that was carried out last. Looking back does not change it. */
  press: number;
  /** Counts the presses that were ever asked for, so that no two make a game or a command with one id. */
  requests: number;
  /** The press that is stored and not yet carried out. */
  request: { to: number } | null;
  /** Why the last press could not be carried out. */
  trouble: string | null;
  /** What the room saw at each press. */
  moments: ReadonlyMap<number, Moment>;
  /** The earlier press that is on the screen. It counts only while the machine is looking back. */
  review: { press: number; moment: Moment } | null;
  /** How far the room's game had got at the last press or reveal. A later move is the host's own. */
  seq: number;
  /** Whether the host withdrew the question that `press` asked. */
  withdrawn: boolean;
}
