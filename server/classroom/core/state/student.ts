import { NO_SCORES, type Scores } from "./scores.ts";

// What is stored as a student is one seat: one join, with one token. Seats that share a number are one student's.

export interface StoredStudent {
  id: string;
  name: string;
  number?: string;
  tokenHash: string;
  joinedAt: number;
  /** The hash of the `attempt` that they joined with. */
  attemptHash?: string;
  /** A name that waits for the host to allow it. */
  typedName?: string;
  /** Lets another device fetch the seat's token with a short code, until a time. */
  seatCode?: { hash: string; sealedToken: string; until: number };
}

/** What the marks need of a seat. It outlives a spare seat that is removed. */
export interface SeatRecord extends Pick<StoredStudent, "id" | "name" | "joinedAt"> {
  /** How many seats were taken before this one. */
  order: number;
  /**
   * When the seat was taken: its first round, how many of that round's ballots were already over, and how many
   * questions outside any round were.
   */
  arrival: { round: number; asked: number; askedOutside: number };
}

export interface Student extends StoredStudent, SeatRecord {
  /** The student's removed seats, which one of the remaining seats holds for them. */
  removed?: readonly SeatRecord[];
  /** The last race in which this seat asked for a game, though the student has a newer seat. */
  wantsGameIn?: number;
}

export type Roster = ReadonlyMap<string, Student>;

export interface RosterState {
  /** The seats by id, oldest first. */
  students: Roster;
  seatsTaken: number;
  /** How many times the host has removed students. */
  removals: number;
  /** The questions that were settled while no round ran. */
  outsideRounds: Scores;
}

export const NO_STUDENTS: RosterState = {
  students: new Map(),
  seatsTaken: 0,
  removals: 0,
  outsideRounds: NO_SCORES,
};

/** One student's seats, oldest first. */
export type Seats = readonly [Student, ...Student[]];

interface Index {
  students: Seats[];
  byNumber: Map<string, [Student, ...Student[]]>;
}

/** Worked out once for each roster, since every row and every seat asks. */
const indexes = new WeakMap<Roster, Index>();

/** `S 123` and `s123` are one number; `0123` and `123` are two. */
export function numberKey(number: string): string {
  return number.replaceAll(" ", "").toLowerCase();
}

function indexOf(roster: Roster): Index {
  let index = indexes.get(roster);
  if (index) return index;
  index = { students: [], byNumber: new Map() };
  for (const seat of roster.values()) {
    const key = seat.number && numberKey(seat.number);
    const earlier = key && index.byNumber.get(key);
    if (earlier) earlier.push(seat);
    else {
      const seats: [Student] = [seat];
      index.students.push(seats);
      if (key) index.byNumber.set(key, seats);
    }
  }
  indexes.set(roster, index);
  return index;
}

/** Each student, as their seats, in the order in which they first joined. */
export function studentsIn(roster: Roster): readonly Seats[] {
  return indexOf(roster).students;
}

export function seatsWithNumber(roster: Roster, number: string | undefined): Seats | undefined {
  return number === undefined ? undefined : indexOf(roster).byNumber.get(numberKey(number));
}

/** The seats of the student whose seat this is. */
export function seatsOf(roster: Roster, seat: Student): Seats {
  return seatsWithNumber(roster, seat.number) ?? [seat];
}

/** All that counts toward one student's marks: their seats and their removed seats, oldest first. */
export function recordsOf(seats: Seats): readonly SeatRecord[] {
  if (!seats.some(({ removed }) => removed)) return seats;
  return seats.flatMap((seat) => [seat, ...(seat.removed ?? [])]).sort((a, b) => a.order - b.order);
}

/** The name that a student's results go under, which is their first seat's. */
export function nameOf(seats: Seats): string {
  return (recordsOf(seats)[0] ?? seats[0]).name;
}
