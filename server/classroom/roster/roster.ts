import { MAX_NAME_LENGTH } from "../../../shared/class-limits.ts";
import type { NewStudent, NewStudentBody, StudentChangeBody } from "../../../shared/classroom.ts";
import { Refusal } from "../../base/errors.ts";
import { secretRandom } from "../../base/random.ts";
import { derivedToken, hashToken, newId, newToken } from "../../base/secrets.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { ClassContext } from "../core/state/context.ts";
import type { StoredStudent, Student } from "../core/state/student.ts";
import { distinctName, fitsName, generatedName, nameKey, tidyText } from "./names.ts";
import { seatsWithNumber } from "./numbers.ts";
import { soundsRude } from "./rude-words.ts";

const nameKeys = new WeakMap<Student, string>();

function takenNames({ students }: ClassContext, except?: Student): Set<string> {
  const taken = new Set<string>();
  for (const student of students.values()) {
    if (!nameKeys.has(student)) nameKeys.set(student, nameKey(student.name));
    if (student !== except) taken.add(nameKeys.get(student) ?? "");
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
  const { arrival: _, ...before } = findStudent(draft.context, id);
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
  if (students.size >= maxStudents) {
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
  if (request.unlessNumberTaken && seatsWithNumber(context.students, number).length > 0) {
    throw new Refusal(
      "number_taken",
      "That student number already has a seat. If it is yours, ask the host to hand it to this device.",
    );
  }
  const typed = context.settings.typedNames ? tidyText(request.name ?? "") : "";
  const held = !fitsName(typed) || soundsRude(typed);
  const taken = takenNames(context);
  const name = typed && !held ? distinctName(typed, taken) : generatedName(taken, secretRandom);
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

export function heldNameNotice(typed: string): string {
  return fitsName(typed)
    ? "You have a pirate name until the host allows the one that you typed."
    : `A name is limited to ${MAX_NAME_LENGTH} characters, so you have a pirate name until the host shortens yours.`;
}

/** The host's choice is not filtered, so giving the typed name is how it is allowed. */
function hostsChoice(context: ClassContext, id: string, typed: string): string {
  const name = tidyText(typed);
  if (!name) throw new Refusal("bad_message", "name: a name cannot be empty.");
  if (!fitsName(name)) throw new Refusal("limit", `A name is limited to ${MAX_NAME_LENGTH} characters.`, 422);
  return distinctName(name, takenNames(context, findStudent(context, id)));
}

export function correct(draft: ClassDraft, id: string, { name, number }: StudentChangeBody): StoredStudent {
  if (name === undefined && number === undefined)
    throw new Refusal("bad_message", "name: expected a name, a number or both.");
  return amend(draft, id, {
    ...(name !== undefined && { name: hostsChoice(draft.context, id, name), typedName: undefined }),
    ...(number !== undefined && { number: number ?? undefined }),
  });
}

export function setOwnNumber(draft: ClassDraft, id: string, number: string): void {
  if (!draft.context.settings.askNumber && findStudent(draft.context, id).number === undefined)
    throw new Refusal("forbidden", "The host has not asked for student numbers.");
  amend(draft, id, { number });
}

/** Returns the seat's new token, which is its only one. */
export function handOver(draft: ClassDraft, id: string): string {
  const token = newToken();
  amend(draft, id, { tokenHash: hashToken(token) });
  return token;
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
