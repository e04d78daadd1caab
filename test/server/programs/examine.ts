import { Examination } from "../../../server/programs/judge/examination.ts";
import { programCommand } from "../../support/programs.ts";

/** `file` is named for its game. The time allowed is generous, because it only bounds a hang. */
export async function examine(file, switches = "", options = {}) {
  const kind = file.toLowerCase().split(".")[0];
  const examination = new Examination(kind, programCommand(file, switches), {
    timeoutMs: 60_000,
    ...options,
  });
  const checks = [];
  for await (const check of examination.checks()) checks.push(check);
  const those = (result) => checks.filter((check) => check.result === result);
  return {
    rules: examination.rules,
    checks,
    failures: those("failed").map(({ failure }) => failure),
    warnings: those("warning").map(({ message, list = [] }) => [message, ...list].join("\n")),
  };
}
