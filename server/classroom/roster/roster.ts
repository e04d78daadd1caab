import type { NewStudent, NewStudentBody, SeatKeys, StudentChangeBody } from "../../../shared/class-http.ts";
import { MAX_NAME_LENGTH } from "../../../shared/class-limits.ts";
import { Refusal } from "../../base/errors.ts";
import { secretRandom } from "../../base/random.ts";
import { derivedToken, hashToken, newId, newToken } from "../../base/secrets.ts";
import type { ClassDraft } from "../core/draft.ts";
import { allRounds, type ClassContext } from "../core/state/context.ts";
import {
  type StoredStudent,
  type Student,
  seatsOf,
  seatsWithNumber,
  studentsIn,
} from "../core/state/student.ts";
import { distinctName, fitsName, generatedName, heldNameNotice, nameKey, tidyText } from "./names.ts";
import { soundsRude } from "./rude-words.ts";
import { scoreInClass } from "./score.ts";
import { newSeatCode } from "./seat-codes.ts";

/** A student may take a new seat each week, so a class holds this many seats for each student that it allows. */
const SEATS_FOR_EACH_STUDENT = 20;

const nameKeys = new WeakMap<Student, string>();

/** The names that other students have: those of one's `own` seats are free. */
function takenNames({ students }: ClassContext, own: readonly Student[] = []): Set<string> {
  const [taken, except] = [new Set<string>(), new Set(own)];
  for (const student of students.values()) {
    if (!nameKeys.has(student)) nameKeys.set(student, nameKey(student.name));
    if (!except.has(student)) taken.add(nameKeys.get(student) ?? "");
  }
  return taken;
}

export function findStudent({ students }: ClassContext, id: string): Student {
  const student = students.get(id);
  if (!student) throw new Refusal("not_found", "There is no such student in this class.");
  return student;
}

/** Stores the changes, unless they change nothing. */
function amend(draft: ClassDraft, id: string, changes: Partial<StoredStudent>): StoredStudent {
  const {
    order: _order,
    arrival: _arrival,
    removed: _removed,
    wantsGameIn: _wants,
    ...before
  } = findStudent(draft.context, id);
  const student = { ...before, ...changes };
  if (JSON.stringify(student) !== JSON.stringify(before)) draft.record({ type: "student_saved", student });
  return student;
}

/** The seat that an earlier sending of the same join took, if there was one. */
export function seatTakenBy(
  { students, secret }: ClassContext,
  { attempt }: NewStudentBody,
): NewStudent | null {
  if (attempt === undefined) return null;
  const attemptHash = hashToken(attempt);
  for (const { id, name, tokenHash, attemptHash: theirs } of students.values()) {
    if (theirs !== attemptHash) continue;
    const token = derivedToken(secret, id, attempt);
    if (hashToken(token) === tokenHash) return { id, name, token };
    throw new Refusal("forbidden", "The host has handed this seat to another device.");
  }
  return null;
}

/** Refuses whoever cannot join. A name is never the reason. */
export function checkAdmission(
  { settings, students }: ClassContext,
  request: NewStudentBody,
  maxStudents: number,
): void {
  if (settings.locked) throw new Refusal("forbidden", "The host has locked this class. Ask to be let in.");
  const returning = settings.askNumber && seatsWithNumber(students, request.number);
  if (students.size >= maxStudents * SEATS_FOR_EACH_STUDENT) {
    const most = `${maxStudents * SEATS_FOR_EACH_STUDENT} seats (${SEATS_FOR_EACH_STUDENT} times --max-students)`;
    throw new Refusal("limit", `A class is limited to ${most}. The host can remove spare ones.`);
  }
  if (!returning && students.size >= maxStudents && studentsIn(students).length >= maxStudents) {
    throw new Refusal("limit", `A class is limited to ${maxStudents} students (--max-students).`);
  }
  if (settings.askNumber && !request.number) {
    throw new Refusal("bad_message", "number: the host asks for your student number.");
  }
}

export function admit(draft: ClassDraft, request: NewStudentBody, maxStudents: number): NewStudent {
  const { context } = draft;
  const earlier = seatTakenBy(context, request);
  if (earlier) return earlier;
  checkAdmission(context, request, maxStudents);
  const number = context.settings.askNumber ? request.number : undefined;
  const own = seatsWithNumber(context.students, number);
  if (request.unlessNumberTaken && own) {
    throw new Refusal(
      "number_taken",
      "That student number already has a seat. If it is yours, join with it all the same, or ask the host for that seat.",
    );
  }
  const typed = context.settings.typedNames ? tidyText(request.name ?? "") : "";
  const held = !fitsName(typed) || soundsRude(typed);
  const name =
    typed && !held
      ? distinctName(typed, takenNames(context, own))
      : generatedName(takenNames(context), secretRandom);
  const id = newId();
  const { attempt } = request;
  // Every sending of one join gets the same token, so it does not matter which answer arrives.
  const token = attempt ? derivedToken(context.secret, id, attempt) : newToken();
  const student: StoredStudent = {
    id,
    name,
    number,
    tokenHash: hashToken(token),
    joinedAt: draft.now,
    ...(attempt && { attemptHash: hashToken(attempt) }),
    ...(held && { typedName: typed }),
  };
  draft.record({ type: "student_saved", student });
  return { id, name, token, ...(held && { notice: heldNameNotice(typed) }) };
}

/** The host's choice is not filtered, so giving the typed name is how it is allowed. */
function hostsChoice(context: ClassContext, id: string, typed: string): string {
  const name = tidyText(typed);
  if (!name) throw new Refusal("bad_message", "name: a name cannot be empty.");
  if (!fitsName(name)) throw new Refusal("limit", `A name is limited to ${MAX_NAME_LENGTH} characters.`, 422);
  const seat = findStudent(context, id);
  const distinct = distinctName(name, takenNames(context, seatsOf(context.students, seat)));
  if (distinct !== name && distinct === seat.name)
    throw new Refusal("name_taken", `Another student is called ${name}, so this one stays ${seat.name}.`);
  return distinct;
}

export function correct(draft: ClassDraft, id: string, { name, number }: StudentChangeBody): StoredStudent {
  if (name === undefined && number === undefined)
    throw new Refusal("bad_message", "name: expected a name, a number or both.");
  return amend(draft, id, {
    ...(name !== undefined && { name: hostsChoice(draft.context, id, name), typedName: undefined }),
    ...(number !== undefined && { number: number ?? undefined }),
  });
}

/** Whether the seat and a newer one of its student's both answered a question, or both had a game in a race. */
function wasTriedAgain(context: ClassContext, seat: Student): boolean {
  const { ballot, students } = context;
  const newer = seatsOf(students, seat).filter(({ order }) => order > seat.order);
  return newer.some(
    (other) =>
      (ballot?.votes.has(seat.id) && ballot.votes.has(other.id)) ||
      scoreInClass(context, [seat, other]).conflicts > 0 ||
      allRounds(context).some(({ seats }) => seats.has(seat.id) && seats.has(other.id)),
  );
}

export function setOwnNumber(draft: ClassDraft, id: string, number: string): void {
  const { context } = draft;
  const seat = findStudent(context, id);
  if (!context.settings.askNumber && seat.number === undefined)
    throw new Refusal("forbidden", "The host has not asked for student numbers.");
  const holders = seatsWithNumber(context.students, number);
  if (holders && !holders.includes(seat))
    throw new Refusal(
      "number_taken",
      "That student number has a seat. If it is yours, ask the host to set it.",
    );
  // Without this refusal, a student who tried twice could give the first seat another number, and keep the better
  // second try.
  if (!holders && wasTriedAgain(context, seat))
    throw new Refusal(
      "forbidden",
      "Another seat has played under this number too. Ask the host to change it.",
    );
  amend(draft, id, { number });
}

/** Gives the seat a new token, which is its only one, and a code that fetches it. */
export function handOver(draft: ClassDraft, id: string): SeatKeys {
  const token = newToken();
  const { code, seatCode } = newSeatCode(draft.context, token, draft.now);
  amend(draft, id, { tokenHash: hashToken(token), seatCode });
  return { token, code };
}

/** Gives the seat a code that fetches the token that it has. */
export function shareSeat(draft: ClassDraft, id: string, token: string): SeatKeys {
  if (findStudent(draft.context, id).tokenHash !== hashToken(token))
    throw new Refusal("forbidden", "The host has handed this seat to another device.");
  const { code, seatCode } = newSeatCode(draft.context, token, draft.now);
  amend(draft, id, { seatCode });
  return { token, code };
}

export function remove(draft: ClassDraft, id: string): void {
  draft.record({ type: "students_removed", ids: [findStudent(draft.context, id).id] });
}

export function removeSince(draft: ClassDraft, time: number): number {
  const ids = [...draft.context.students.values()]
    .filter(({ joinedAt }) => joinedAt >= time)
    .map(({ id }) => id);
  if (ids.length > 0) draft.record({ type: "students_removed", ids });
  return ids.length;
}
