// Sorts a folder, as a learning system downloads it, into one submission for each student.

import { readdirSync } from "node:fs";
import { extname, join } from "node:path";

export interface Upload {
  /** A file or a folder. */
  path: string;
  /** What the student called it. A folder's is empty. */
  name: string;
}

export interface Submission {
  student: string;
  late: boolean;
  /** Oldest first, so that a later one of the same name replaces it. */
  uploads: Upload[];
}

/** What operating systems and editors leave beside a student's files. */
export const LITTER = /^(?:\..*|__MACOSX|Thumbs\.db|desktop\.ini)$/i;
export const SOURCE = /\.(?:java|c|cpp|cc|cxx|h|hpp|py)$/i;

/** How Canvas, Moodle and Blackboard name what a student uploads. */
const NAMINGS = [
  /^(?<student>.+?)_(?<late>LATE_)?(?<id>\d+)_(?:(?<order>\d+)_(?<name>.+)|(?:text|link)\.html)$/i,
  /^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<name>.*)$/,
  /^.+_(?<student>[^_]+)_attempt_(?<order>[\d-]+)(?:_(?<name>.+)|\.txt)$/,
];

interface Placed extends Upload {
  student: string;
  id?: string;
  late?: string;
  order?: string;
}

function place(folder: string, entry: string, isFolder: boolean): Placed | undefined {
  const path = join(folder, entry);
  const named = NAMINGS.slice(isFolder ? 1 : 0)
    .map((naming) => naming.exec(entry)?.groups)
    .findLast(Boolean);
  if (named?.student) {
    // Canvas adds -1 to a second upload's name, and a browser (1).
    const name = (named.name ?? entry).replace(/(?:-\d+| ?\(\d+\))+(?=\.\w+$)/, "");
    return { ...named, student: named.student, path, name: isFolder ? "" : name };
  }
  if (isFolder) return { student: entry, path, name: "" };
  return /\.zip$/i.test(entry) ? { student: entry.slice(0, -4), path, name: entry } : undefined;
}

const byText = new Intl.Collator("en", { numeric: true }).compare;

/** `except` is a path to pass over. `unplaced` are the names that belong to no student. */
export function findSubmissions(
  folder: string,
  except: string,
): { submissions: Submission[]; unplaced: string[] } {
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !LITTER.test(name) && join(folder, name) !== except)
    .sort((a, b) => byText(a.name, b.name));
  let placed = entries.map((entry) =>
    entry.isSymbolicLink() ? undefined : place(folder, entry.name, entry.isDirectory()),
  );
  // In a folder of nothing but loose files, each source is named after its student.
  if (!placed.some(Boolean))
    placed = entries.map((entry) => {
      const { name } = entry;
      const student = name.slice(0, -extname(name).length);
      return entry.isFile() && SOURCE.test(name) ? { student, path: join(folder, name), name } : undefined;
    });
  const byStudent = new Map<string, Placed[]>();
  for (const each of placed.flatMap((one) => one ?? [])) {
    const key = JSON.stringify([each.student, each.id]);
    byStudent.set(key, [...(byStudent.get(key) ?? []), each]);
  }
  const firsts = [...byStudent.values()].flatMap((uploads) => uploads.slice(0, 1));
  const submissions = [...byStudent.values()].map((uploads): Submission => {
    const [{ student, id }] = uploads as [Placed];
    const hasNamesake = id !== undefined && firsts.filter((other) => other.student === student).length > 1;
    return {
      student: hasNamesake ? `${student} ${id}` : student,
      late: uploads.some(({ late }) => late),
      uploads: uploads
        .sort((a, b) => byText(a.order ?? "", b.order ?? ""))
        .map(({ path, name }) => ({ path, name })),
    };
  });
  return { submissions, unplaced: entries.flatMap(({ name }, index) => (placed[index] ? [] : name)) };
}
