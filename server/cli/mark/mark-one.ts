import { join } from "node:path";
import { messageOf } from "../../../shared/base/words.ts";
import type { Kind } from "../../../shared/game.ts";
import type { LabReport } from "../../../shared/lab.ts";
import { decodeText } from "../../base/text.ts";
import { SYMPTOMS } from "../../programs/judge/mishaps.ts";
import { writeSource } from "../../programs/process/source/tools.ts";
import { confineChildren, makeScratch } from "../../programs/process/system/children.ts";
import { CAPS, Sandbox } from "../../programs/process/system/sandbox.ts";
import type { Verdict } from "../../programs/report/json.ts";
import { labReportOf } from "../../programs/report/lab-report.ts";
import { Report } from "../../programs/report/report.ts";
import { causesIn, type PartScore, scoreByPart } from "../../programs/report/score.ts";
import { unstyled } from "../../programs/report/text.ts";
import { printable } from "../common/terminal.ts";
import { examine, unjudged } from "../test/examine.ts";
import { type ExamFlags, examOptionsOf } from "../test/options.ts";
import { mainFiles } from "./main-files.ts";
import type { Submission } from "./submissions.ts";
import { Refused, Unpacked } from "./unpack.ts";

/** It differs from the seed of `test`, so the random games that are marked are not those that students have seen. */
const MARKING_SEED = 20_240_917;
const MOST_NAMED = 5;

export interface Job {
  kind: Kind;
  submission: Submission;
  flags: ExamFlags;
  /** The folders that the program must not see, or null to run it with no sandbox. */
  hidden: string[] | null;
}

/** `not marked` is the marking machine's fault, such as a missing compiler, and has no score. */
export type Status =
  | "passed"
  | "failed"
  | "never ends"
  | "over a limit"
  | "does not compile"
  | "empty"
  | "no source code"
  | "refused"
  | "not marked";

export interface Marked {
  status: Status;
  /** Why, for any status but the first two. */
  note: string;
  files: string[];
  parts: PartScore[];
  mistakes: string[];
  feedback: string;
  forLab: LabReport;
}

function markedAs(status: Status, note: string, files: string[], verdict: Verdict): Marked {
  const report = new Report(unstyled);
  const lines = [
    ...(files.length > 0 ? [`Marked: ${printable(files.join(", "))}`, ""] : []),
    ...(note && note !== verdict.error ? [note, ""] : []),
    ...verdict.checks.flatMap((check) => report.progress(check)),
    ...report.details(verdict, () => []),
    "",
    ...(status === "not marked" ? [] : report.summary(verdict)),
  ];
  return {
    status,
    note,
    files,
    parts: scoreByPart(verdict.kind, verdict.checks),
    mistakes: causesIn(verdict.checks).map(({ failure }) => failure.mistake.name),
    feedback: `${lines.join("\n")}\n`,
    forLab: labReportOf(verdict),
  };
}

/** For a submission none of whose checks were judged. */
export function unmarked({ kind, flags }: Job, status: Status, why: string): Marked {
  const note = printable(why);
  return markedAs(status, note, [], unjudged(kind, examOptionsOf(kind, flags), note));
}

function statusOf({ checks, error }: Verdict, sandbox: Sandbox | null): [Status, note: string] {
  const causes = causesIn(checks).map(({ failure }) => failure.mistake.name);
  if (sandbox?.overCap)
    return [
      "over a limit",
      `It was stopped for using over ${CAPS.memoryBytes / 2 ** 20} MiB of memory, or ${CAPS.threads} threads.`,
    ];
  if (error !== undefined)
    return [
      "does not compile",
      error.split("\n").find((line) => /error/i.test(line)) ?? error.split("\n")[0] ?? "",
    ];
  if ([SYMPTOMS.hang.name, SYMPTOMS.flood.name].includes(causes[0] ?? ""))
    return ["never ends", "It was stopped in a loop."];
  return [causes.length > 0 ? "failed" : "passed", ""];
}

/** Call it once in a process: it puts all of that process's children in the submission's sandbox. */
export async function markOne(job: Job): Promise<Marked> {
  const { kind, flags, hidden } = job;
  try {
    const { sources, others } = new Unpacked(job.submission.uploads);
    const texts = new Map([...sources].map(([path, bytes]) => [path, decodeText(bytes)]));
    if (![...texts.values()].some((text) => text.trim() !== "")) {
      if (texts.size > 0 || others.length === 0) return unmarked(job, "empty", "The submission is empty.");
      return unmarked(
        job,
        "no source code",
        `There is no Java, C, C++ or Python source, only: ${others.slice(0, MOST_NAMED).join(", ")}`,
      );
    }
    const folder = makeScratch();
    for (const [path, text] of texts) writeSource(folder, path, text);
    const sandbox = hidden && new Sandbox([folder], hidden);
    if (sandbox) confineChildren(sandbox);
    const files = mainFiles(kind, texts);
    const options = { ...examOptionsOf(kind, flags), seed: MARKING_SEED, timeoutMs: flags.timeout * 1000 };
    const verdict = await examine(
      kind,
      files.map((path) => join(folder, path)),
      options,
    );
    const [status, note] = statusOf(verdict, sandbox);
    return markedAs(status, note, files, verdict);
  } catch (error) {
    return unmarked(job, error instanceof Refused ? "refused" : "not marked", messageOf(error));
  }
}
