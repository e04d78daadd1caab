export interface StoredStudent {
  id: string;
  name: string;
  number?: string;
  tokenHash: string;
  joinedAt: number;
  /** Of the `attempt` that they joined with. */
  attemptHash?: string;
  /** A name that waits for the host to allow it. */
  typedName?: string;
}

export interface Student extends StoredStudent {
  /** The first round that they were in, and how many of its ballots they missed. */
  arrival: { round: number; asked: number };
}

export interface RosterState {
  students: ReadonlyMap<string, Student>;
  /** How many times the host has removed students. */
  removals: number;
}

export const NO_STUDENTS: RosterState = { students: new Map(), removals: 0 };
