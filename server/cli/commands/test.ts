import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import type { Kind } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import { settingsOf, unusualRules } from "../../../shared/house-rules.ts";
import { kindsWith } from "../../games/index.ts";
import { USUAL_TIMEOUT_MS } from "../../programs/driver/program.ts";
import { Examination } from "../../programs/judge/examination.ts";
import { ruleWords } from "../../programs/judge/readings.ts";
import { type Check, type Failure, toJson } from "../../programs/judge/results.ts";
import { makeFolder } from "../../programs/judge/subject.ts";
import { checksOf } from "../../programs/process/launch.ts";
import { exitOnSignals } from "../../programs/process/terminal.ts";
import { progressLine, reportLines } from "../../programs/report/report.ts";
import { kindArgument, wholeNumber } from "../common/arguments.ts";
import { addRuleOptions, flagsFor, rulesFromFlags } from "../common/rule-options.ts";
import { print, shellWords } from "../common/terminal.ts";

interface Flags {
  json?: boolean;
  exact?: boolean;
  timeout: number;
}

/** Gives each failure's command, and keeps its map in a folder that outlives this process. */
function repeater(kind: Kind, command: readonly string[]): (failure: Failure) => string {
  let folder: string | undefined;
  let count = 0;
  return ({ map, shots, rules, inputs, playable }) => {
    folder ??= makeFolder();
    const path = join(folder, map === null ? "missing.txt" : `${++count}.txt`);
    if (map !== null) writeFileSync(path, map);
    if (!playable) return `${shellWords([...command, ...checksOf(kind).launch(path, shots).args])}; echo $?`;
    const flags = [
      ...(shots === undefined ? [] : ["--shots", `${shots}`]),
      ...flagsFor(unusualRules(kind, rules)),
    ];
    const run = shellWords(["crowsnest", "run", kind, path, ...flags, "--", ...command]);
    return inputs.length > 0 ? `printf '%s\\n' ${shellWords(inputs)} | ${run}` : run;
  };
}

async function test(kind: Kind, command: string[], flags: Flags): Promise<void> {
  const fixed = rulesFromFlags(kind, flags);
  exitOnSignals();
  const examination = new Examination(kind, command, {
    rules: fixed,
    exact: flags.exact,
    timeoutMs: flags.timeout * 1000,
  });
  const checks: Check[] = [];
  if (!flags.json) print([`Testing ${FACTS[kind].title}: ${shellWords(command)}`, ""]);
  for await (const check of examination.checks()) {
    checks.push(check);
    if (!flags.json) print(progressLine(check));
  }
  const { rules, knowsRules } = examination;
  const hasRules = settingsOf(kind).length > 0;
  const passed = checks.every(({ result }) => result !== "failed");
  process.exitCode = passed ? 0 : 1;
  if (flags.json) {
    print([JSON.stringify({ passed, rules: hasRules ? rules : null, checks: checks.map(toJson) }, null, 2)]);
    return;
  }
  const reading = [
    `House rules: ${ruleWords(kind, rules).join("; ")}.`,
    `As flags: ${flagsFor(rules).join(" ")}`,
  ];
  print(reportLines(checks, hasRules && knowsRules ? reading : [], repeater(kind, command)));
}

export function addTest(program: Command): void {
  const kinds = kindsWith("program");
  const command = program
    .command("test")
    .description("check your own program against each rule of its assignment")
    .usage("<kind> [options] -- <command...>")
    .addArgument(kindArgument(kinds))
    .argument("<command...>", "what starts the program, such as: java Main")
    .option("--json", "print the results as JSON")
    .option("--exact", "fail other wording than the assignment's")
    .option(
      "--timeout <seconds>",
      "how long the program may take over one answer",
      wholeNumber(1, 600),
      USUAL_TIMEOUT_MS / 1000,
    );
  addRuleOptions(command, kinds)
    .addHelpText("after", "\nA house rule that no flag gives is found out from the program's games.")
    .action(test);
}
