// What `mark` writes: a report for each student, and the table of marks.

import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { removePath } from "../../base/remove.ts";
import { csvOf, type Row } from "../../base/tables.ts";
import { printable } from "../common/terminal.ts";
import type { Marked } from "./mark-one.ts";
import type { Submission } from "./submissions.ts";

/** Names that any system takes, and that differ even where it ignores case. */
function fileNames(submissions: readonly Submission[]): string[] {
  const taken = new Set<string>();
  return submissions.map(({ student }) => {
    const stem = student
      .normalize()
      .replace(/[^\p{L}\p{M}\p{N}_ -]|^[- ]/gu, "_")
      .slice(0, 60)
      .replace(/^(?:con|prn|aux|nul|com\d|lpt\d)$/i, "$&_");
    let name = `${stem}.txt`;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem} ${count}.txt`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export class Output {
  readonly #folder: string;
  readonly #submissions: readonly Submission[];
  readonly #names: string[];
  readonly #rows: Row[] = [];

  /** The reports of an earlier marking are removed, so that none is handed out by mistake. */
  constructor(folder: string, submissions: readonly Submission[], unplaced: readonly string[]) {
    this.#folder = folder;
    this.#submissions = submissions;
    this.#names = fileNames(submissions);
    const feedback = join(folder, "feedback");
    mkdirSync(feedback, { recursive: true, mode: 0o700 });
    const earlier = existsSync(join(folder, "marks.csv")) ? readdirSync(feedback) : [];
    for (const name of earlier) if (name.endsWith(".txt")) removePath(join(feedback, name));
    removePath(join(folder, "unplaced.txt"));
    if (unplaced.length > 0) this.#write("unplaced.txt", `${unplaced.map(printable).join("\n")}\n`);
  }

  /** Gives the score as text. */
  add(index: number, { status, note, files, parts, mistakes, feedback }: Marked): string {
    const { student = "", late } = this.#submissions[index] ?? {};
    const report = `feedback/${this.#names[index]}`;
    this.#write(report, `${printable(student)}\n${feedback}`);
    const sum = (field: "points" | "of"): number =>
      Math.round(parts.reduce((total, part) => total + part[field], 0) * 100) / 100;
    const points =
      status === "not marked"
        ? []
        : [["score", sum("points")], ...parts.map(({ part, points }) => [`part ${part}`, points])];
    this.#rows[index] = {
      student: printable(student),
      ...Object.fromEntries(points),
      of: sum("of"),
      status,
      mistakes: mistakes.join("; "),
      late: late ? "late" : "",
      note: printable(note),
      files: printable(files.join("; ")),
      report,
    };
    return status === "not marked" ? "no score" : `${sum("points")} of ${sum("of")}`;
  }

  async finish(parts: readonly number[]): Promise<void> {
    const columns = [
      "student",
      "score",
      "of",
      "status",
      "mistakes",
      ...parts.map((part) => `part ${part}`),
      "late",
      "note",
      "files",
      "report",
    ];
    this.#write("marks.csv", await csvOf({ name: "Marks", columns, rows: this.#rows }));
  }

  /** Marks are for their owner's eyes alone. */
  #write(name: string, data: string | Buffer): void {
    writeFileSync(join(this.#folder, name), data, { mode: 0o600 });
  }
}
