// The terminal's report, for someone in their first term of programming.

import { plural } from "../../../shared/base/words.ts";
import type { Check, Failure } from "../judge/results.ts";
import { sideBySide } from "./side-by-side.ts";
import { unstyled as styled, wrap } from "./text.ts";

const WIDTH = 80;
const LABEL_WIDTH = 16;

function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map(
    (line, index) => `  ${styled("bold", (index === 0 ? label : "").padEnd(LABEL_WIDTH))}${line}`,
  );
}

const paragraph = (text: string): string[] => wrap(text, WIDTH - LABEL_WIDTH - 2);

const MARKS = {
  passed: ["green", "ok"],
  warning: ["yellow", "warning"],
  failed: ["red", "FAILED"],
} as const;

export function progressLine({ name, result }: Check): string[] {
  if (result === "skipped") return [];
  const [colour, word] = MARKS[result];
  return [`  ${styled(colour, word.padEnd(8))} ${name}`];
}

function inputLines({ inputs, shots }: Failure): string[] {
  const limit = shots === undefined ? "" : `, with a limit of ${plural(shots, "shot")}`;
  if (inputs.length === 0) return [];
  const typed = inputs.map((input) => `"${input}"`.replaceAll(" ", "\u00b7")).join(", then ");
  return labelled(
    "Typed",
    paragraph(typed + limit).map((line) => line.replaceAll("\u00b7", " ")),
  );
}

function failureLines(name: string, failure: Failure, waiting: string[], repeat: string): string[] {
  const { rule, saw, mistake, boards, tail, list = [], playable, map } = failure;
  const others =
    waiting.length > 4 ? plural(waiting.length, "more check") : waiting.map((each) => `"${each}"`).join(", ");
  return [
    "",
    styled(["bold", "red"], `FAILED: ${name}`),
    "",
    ...labelled("The rule", paragraph(rule)),
    ...inputLines(failure),
    ...labelled("The map file", playable || !map ? [] : map.trimEnd().split("\n")),
    ...labelled("What happened", [...paragraph(saw), ...list]),
    ...(boards
      ? ["", ...sideBySide(boards, (text) => styled("inverse", text)).map((line) => `  ${line}`.trimEnd())]
      : []),
    ...(tail?.length
      ? ["", `  ${styled("bold", "The end of what it printed")}`, ...tail.map((line) => `  | ${line}`)]
      : []),
    "",
    ...(mistake
      ? labelled(
          "Likely cause",
          paragraph(`${mistake.name[0]?.toUpperCase()}${mistake.name.slice(1)}. ${mistake.advice}`),
        )
      : []),
    ...(others ? labelled("Not judged yet", paragraph(others)) : []),
    `  ${styled("bold", playable ? "To watch it again in a browser" : "To see it again")}`,
    `    ${repeat}`,
  ].filter((line, index, lines) => line !== "" || lines[index - 1] !== "");
}

function warningLines(check: Check): string[] {
  if (check.result !== "warning") return [];
  const lines = [...wrap(check.message, WIDTH - 2), ...(check.list ?? []).map((line) => `  ${line}`)];
  return ["", styled(["bold", "yellow"], `Warning: ${check.name}`), ...lines.map((line) => `  ${line}`)];
}

function summary(checks: readonly Check[]): string {
  const count = (result: Check["result"]): number => checks.filter((check) => check.result === result).length;
  const parts = [
    count("failed") > 0 && `${count("failed")} failed`,
    `${count("passed")} passed`,
    count("warning") > 0 && plural(count("warning"), "warning"),
    count("skipped") > 0 && `${count("skipped")} not judged yet`,
  ].filter(Boolean);
  const [colour, advice] =
    count("failed") > 0
      ? (["red", "Fix the first failure, then test again."] as const)
      : (["green", "Nothing failed."] as const);
  return `${styled(["bold", colour], `${parts.join(", ")}.`)} ${advice}`;
}

/** What follows the progress lines. Failures come last, where the terminal leaves them in sight. */
export function reportLines(
  checks: readonly Check[],
  reading: string[],
  repeat: (failure: Failure) => string,
): string[] {
  const waitingOn = (name: string): string[] =>
    checks.flatMap((check) => (check.result === "skipped" && check.because === name ? [check.name] : []));
  return [
    ...checks.flatMap(warningLines),
    ...checks.flatMap((check) =>
      check.result === "failed"
        ? failureLines(check.name, check.failure, waitingOn(check.name), repeat(check.failure))
        : [],
    ),
    "",
    ...reading.flatMap((line) => wrap(line, WIDTH)),
    summary(checks),
  ];
}
