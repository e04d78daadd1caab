// The report in words, for someone in their first term of programming.

import { capitalised, plural } from "../../../shared/base/words.ts";
import type { Check, Failure } from "../judge/results.ts";
import type { Verdict } from "./json.ts";
import { causesIn, type Failed, scoreByPart, scoreOf } from "./score.ts";
import { sideBySide } from "./side-by-side.ts";
import { type Styled, wrap } from "./text.ts";

const WIDTH = 80;
const LABEL_WIDTH = 16;
const MOST_NAMED = 4;

const MARKS = {
  passed: ["green", "ok"],
  warning: ["yellow", "warning"],
  failed: ["red", "FAILED"],
} as const;

const paragraph = (text: string): string[] => wrap(text, WIDTH - LABEL_WIDTH - 2);

function namesOf(checks: readonly Check[]): string {
  return checks.length > MOST_NAMED
    ? plural(checks.length, "more check")
    : checks.map(({ name }) => `"${name}"`).join(", ");
}

function typedText({ inputs, shots }: Failure): string[] {
  if (inputs.length === 0) return [];
  const limit = shots === undefined ? "" : `, with a limit of ${plural(shots, "shot")}`;
  // An entry is not broken across two lines.
  const typed = inputs.map((input) => `"${input}"`.replaceAll(" ", "\u00b7")).join(", then ");
  return paragraph(typed + limit).map((line) => line.replaceAll("\u00b7", " "));
}

/** The map's file and the whole of the program's output, up to the fault. */
export function transcriptLines({ failure: { map, printed, inputs } }: Failed): string[] {
  const barred = (text: string): string[] =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => `  | ${line}`.trimEnd());
  return [
    "The map file:",
    ...(map === null ? ["  There is none: the program is given a name that no file has."] : barred(map)),
    "",
    "What the program printed, and what was typed:",
    ...printed.flatMap((text, index) => [
      ...barred(text),
      ...(index < inputs.length ? [`  > ${inputs[index]}`] : []),
    ]),
  ];
}

export class Report {
  readonly #styled: Styled;

  constructor(styled: Styled) {
    this.#styled = styled;
  }

  progress({ name, result }: Check): string[] {
    if (result === "skipped") return [];
    const [colour, word] = MARKS[result];
    return [`  ${this.#styled(colour, word.padEnd(8))} ${name}`];
  }

  /** What follows the progress lines. `repeat` says how to see a failure again. */
  details({ checks, error }: Verdict, repeat: (check: Failed) => string[]): string[] {
    const warnings = checks.flatMap((check) => (check.result === "warning" ? check : []));
    const firsts = warnings.filter(
      (check) => check.list || warnings.find(({ message }) => message === check.message) === check,
    );
    return [
      ...(error?.split("\n") ?? []),
      ...firsts.flatMap(({ name, message, list = [] }) => {
        const alike = warnings.filter(
          (other) => !other.list && other.message === message && other.name !== name,
        );
        const also = alike.length > 0 ? ` So too in ${namesOf(alike)}.` : "";
        const lines = [...wrap(message + also, WIDTH - 2), ...list.map((line) => `  ${line}`)];
        return [
          "",
          this.#styled(["bold", "yellow"], `Warning: ${name}`),
          ...lines.map((line) => `  ${line}`),
        ];
      }),
      // The one to mend first comes last, where the terminal leaves it in sight.
      ...causesIn(checks)
        .toReversed()
        .flatMap((check) => this.#failure(check, checks, repeat(check))),
    ];
  }

  /** The score by part, and the one thing to mend first. */
  summary({ kind, checks, error }: Verdict): string[] {
    const styled = this.#styled;
    const parts = scoreByPart(kind, checks).map((part) => ({
      ...part,
      title: `Part ${part.part}: ${part.title}`,
    }));
    const rows = [...parts, { title: "Score", ...scoreOf(checks) }];
    const width = Math.max(...rows.map(({ title }) => title.length));
    const table = rows.map(
      ({ title, points, of }) => `${title.padEnd(width)}  ${`${points}`.padStart(3)} of ${of}`,
    );
    const [first] = causesIn(checks);
    const { name, advice } = first?.failure.mistake ?? {};
    const mend = error
      ? "Mend first: the program must compile and start. The reason is above."
      : first && `Mend first: "${first.name}", ${name}. ${advice || first.failure.saw}`;
    return [
      ...table.with(-1, styled("bold", table.at(-1) ?? "")),
      "",
      ...(mend
        ? wrap(mend, WIDTH).map((line) => styled(["bold", "red"], line))
        : [styled(["bold", "green"], "Nothing failed.")]),
    ];
  }

  #labelled(label: string, lines: readonly string[]): string[] {
    return lines.map(
      (line, index) => `  ${this.#styled("bold", (index === 0 ? label : "").padEnd(LABEL_WIDTH))}${line}`,
    );
  }

  #failure({ name, failure }: Failed, checks: readonly Check[], repeat: string[]): string[] {
    const styled = this.#styled;
    const { rule, saw, mistake, boards, tail, list = [], rows, map } = failure;
    const same = checks.filter((check) => check.result === "failed" && check.sameAs === name);
    const waiting = checks.filter((check) => check.result === "skipped" && check.because === name);
    return [
      "",
      styled(["bold", "red"], `FAILED: ${name}`),
      "",
      ...this.#labelled("The rule", paragraph(rule)),
      ...this.#labelled("Typed", typedText(failure)),
      ...this.#labelled("The map file", rows || !map ? [] : map.trimEnd().split("\n")),
      ...this.#labelled("What happened", [...paragraph(saw), ...list]),
      ...(boards
        ? ["", ...sideBySide(boards, (text) => styled("inverse", text)).map((line) => `  ${line}`.trimEnd())]
        : []),
      ...(tail?.length
        ? ["", `  ${styled("bold", "The end of what it printed")}`, ...tail.map((line) => `  | ${line}`)]
        : []),
      "",
      ...this.#labelled(
        "Likely cause",
        paragraph(mistake.advice && `${capitalised(mistake.name)}. ${mistake.advice}`),
      ),
      ...this.#labelled("Also fails", paragraph(namesOf(same))),
      ...this.#labelled("Not judged yet", paragraph(namesOf(waiting))),
      "",
      ...repeat.map((line) => `  ${line}`.trimEnd()),
    ].filter((line, index, lines) => line !== "" || lines[index - 1] !== "");
  }
}
