import * as z from "zod/mini";
import { CODE_ROOM, LANGUAGES, widthOf } from "../../shared/code.ts";
import type { Code } from "../../shared/lesson.ts";
import { Joined, oneOf, Text } from "./fields.ts";

// The values of a step's `code`, `language` and `highlight`, and whether code fits on a projector.

const TAB = 4;

function withoutTabs(line: string): string {
  return line.split("\t").reduce((left, right) => left + " ".repeat(TAB - (left.length % TAB)) + right);
}

/** Blank lines above and below, and spaces at the ends of lines, would only take room. */
function tidy(typed: string): string {
  const lines = typed.split(/\r\n?|\n/).map((line) => withoutTabs(line.trimEnd()));
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1).join("\n");
}

/** Null for `none`. */
export const CodeText = z.pipe(
  Text.check(
    z.regex(/\S/, "there is no code here. Write code: | and indent the lines below it further than code"),
  ),
  z.transform((typed) => (typed === "none" ? null : tidy(typed))),
);

const OTHER_NAMES = new Map([
  ["c++", "cpp"],
  ["py", "python"],
]);
export const Language = z.pipe(
  z.transform((typed): unknown => {
    const name = String(typed).toLowerCase();
    return OTHER_NAMES.get(name) ?? name;
  }),
  oneOf(LANGUAGES),
);

/** The numbers in `2, 4-6`, or null if it is not such a list. */
function linesIn(typed: string): number[] | null {
  if (typed === "none") return [];
  const lines = new Set<number>();
  for (const part of typed.replace(/ ?[-–] ?/g, "-").split(/[ ,]+/)) {
    const [, from, to = from] = /^([1-9]\d?)(?:-(\d\d?))?$/.exec(part) ?? [];
    if (!(Number(from) <= Number(to))) return null;
    for (let line = Number(from); line <= Number(to); line++) lines.add(line);
  }
  return [...lines].sort((a, b) => a - b);
}

const LINES = "expected line numbers from 1, as in 2 or 2, 4-6";
export const Highlight = z.pipe(
  z.pipe(z.pipe(Joined, z.string(LINES)), z.transform(linesIn)),
  z.array(z.number(), LINES),
);

/** Why the back row could not read this code, or undefined if it could. */
export function whyUnreadable({ text, beside }: Code, withQuestion: boolean): string | undefined {
  const widths = text.split("\n").map(widthOf);
  const { alone, shared, crowded } = CODE_ROOM;
  const widest = widths.findIndex((width) => width > alone.columns);
  const tooLong = "the code is too long to read from the back row";
  if (widest >= 0)
    return `${tooLong}. Its line ${widest + 1} has ${widths[widest]} characters, and the limit is ${alone.columns}.`;
  if (widths.length > alone.rows)
    return `${tooLong}. It has ${widths.length} lines, and the limit is ${alone.rows}. Show it in two steps.`;
  const others = [...(beside ? ["a pane"] : []), ...(withQuestion ? ["a question"] : [])];
  const { columns, rows } = [alone, shared, crowded][others.length] ?? crowded;
  const needed = widths.reduce((sum, width) => sum + Math.max(1, Math.ceil(width / columns)), 0);
  if (needed <= rows) return undefined;
  return `${tooLong} beside ${others.join(" and ")}. There is room for ${rows} lines of ${columns} characters, and it needs ${needed}.`;
}
