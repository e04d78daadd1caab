import type { Kind } from "../../../shared/game.ts";
import type { LabProgress, LabTally } from "../../../shared/lab.ts";
import { COURSE_MAPS } from "../../../shared/lab-limits.ts";
import { mistakesOf } from "../../programs/judge/catalogue.ts";
import { plansIn } from "../../programs/judge/examination.ts";
import { checksOf } from "../../programs/judge/reference.ts";
import { type JudgedRun, type Lab, MARKED, type Sent } from "../core/state/lab.ts";
import { type Roster, recordsOf, type SeatRecord, studentsIn } from "../core/state/student.ts";

export function adviceOn(kind: Kind, mistake: string): string {
  return mistakesOf(kind).find(({ name }) => name === mistake)?.advice ?? "";
}

/** Of one student's seats, the one whose run that compiled is the latest. */
function latestJudged({ sent }: Lab, seats: readonly SeatRecord[]): string | undefined {
  const timeOf = ({ id }: SeatRecord): number => sent.get(id)?.judged?.time ?? -1;
  const latest = seats.reduce((best, seat) => (timeOf(seat) >= timeOf(best) ? seat : best));
  return timeOf(latest) < 0 ? undefined : latest.id;
}

/** The run that counts for each student who is still in the class, and for each marked submission. */
export function countedRuns(lab: Lab, roster: Roster): [sender: string, run: JudgedRun][] {
  const seats = studentsIn(roster).flatMap((own) => latestJudged(lab, recordsOf(own)) ?? []);
  const marked = [...lab.sent.keys()].filter((sender) => sender.startsWith(MARKED));
  return [...seats, ...marked].flatMap((sender) => {
    const run = lab.sent.get(sender)?.judged;
    return run ? [[sender, run]] : [];
  });
}

function countsOf(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/**
 * The host's and the projector's views each need the tally, so it is cached. A lab and a roster are replaced at each
 * change, so they can be the keys.
 */
const tallies = new WeakMap<Lab, { roster: Roster; tally: LabTally }>();

export function labTally(kind: Kind, lab: Lab, roster: Roster): LabTally {
  const known = tallies.get(lab);
  if (known?.roster === roster) return known.tally;
  const runs = countedRuns(lab, roster).map(([, run]) => run);
  const passed = countsOf(runs.flatMap((run) => run.passed));
  const failed = countsOf(runs.flatMap((run) => run.failed.map(([check]) => check)));
  const mistakes = countsOf(runs.flatMap((run) => [...new Set(run.failed.map(([, mistake]) => mistake))]));
  const names = plansIn(checksOf(kind).plans, lab.part).map(({ name }) => name);
  if (passed.has(COURSE_MAPS) || failed.has(COURSE_MAPS)) names.push(COURSE_MAPS);
  const tally = {
    judged: runs.length,
    finished: runs.filter(({ score }) => score.points === score.of).length,
    checks: names.map((name) => ({ name, passed: passed.get(name) ?? 0, failed: failed.get(name) ?? 0 })),
    mistakes: [...mistakes]
      .map(([mistake, students]) => ({ mistake, students }))
      .sort((a, b) => b.students - a.students || (a.mistake < b.mistake ? -1 : 1)),
    ...(lab.shown && {
      shown: { mistake: lab.shown.mistake, advice: lab.shown.advice, game: lab.shown.game },
    }),
  };
  tallies.set(lab, { roster, tally });
  return tally;
}

/** How the student with these seats stands. */
export function labProgress(kind: Kind, lab: Lab, seats: readonly SeatRecord[]): LabProgress {
  const all = seats.flatMap(({ id }): Sent | [] => lab.sent.get(id) ?? []).sort((a, b) => a.time - b.time);
  const { judged, failingSince = {} } = lab.sent.get(latestJudged(lab, seats) ?? "") ?? {};
  const [check, mistake = ""] = judged?.failed[0] ?? [];
  const [longest] = Object.entries(failingSince).sort((a, b) => a[1] - b[1]);
  return {
    runs: all.reduce((sum, { runs }) => sum + runs, 0),
    score: judged?.score ?? null,
    ...(all.at(-1)?.compiled === false && { broken: true }),
    ...(check && { mend: { check, mistake, advice: adviceOn(kind, mistake) } }),
    ...(longest && { stuck: { check: longest[0], since: longest[1] } }),
  };
}
