import { type ClassContext, currentRoundNumber, runningRound } from "../state/context.ts";
import { type SeatRecord, type StoredStudent, type Student, seatsOf } from "../state/student.ts";
import { type Updates, withBallot, withRound } from "./update.ts";

export type RosterFact =
  | { type: "student_saved"; student: StoredStudent }
  | { type: "students_removed"; ids: string[] }
  | { type: "game_wanted"; seat: string; round: number };

function without<Value>(map: ReadonlyMap<string, Value>, keys: readonly string[]): Map<string, Value> {
  const rest = new Map(map);
  for (const key of keys) rest.delete(key);
  return rest;
}

/**
 * Moves `records` to another seat of the same student that is still in `after`. False if the student has none left.
 */
function handDown(
  { students: before }: ClassContext,
  after: Map<string, Student>,
  seat: Student,
  records: readonly SeatRecord[],
): boolean {
  const heir = after.get(seatsOf(before, seat).find(({ id }) => id !== seat.id && after.has(id))?.id ?? "");
  if (heir) after.set(heir.id, { ...heir, removed: [...(heir.removed ?? []), ...records] });
  return heir !== undefined;
}

function joined(context: ClassContext, student: StoredStudent): Partial<ClassContext> {
  const { students, seatsTaken, outsideRounds } = context;
  const arrival = {
    round: currentRoundNumber(context),
    asked: runningRound(context)?.asked ?? 0,
    askedOutside: outsideRounds.asked,
  };
  return {
    students: new Map(students).set(student.id, { ...student, order: seatsTaken, arrival }),
    seatsTaken: seatsTaken + 1,
  };
}

function amended(context: ClassContext, before: Student, student: StoredStudent): Partial<ClassContext> {
  const { order, arrival, wantsGameIn } = before;
  const students = new Map(context.students);
  let { removed } = before;
  // When a seat changes its number, the records of removed seats stay with the old number, unless no other seat has
  // that number.
  if (removed && student.number !== before.number && handDown(context, students, before, removed))
    removed = undefined;
  // The marks use the name of the student's oldest seat, even a removed one, so a new name is given to those too.
  if (student.name !== before.name) removed = removed?.map((seat) => ({ ...seat, name: student.name }));
  return { students: students.set(student.id, { ...student, order, arrival, wantsGameIn, removed }) };
}

export const ROSTER_UPDATES: Updates<RosterFact> = {
  student_saved: (context, { student }) => {
    const before = context.students.get(student.id);
    return before ? amended(context, before, student) : joined(context, student);
  },
  students_removed: (context, { ids }) => {
    const students = without(context.students, ids);
    // When one of a student's seats is removed, its answers pass to a seat that remains. That includes its answer to
    // the open ballot.
    const gone: string[] = [];
    for (const seat of ids.flatMap((id) => context.students.get(id) ?? [])) {
      const { id, name, joinedAt, order, arrival, removed = [] } = seat;
      const records = [{ id, name, joinedAt, order, arrival }, ...removed];
      if (!handDown(context, students, seat, records)) gone.push(...records.map((each) => each.id));
    }
    return {
      students,
      removals: context.removals + 1,
      ...withRound(context, ({ spotlight, lab }) => ({
        lab: lab && gone.includes(lab.shown?.sender ?? "") ? { ...lab, shown: null } : lab,
        spotlight: ids.includes(spotlight ?? "") ? null : spotlight,
      })),
      ...withBallot(context, ({ votes, fresh }) => ({
        votes: without(votes, gone),
        ...(fresh && { fresh: without(fresh, gone) }),
      })),
    };
  },
  game_wanted: ({ students }, { seat: id, round }) => {
    const seat = students.get(id);
    return seat ? { students: new Map(students).set(id, { ...seat, wantsGameIn: round }) } : {};
  },
};
