import type { Kind } from "../../../shared/game.ts";
import { settingsOf } from "../../../shared/house-rules.ts";
import { CompileError, type Program } from "../../programs/driver/program.ts";
import { Examination, type ExamOptions, plansIn } from "../../programs/judge/examination.ts";
import { checksOf } from "../../programs/judge/reference.ts";
import type { Check } from "../../programs/judge/results.ts";
import { type ProgramOptions, prepareProgram } from "../../programs/process/prepare.ts";
import type { Verdict } from "../../programs/report/json.ts";

/** The verdict on a program that could not be compiled or started. */
export function unjudged(
  kind: Kind,
  { plans = checksOf(kind).plans, part }: ExamOptions,
  error: string,
): Verdict {
  const checks = plansIn(plans, part).map(
    ({ name, rule, part, points }): Check => ({ name, rule, part, points, result: "skipped", because: "" }),
  );
  return { kind, checks, rules: null, error };
}

/** Compiles a program if need be, and takes it through its checks. `words` are source files, or a command. */
export async function examine(
  kind: Kind,
  words: readonly string[],
  options: ExamOptions & ProgramOptions,
  onCheck: (check: Check) => void = () => {},
): Promise<Verdict & { knowsRules?: boolean }> {
  let program: Program;
  try {
    program = await prepareProgram(words, options);
  } catch (error) {
    if (error instanceof CompileError) return unjudged(kind, options, error.message);
    throw error;
  }
  try {
    const examination = new Examination(kind, program, options);
    const checks: Check[] = [];
    for await (const check of examination.checks()) {
      checks.push(check);
      onCheck(check);
    }
    const { rules, knowsRules } = examination;
    return { kind, checks, rules: settingsOf(kind).length > 0 ? rules : null, knowsRules };
  } finally {
    program.close();
  }
}
