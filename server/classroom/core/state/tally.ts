import { createHash } from "node:crypto";
import type { Tally } from "../../../../shared/classroom.ts";
import { pick, seededRandom } from "../../../base/random.ts";
import type { Ballot } from "./ballot.ts";

/**
 * The host's, the projector's and the students' views each need the tally, so it is cached. A ballot's map of votes is
 * replaced at each change, so it can be the key.
 */
const tallies = new WeakMap<ReadonlyMap<string, string>, Tally>();

export function tally(votes: ReadonlyMap<string, string>): Tally {
  const counted = tallies.get(votes) ?? count(votes);
  tallies.set(votes, counted);
  return counted;
}

function count(votes: ReadonlyMap<string, string>): Tally {
  const counts = new Map<string, number>();
  for (const choice of votes.values()) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
}

/** The winning choice. A tie is broken by the class's seed, so that every server would break it alike. */
export function elect({ id, votes }: Ballot, secret: string): { entry: string; tied: string[] } {
  const counts = tally(votes);
  const leaders = counts.filter(([, count]) => count === counts[0]?.[1]).map(([choice]) => choice);
  const seed = createHash("sha256").update(`${secret} ${id}`).digest().readInt32BE();
  return { entry: pick(leaders, seededRandom(seed)), tied: leaders.length > 1 ? leaders : [] };
}
