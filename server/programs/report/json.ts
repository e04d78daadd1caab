// The result as `--json` prints it, and as Gradescope reads it.

import type { Kind } from "../../../shared/game.ts";
import type { Score } from "../../../shared/lab.ts";
import { type Check, causeText } from "../judge/results.ts";
import { mistakeIn, type PartScore, scoreByPart, scoreOf } from "./score.ts";

/** All that was found out about one program. */
export interface Verdict {
  kind: Kind;
  checks: Check[];
  /** The reading of the house rules, in a game that has some. */
  rules: Record<string, string> | null;
  /** Why the program could not be compiled or started. Its checks are then all unjudged. */
  error?: string;
}

export interface CheckResult extends Score {
  name: string;
  part: number;
  result: "passed" | "warning" | "failed";
  /** For the student. It may quote the program. */
  message: string;
  /** On a warning: the check could not be judged. */
  skipped?: true;
  /** On a failure: an earlier check that failed for the same cause. */
  sameAs?: string;
  mistake?: string;
  /** On a failure: the file's text, the shot limit and the entries. */
  map?: string;
  shots?: number;
  inputs?: string[];
}

export interface Result {
  passed: boolean;
  score: Score;
  parts: PartScore[];
  rules: Verdict["rules"];
  error?: string;
  checks: CheckResult[];
}

function detailsOf(check: Check, checks: readonly Check[]): Omit<CheckResult, "name" | "part" | keyof Score> {
  if (check.result === "passed") return { result: "passed", message: check.rule };
  if (check.result === "warning")
    return { result: "warning", message: [check.message, ...(check.list ?? [])].join("\n") };
  if (check.result === "skipped") {
    const until = check.because ? `"${check.because}" passes` : "the program starts";
    return { result: "warning", message: `Not judged until ${until}.`, skipped: true };
  }
  const { sameAs, failure } = check;
  const { rule, saw, map, shots, inputs, tail, list = [] } = failure;
  const mistake = mistakeIn(check, checks);
  const message = [
    `${rule} ${saw} ${causeText(mistake)}`.trim(),
    ...list,
    ...(tail?.length ? ["The end of what it printed:", ...tail] : []),
  ].join("\n");
  return { result: "failed", message, sameAs, mistake: mistake.name, map: map ?? "", shots, inputs };
}

export function resultOf({ kind, checks, rules, error }: Verdict): Result {
  return {
    passed: error === undefined && checks.every(({ result }) => result !== "failed"),
    score: scoreOf(checks),
    parts: scoreByPart(kind, checks),
    rules,
    error,
    checks: checks.map((check) => ({
      name: check.name,
      part: check.part,
      ...scoreOf([check]),
      ...detailsOf(check, checks),
    })),
  };
}

/** `output` is the report's last lines. */
export function forGradescope({ score, checks }: Result, output: string): object {
  return {
    score: score.points,
    output,
    output_format: "text",
    tests: checks.map(({ name, points, of, result, skipped, message }) => ({
      name,
      score: points,
      max_score: of,
      status: result === "failed" || (skipped && of > 0) ? "failed" : "passed",
      output: message,
      output_format: "text",
    })),
  };
}
