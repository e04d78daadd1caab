import { examine as examineProgram } from "../../../server/cli/test/examine.ts";
import { causesIn, scoreOf } from "../../../server/programs/report/score.ts";
import { programCommand } from "../../support/programs.ts";

/** `file` is named for its game. The time allowed is generous, because it only bounds a hang. */
export async function examine(file, switches = "", options = {}) {
  const kind = file.toLowerCase().split(".")[0];
  const { checks, rules } = await examineProgram(kind, programCommand(file, switches), {
    timeoutMs: 60_000,
    ...options,
  });
  const those = (result) => checks.filter((check) => check.result === result);
  return {
    rules,
    checks,
    points: scoreOf(checks).points,
    failed: those("failed").map(({ name }) => name),
    /** One for each cause. */
    failures: causesIn(checks).map(({ failure }) => failure),
    warnings: those("warning").map(({ message, list = [] }) => [message, ...list].join("\n")),
  };
}
