import { currentRoundNumber, runningRound } from "../state/context.ts";
import type { StoredStudent } from "../state/student.ts";
import { type Updates, withBallot, withRound } from "./update.ts";

export type RosterFact =
  { type: "student_saved"; student: StoredStudent } | { type: "students_removed"; ids: string[] };

function without<Value>(map: ReadonlyMap<string, Value>, keys: readonly string[]): Map<string, Value> {
  const rest = new Map(map);
  for (const key of keys) rest.delete(key);
  return rest;
}

export const ROSTER_UPDATES: Updates<RosterFact> = {
  student_saved: (context, { student }) => {
    const arrival = context.students.get(student.id)?.arrival ?? {
      round: currentRoundNumber(context),
      asked: runningRound(context)?.asked ?? 0,
    };
    return { students: new Map(context.students).set(student.id, { ...student, arrival }) };
  },
  students_removed: (context, { ids }) => ({
    students: without(context.students, ids),
    removals: context.removals + 1,
    ...withRound(context, ({ spotlight }) => ({
      spotlight: ids.includes(spotlight ?? "") ? null : spotlight,
    })),
    ...withBallot(context, ({ votes, fresh }) => ({
      votes: without(votes, ids),
      ...(fresh && { fresh: without(fresh, ids) }),
    })),
  }),
};
