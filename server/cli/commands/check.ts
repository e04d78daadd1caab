import type { Command } from "commander";
import { causeOf } from "../../../shared/base/map-text.ts";
import type { Kind } from "../../../shared/game.ts";
import type { Problem } from "../../../shared/workshop.ts";
import { checkMap } from "../../games/check.ts";
import { splitLines } from "../../map-file/lines.ts";
import type { ReadOptions } from "../../map-file/read.ts";
import { kindArgument, shotsOption } from "../common/arguments.ts";
import { noSuchMap, readMapArgument } from "../common/map-argument.ts";
import { addRuleOptions, rulesFromFlags } from "../common/rule-options.ts";
import { print, printable } from "../common/terminal.ts";

interface Checked {
  file: string;
  problems: Problem[];
  lines: string[];
}

/** How much of a long line is shown. */
const EXCERPT = 72;
/** Characters that take two of a terminal's columns. */
const WIDE = /[\p{Emoji_Presentation}\u2e80-\ud7a3\uff01-\uff60]/u;

async function checkFile(kind: Kind, file: string, options: ReadOptions): Promise<Checked> {
  const bytes = await readMapArgument(kind, file);
  if (!bytes) {
    return {
      file,
      problems: [{ severity: "error", code: "not_found", message: noSuchMap(file) }],
      lines: [],
    };
  }
  const { check, text } = checkMap(kind, bytes, options);
  return { file, problems: check.problems, lines: splitLines(text ?? "") };
}

function excerpt(characters: string[], line: number, column: number | undefined): string[] {
  const from = (column ?? 0) > EXCERPT ? (column ?? 0) - EXCERPT / 2 : 0;
  const shown = characters.slice(from, from + EXCERPT).map((each) => (each === "\t" ? " " : each));
  const [before, after] = [from > 0 ? "…" : "", characters.length > from + EXCERPT ? "…" : ""];
  const gutter = String(line).padStart(5);
  const quoted = `${gutter} | ${before}${shown.join("")}${after}`;
  if (column === undefined) return [quoted];
  const indent = [...before, ...shown.slice(0, column - 1 - from)].map((each) =>
    WIDE.test(each) ? "  " : " ",
  );
  return [quoted, `${" ".repeat(gutter.length)} | ${indent.join("")}^`];
}

function describe({ file, problems, lines }: Checked): string[] {
  if (problems.length === 0) return [`${file}: ok`];
  // One long line can have a thousand problems.
  const spelled = new Map<number, string[]>();
  return problems.flatMap(({ severity, code, message, line, column }) => {
    const place = line === undefined ? file : `${file}:${line}:${column ?? 1}`;
    const heading = `${place}: ${severity}: ${causeOf(message)} [${code}]`;
    if (line === undefined) return [heading];
    const characters = spelled.get(line) ?? [...(lines[line - 1] ?? "")];
    spelled.set(line, characters);
    return [heading, ...excerpt(characters, line, column)];
  });
}

export function addCheck(program: Command): void {
  addRuleOptions(program.command("check"))
    .description("list every error and warning of map files")
    .addArgument(kindArgument())
    .argument("<map...>", "map files, or names of maps in the library")
    .addOption(shotsOption("the shot limit to check against"))
    .option("--strict", "make each departure from the assignment's exact format an error")
    .option("--json", "print the problems as JSON")
    .action(async (kind: Kind, files: string[], { json, ...options }: ReadOptions & { json?: boolean }) => {
      const rules = rulesFromFlags(kind, options);
      const checked: Checked[] = [];
      for (const file of files) checked.push(await checkFile(kind, file, { ...options, rules }));
      const all = checked.flatMap(({ file, problems }) => problems.map((problem) => ({ file, ...problem })));
      print(json ? [JSON.stringify(all)] : checked.flatMap(describe).map(printable));
      if (all.some(({ severity }) => severity === "error")) process.exitCode = 1;
    });
}
