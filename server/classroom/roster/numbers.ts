import type { ClassContext } from "../core/state/context.ts";
import type { Student } from "../core/state/student.ts";

type Roster = ClassContext["students"];

/** Worked out once for each roster, since every row and every seat asks. */
const seatsByNumber = new WeakMap<Roster, Map<string, Student[]>>();

/** `S 123` and `s123` are one number; `0123` and `123` are two. */
function numberKey(number: string): string {
  return number.replaceAll(" ", "").toLowerCase();
}

/** In order of joining. */
export function seatsWithNumber(roster: Roster, number: string | undefined): readonly Student[] {
  if (number === undefined) return [];
  let index = seatsByNumber.get(roster);
  if (!index) {
    index = new Map();
    for (const student of roster.values()) {
      if (student.number === undefined) continue;
      const key = numberKey(student.number);
      const seats = index.get(key);
      if (seats) seats.push(student);
      else index.set(key, [student]);
    }
    seatsByNumber.set(roster, index);
  }
  return index.get(numberKey(number)) ?? [];
}

export function numberClashes(roster: Roster, { number }: Student): boolean {
  return seatsWithNumber(roster, number).length > 1;
}

/** Each student's seats: those with one number are one student's. */
export function seatsOfEach(roster: Roster): (readonly Student[])[] {
  return [...roster.values()].flatMap((student) => {
    const seats = seatsWithNumber(roster, student.number);
    if (seats.length === 0) return [[student]];
    return seats[0] === student ? [seats] : [];
  });
}
