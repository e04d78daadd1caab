import type { NewStudentBody } from "../../shared/classroom.ts";
import { Refusal } from "../base/errors.ts";
import { secretRandom } from "../base/random.ts";
import type { ClassDraft } from "./draft.ts";
import { checkDecent, distinctName, generatedName, nameKey, tidyName } from "./names.ts";
import type { ClassContext, Student } from "./state.ts";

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

/** Refuses whoever cannot join. Returns the name that they typed, if the host allows one. */
export function checkAdmission(
  { settings, students }: ClassContext,
  request: NewStudentBody,
  maxStudents: number,
): string {
  if (settings.locked) throw new Refusal("forbidden", "The host has locked this class. Ask to be let in.");
  if (students.size >= maxStudents) {
    throw new Refusal("limit", `A class is limited to ${maxStudents} students (--max-students).`);
  }
  if (settings.askNumber && !request.number) {
    throw new Refusal("bad_message", "number: the host asks for your student number.");
  }
  const typed = settings.typedNames ? tidyName(request.name ?? "") : "";
  if (typed) checkDecent(typed);
  return typed;
}

export function admit(
  draft: ClassDraft,
  identity: Pick<Student, "id" | "tokenHash">,
  request: NewStudentBody,
  maxStudents: number,
): Student {
  const typed = checkAdmission(draft.context, request, maxStudents);
  const taken = takenNames(draft.context);
  const student = {
    ...identity,
    name: typed ? distinctName(typed, taken) : generatedName(taken, secretRandom),
    ...(draft.context.settings.askNumber && { number: request.number }),
    joinedAt: draft.now,
  };
  draft.record({ type: "student_saved", student });
  return student;
}

/** The host's choice is not filtered: the filter also catches real names. */
export function rename(draft: ClassDraft, id: string, typed: string): Student {
  const before = findStudent(draft.context, id);
  const name = tidyName(typed);
  if (!name) throw new Refusal("bad_message", "name: a name cannot be empty.");
  const student = { ...before, name: distinctName(name, takenNames(draft.context, before)) };
  draft.record({ type: "student_saved", student });
  return student;
}

export function setNumber(draft: ClassDraft, id: string, number: string): void {
  if (!draft.context.settings.askNumber)
    throw new Refusal("forbidden", "The host has not asked for student numbers.");
  draft.record({ type: "student_saved", student: { ...findStudent(draft.context, id), number } });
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
