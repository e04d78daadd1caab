import { type Entry, type Head, type Log, START, type Stream } from "./log.ts";
import { ownerNamedIn } from "./owner.ts";

export interface CopyReport {
  games: number;
  classes: number;
  /** Streams that the target holds with another history. They are left as they are. */
  conflicts: Stream[];
}

const APPENDS_IN_FLIGHT = 200;

function headAt(entries: readonly Entry[], position: number): Head {
  return { position, stamp: entries[position - 1]?.stamp ?? START.stamp };
}

async function copyStream(
  stream: Stream,
  source: Log,
  target: Log,
  owners: ReadonlySet<Stream>,
): Promise<boolean> {
  const entries = (await source.read(stream, START)) ?? [];
  const present = (await target.read(stream, START)) ?? [];
  const common = Math.min(entries.length, present.length);
  if (headAt(entries, common).stamp !== headAt(present, common).stamp) return false;
  const named = ownerNamedIn(entries[0]?.body);
  const owner = named && owners.has(named) ? named : undefined;
  for (let from = common; from < entries.length; from += APPENDS_IN_FLIGHT) {
    const batch = entries.slice(from, from + APPENDS_IN_FLIGHT);
    const appended = await Promise.all(
      batch.map((entry, n) => target.append(stream, headAt(entries, from + n), entry, owner)),
    );
    if (appended.includes(false)) return false;
  }
  return true;
}

/** Copies every stream, entry for entry. Run again, it carries on from wherever it was cut off. */
export async function copyLog(source: Log, target: Log): Promise<CopyReport> {
  const report: CopyReport = { games: 0, classes: 0, conflicts: [] };
  // Classes come first, because a game can only be given to a class that is there.
  const owners = new Set(await source.list("class"));
  for (const [kind, counter] of [
    ["class", "classes"],
    ["game", "games"],
  ] as const) {
    for (const stream of await source.list(kind)) {
      if (await copyStream(stream, source, target, owners)) report[counter]++;
      else report.conflicts.push(stream);
    }
  }
  return report;
}
