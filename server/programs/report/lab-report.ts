import { sizeOf } from "../../../shared/base/grid.ts";
import { unusualRules } from "../../../shared/house-rules.ts";
import type { LabReport, SentExample } from "../../../shared/lab.ts";
import { COURSE_MAPS, EXAMPLE_LIMITS, MOST_EXAMPLES } from "../../../shared/lab-limits.ts";
import { checksOf } from "../judge/reference.ts";
import type { Check } from "../judge/results.ts";
import type { Verdict } from "./json.ts";
import { causesIn, type Failed, mistakeIn, scoreOf } from "./score.ts";

function exampleOf({ kind }: Verdict, { failure }: Failed): SentExample[] {
  const { mistake, rows, shots, rules, inputs, actual } = failure;
  if (!rows) return [];
  const size = sizeOf(rows);
  const fits =
    size.rows <= EXAMPLE_LIMITS.rows &&
    size.cols <= EXAMPLE_LIMITS.cols &&
    inputs.length <= EXAMPLE_LIMITS.inputs;
  if (!fits) return [];
  const { symbols } = checksOf(kind);
  const squares = actual?.map((row) =>
    row
      .split("")
      .map((each) => (symbols.includes(each) ? each : "?"))
      .join(""),
  );
  return [
    { mistake: mistake.name, rows, shots, rules: unusualRules(kind, rules), inputs, actual: squares ?? null },
  ];
}

/** What a lab is told of a verdict. */
export function labReportOf(verdict: Verdict): LabReport {
  const { kind, checks, error } = verdict;
  const lineOf = (check: Check): LabReport["checks"][number] => ({
    name: check.name,
    of: check.points,
    result: check.result === "skipped" ? "unjudged" : check.result === "failed" ? "failed" : "passed",
    ...(check.result === "failed" && { mistake: mistakeIn(check, checks).name }),
  });
  const isOwn = ({ name }: Check): boolean => checksOf(kind).plans.some((plan) => plan.name === name);
  const courses = checks.filter((check) => !isOwn(check));
  const worst = courses.find(({ result }) => result === "failed" || result === "skipped") ?? courses[0];
  return {
    kind,
    compiled: error === undefined,
    checks: [
      ...checks.filter(isOwn).map(lineOf),
      ...(worst ? [{ ...lineOf(worst), name: COURSE_MAPS, of: scoreOf(courses).of }] : []),
    ],
    examples: causesIn(checks)
      .flatMap((check) => exampleOf(verdict, check))
      .slice(0, MOST_EXAMPLES),
  };
}
