import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "commander";
import { messageOf } from "../../../shared/base/words.ts";
import type { Kind } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import { flagsFor, unusualRules } from "../../../shared/house-rules.ts";
import { UserError } from "../../base/errors.ts";
import { kindsWith } from "../../games/index.ts";
import { checkMapName } from "../../programs/judge/check-maps.ts";
import { ruleWords } from "../../programs/judge/readings.ts";
import { forGradescope, resultOf, type Verdict } from "../../programs/report/json.ts";
import { labReportOf } from "../../programs/report/lab-report.ts";
import { Report, transcriptLines } from "../../programs/report/report.ts";
import type { Failed } from "../../programs/report/score.ts";
import { unstyled, wrap } from "../../programs/report/text.ts";
import { kindArgument, webAddress } from "../common/arguments.ts";
import { styled } from "../common/lettering.ts";
import { print, printable, shellWords } from "../common/terminal.ts";
import { examine, unjudged } from "../test/examine.ts";
import { addExamOptions, type ExamFlags, examOptionsOf } from "../test/options.ts";
import { sendToLab } from "../test/send.ts";

interface Flags extends ExamFlags {
  json?: boolean;
  transcript?: boolean;
  gradescope?: string;
  send?: string;
}

/** The command that plays a failure's game again, beside the machine's in a browser. */
function runCommand(
  kind: Kind,
  { failure }: Failed,
  words: readonly string[],
  before: readonly string[],
): string[] {
  const { rows, shots, rules, inputs } = failure;
  const map = checkMapName(kind, rows);
  if (!map) return [];
  const flags = [
    ...(shots === undefined ? [] : ["--shots", `${shots}`]),
    ...flagsFor(unusualRules(kind, rules)),
    ...before.flatMap((line) => ["--before", line]),
    ...inputs.flatMap((input) => ["--type", input]),
  ];
  return ["To watch it in a browser:", shellWords(["crowsnest", "run", kind, map, ...flags, "--", ...words])];
}

function writeGradescope(path: string, verdict: Verdict): void {
  const output = [...(verdict.error ? [verdict.error, ""] : []), ...new Report(unstyled).summary(verdict)];
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify(forGradescope(resultOf(verdict), output.join("\n")), null, 2)}\n`);
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${messageOf(error)}`, 2);
  }
}

function rulesLines({ kind, rules }: Verdict): string[] {
  if (!rules) return [];
  const lines = [
    `House rules: ${ruleWords(kind, rules).join("; ")}.`,
    `As flags: ${flagsFor(rules).join(" ")}`,
  ];
  return [...lines.flatMap((line) => wrap(line, 80)), ""];
}

async function test(kind: Kind, words: string[], flags: Flags, command: Command): Promise<void> {
  const options = { ...examOptionsOf(kind, flags), timeoutMs: flags.timeout * 1000 };
  const report = new Report(styled);
  const say = flags.json ? (): void => {} : print;
  say([`Testing ${FACTS[kind].title}: ${shellWords(words)}`, ""]);
  const verdict = await examine(kind, words, options, (check) => say(report.progress(check))).catch(
    (error) => {
      if (flags.gradescope) writeGradescope(flags.gradescope, unjudged(kind, options, messageOf(error)));
      throw error;
    },
  );
  const result = resultOf(verdict);
  process.exitCode = result.passed ? 0 : 1;

  // check.mjs is this command alone, with no `run` beside it.
  const repeat = (check: Failed): string[] =>
    flags.transcript
      ? transcriptLines(check)
      : [
          "To see the map's file and all that was printed, add --transcript.",
          ...(command.parent ? runCommand(kind, check, words, flags.before ?? []) : []),
        ];
  if (flags.json) print([JSON.stringify(result, null, 2)]);
  say([
    ...report.details(verdict, repeat),
    "",
    ...(verdict.knowsRules ? rulesLines(verdict) : []),
    ...report.summary(verdict),
  ]);
  if (flags.gradescope) writeGradescope(flags.gradescope, verdict);
  if (!flags.send) return;
  const sent = printable(await sendToLab(flags.send, labReportOf(verdict)));
  if (flags.json) console.error(sent);
  else print([sent]);
}

export function addTest(program: Command): void {
  const command = program
    .command("test")
    .description("check your own program against each rule of its assignment")
    .usage("<kind> [options] <source files, or -- and a command>")
    .addArgument(kindArgument(kindsWith("program")))
    .argument(
      "<program...>",
      "your .java, .c, .cpp or .py files; or what starts the program, such as: -- java Main",
    );
  addExamOptions(command)
    .option("--transcript", "show each failure's map file, and all that the program printed")
    .option("--json", "print the results as JSON")
    .option("--gradescope <file>", "also write the results as Gradescope's results.json")
    .option("--send <url>", "also send the results to a lab", webAddress)
    .addHelpText("after", "\nA house rule that no flag gives is found out from the program's games.")
    .action(test);
}
