import { mkdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { messageOf, plural } from "../../../shared/base/words.ts";
import type { Kind } from "../../../shared/game.ts";
import type { LabReport } from "../../../shared/lab.ts";
import { UserError } from "../../base/errors.ts";
import { plansIn } from "../../programs/judge/examination.ts";
import { whyNoSandbox } from "../../programs/process/system/sandbox.ts";
import { keyFor } from "../common/key.ts";
import { print, printable } from "../common/terminal.ts";
import { type ExamFlags, examOptionsOf } from "../test/options.ts";
import { Output } from "./output.ts";
import { markAll } from "./pool.ts";
import { findSubmissions } from "./submissions.ts";
import { checkClass, sendToClass } from "./to-class.ts";

const WRONG_ARGUMENTS = 2;
const MOST_COMMON = 5;

export interface MarkFlags extends ExamFlags {
  out: string;
  sandbox: boolean;
  server?: string;
  class?: string;
  instructorKey?: string;
  data: string;
}

/** The commonest first, each with its count. */
function counted(items: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of items.toSorted()) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item, count]) => `${`${count}`.padStart(5)}  ${item}`);
}

export async function markFolder(kind: Kind, given: string, flags: MarkFlags): Promise<void> {
  const { instructorKey: _key, ...examFlags } = flags;
  const { plans = [], part, rules } = examOptionsOf(kind, flags);
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(
      `${given} is not a folder. If it is the download's zip, unpack it first.`,
      WRONG_ARGUMENTS,
    );
  const why = flags.sandbox && whyNoSandbox();
  if (why)
    throw new UserError(
      `${why} Or pass --no-sandbox, to run each submission with all of your own rights.`,
      WRONG_ARGUMENTS,
    );
  mkdirSync(flags.out, { recursive: true });
  const [folder, out] = [realpathSync(given), realpathSync(flags.out)];
  if (folder === out)
    throw new UserError("--out must be another folder than that of the submissions.", WRONG_ARGUMENTS);
  const { submissions, unplaced } = findSubmissions(folder, out);
  const strays = unplaced.map((name) => `Not marked, because it belongs to no student: ${printable(name)}`);
  if (submissions.length === 0) {
    print(strays);
    throw new UserError(`There is no submission in ${given}.`, WRONG_ARGUMENTS);
  }
  const { server, class: code } = flags;
  const target = server && code ? { server, code, key: keyFor(server, flags) } : null;
  const complain = (error: unknown): void =>
    console.error(printable(`ERROR: The class does not get the results. ${messageOf(error)}`));
  // Said at once, so that a mistyped code can be mended before a long wait.
  if (target) await checkClass(target).catch(complain);

  const output = new Output(out, submissions, unplaced);
  const hidden = flags.sandbox ? [folder, out, homedir()] : null;
  const [statuses, mistakes, reports]: [string[], string[], LabReport[]] = [[], [], []];
  print([`Marking ${plural(submissions.length, "submission")}.`]);
  await markAll(
    submissions.map((submission) => ({ kind, submission, flags: examFlags, hidden })),
    (index, marked) => {
      const score = output.add(index, marked);
      statuses.push(marked.status);
      mistakes.push(...marked.mistakes);
      if (target && marked.status !== "not marked") reports.push(marked.forLab);
      const line = `${statuses.length}/${submissions.length}  ${submissions[index]?.student}: ${score}, ${marked.status}. ${marked.note}`;
      print([printable(line).trimEnd()]);
    },
  );
  await output.finish([...new Set(plansIn(plans, part).map((plan) => plan.part))]);
  print([
    "",
    ...counted(statuses),
    ...(mistakes.length > 0
      ? ["", "The commonest mistakes:", ...counted(mistakes).slice(0, MOST_COMMON)]
      : []),
    "",
    ...strays,
    printable(
      `The marks are in ${join(flags.out, "marks.csv")}, and the students' reports in ${join(flags.out, "feedback")}.`,
    ),
  ]);
  if (target)
    await sendToClass(target, { kind, part, rules }, reports).then(
      () => print(["The class has the results."]),
      complain,
    );
}
