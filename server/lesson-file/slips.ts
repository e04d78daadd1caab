import { type Document, isPair, isScalar, isSeq, type Scalar, visit, type YAMLError } from "yaml";
import { KEYS } from "./format.ts";

// What people type that YAML refuses in words of its own, or silently reads as something else.

export interface Slip {
  offset: number;
  message: string;
}

export const QUOTE_IT = "Put the whole text in 'single quotes'.";
export const SPACE_AFTER_COLON = "Put a space after the colon.";
const CUT_SHORT = `# begins a comment, so the rest of this line would be lost. ${QUOTE_IT} If it is a comment, put it on a line of its own.`;
const CURLY =
  "These are a word processor's curly quotes, which a lesson does not take for quotes. Type 'straight quotes' in their place.";
const BULLET = "Each item of a list begins with a plain dash and a space. Type - in place of this character.";

const BULLETS = "•◦▪▫■‣⁃·∙●○–—−‐‑\uf0b7";
const KEY = `(?:${KEYS.join("|")})`;
const CURLY_QUOTES = "‘’‚‛“”„«»‹›´";

/** Each matches at its slip, in text whose quoted values and blocks have been masked. */
const IN_LINES: [RegExp, string][] = [
  [new RegExp(`^( *)(?:[${BULLETS}*+]|\\d+[.)])[ \\t]*${KEY}:`, "gm"), BULLET],
  [new RegExp(`^( *)-${KEY}:`, "gm"), "Put a space after the dash."],
  [new RegExp(`^( *(?:- +)?${KEY}):\\S`, "gm"), SPACE_AFTER_COLON],
  [new RegExp(`^( *(?:- +)?${KEY})：`, "gm"), "This is a full-width colon. Type : and a space."],
  [
    /^( *)#(?:include *[<"]|define [A-Z_]|ifn?def |pragma |endif$)/gm,
    "# begins a comment, so this line would be lost. Write code: | and indent the lines below it further than code.",
  ],
];

const OUT_OF_LINE =
  "This line is not indented like the others beside it, or a bracket above it is not closed.";
const NO_KEY =
  "This line has no key. Begin it with one, as in say: Hello, or indent it further if it continues the value above.";
const PUNCTUATION = `A bracket is not closed here, or punctuation in some text is being taken for the lesson's own. ${QUOTE_IT}`;

/** The parser's words are for people who know YAML. */
const PLAINER: Partial<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: `A colon and a space begin a new key, so this text has one too many, or the next line is indented too far. ${QUOTE_IT}`,
  BAD_SCALAR_START: `Text cannot begin with this character. ${QUOTE_IT}`,
  RESOURCE_EXHAUSTION: "This is nested more deeply than any lesson.",
  TAB_AS_INDENT: "This line is indented with a tab. Use spaces.",
  MULTIPLE_DOCS: "A file holds one lesson, and --- begins a second.",
  BAD_INDENT: OUT_OF_LINE,
  BAD_DQ_ESCAPE: `Between double quotes, a backslash is not read as itself. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: NO_KEY,
};

function quotedAndBlocks(document: Document): Scalar.Parsed[] {
  const found: Scalar.Parsed[] = [];
  visit(document, { Scalar: (_, node) => void (node.type !== "PLAIN" && found.push(node as Scalar.Parsed)) });
  return found;
}

function slipsInLines(text: string, values: Scalar.Parsed[]): Slip[] {
  let [masked, from] = ["", 0];
  for (const { range } of values) {
    masked += text.slice(from, range[0]) + text.slice(range[0], range[1]).replace(/[^\n]/g, "x");
    from = range[1];
  }
  masked += text.slice(from);
  return IN_LINES.flatMap(([pattern, message]) =>
    Array.from(masked.matchAll(pattern), ({ index, 1: before = "" }) => ({
      offset: index + before.length,
      message,
    })),
  );
}

/** The parser notices a quote that is left open only where it gives up, which may be many lines below. */
function openQuote(
  text: string,
  values: Scalar.Parsed[],
  { pos: [at], message }: YAMLError,
): Slip | undefined {
  const last = values.findLast(({ type, range }) => type?.startsWith("QUOTE") && range[0] < at);
  if (!last || at < last.range[1] || text.slice(last.range[1], at).trim()) return undefined;
  const [offset, end] = last.range;
  const typed = text.slice(offset, end);
  if (message.startsWith("Missing closing") || (typed.includes("\n") && text[end] !== "\n")) {
    const curly = /[’”] *$/.test(typed.split("\n", 1)[0] ?? "") ? " A curly quote does not close it." : "";
    return { offset, message: `This quote is never closed. End the text with ${typed[0]}.${curly}` };
  }
  if (text.slice(end, at).includes("\n")) return undefined;
  const apostrophe = typed[0] === "'" && /\p{L}/u.test(text[end] ?? "");
  return apostrophe
    ? { offset: end - 1, message: "This apostrophe closes the quote. Type it twice, as in 'It''s a hit'." }
    : { offset: at, message: `There is more text after the closing quote. ${QUOTE_IT}` };
}

function explain(text: string, { code, message, pos: [offset] }: YAMLError): Slip {
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  const line = text.slice(start, start + 1000).split("\n", 1)[0] ?? "";
  const curly = new RegExp(`(?<=[:,[] ?)[${CURLY_QUOTES}]`).exec(line);
  if (curly && code !== "TAB_AS_INDENT") return { offset: start + curly.index, message: CURLY };
  if (/^ *rules: +\w+:/.test(line))
    return { offset, message: "House rules go between braces, as in rules: { sharkAtIce: dies }." };
  if (message.startsWith("Implicit map keys")) return { offset, message: NO_KEY };
  if (offset === start && line[0] === " " && code !== "TAB_AS_INDENT")
    return { offset, message: OUT_OF_LINE };
  return { offset, message: PLAINER[code] ?? PUNCTUATION };
}

/** What stops the file from being read as a list of steps. Errors after the parser's first are mostly its echoes. */
export function slipsInLayout(text: string, document: Document): Slip[] {
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") return [explain(text, error)];
  const values = quotedAndBlocks(document);
  const inLines = slipsInLines(text, values);
  if (!error || inLines.length > 0) return inLines;
  return [openQuote(text, values, error) ?? explain(text, error)];
}

/** Keys whose values are words for people to read, in which any punctuation may be meant. */
const PROSE = ["title", "section", "say", "reveal", "note", "choose", "options", "answer"];
/** Keys whose values keep their line breaks. */
const LINES = ["code", "map", "error"];

/** A sentence that stops at one of the first words, or goes on with one of the second, is about the # itself. */
const BEFORE_A_SIGN =
  /(?:^|,|\b(?:an?|the|this|each|every|no|of|with|by|as|for|to|is|are|and|or|uses?|types?|prints?|press))$/i;
const AFTER_A_SIGN =
  /^# (?:\d|(?:of|for|is|and|or|as|signs?|symbols?|characters?|key|means|marks|stands|begins|starts|include|define)\b)/;

/** Whether what follows a value that has no quotes was meant as part of it, and not as a comment. */
function cutsShort(key: string, typed: string, gap: string, comment: string): boolean {
  if (key === "code" || typed === "") return true;
  if (!PROSE.includes(key)) return gap.length < 2 && /^#\d/.test(comment);
  if (/^#(?:include|define)\b/.test(comment)) return true;
  return (
    gap.length < 2 && (/^#\S|^#$/.test(comment) || BEFORE_A_SIGN.test(typed) || AFTER_A_SIGN.test(comment))
  );
}

/** Why an option between [ and ] looks like half of one, cut at a comma. */
function halfAnOption(typed: string, after: string): string | undefined {
  if (after[0] !== ",") return undefined;
  if (/^[‘“][^’”]*$/.test(typed)) return CURLY;
  const cut = /\([^()]*$/.test(typed.slice(-200)) || (/\d$/.test(typed) && /^,\d{3}\b/.test(after));
  return cut && typed !== "("
    ? "This comma would cut the option in two. Put each option in 'single quotes'."
    : undefined;
}

/** Why a value would not be read as it was meant. `parents` are its ancestors, the nearest last. */
export function slipInValue(text: string, node: Scalar, parents: readonly unknown[]): Slip | undefined {
  const pair = parents.findLast(isPair);
  if (!pair || pair.key === node || !isScalar(pair.key) || !node.range) return undefined;
  const key = String(pair.key.value);
  const [start, end] = node.range;
  const typed = text.slice(start, end);
  const at = (offset: number, message: string): Slip => ({ offset, message });

  const keepsLines = `The lines of this ${key} would be run together. Write ${key}: | and indent them below it.`;
  if (node.type === "BLOCK_FOLDED" && LINES.includes(key) && /\S\n *\S/.test(typed.replace(/.*/, "")))
    return at(start, keepsLines);
  if (node.type === "QUOTE_DOUBLE" && ["choose", "options"].includes(key) && /(?:^"|[ '])\\[nt0]/.test(typed))
    return at(start, `Between double quotes, a backslash and its letter are not shown. ${QUOTE_IT}`);
  if (node.type !== "PLAIN") return undefined;

  const after = text.slice(end, end + 200);
  const [, gap = "", comment] = /^([ \t]*)(#.*)/.exec(after) ?? [];
  if (comment && cutsShort(key, typed, gap, comment.trimEnd()))
    return /^[‘“][^’”]*$/.test(typed)
      ? at(start, `${CURLY} Without them, # begins a comment.`)
      : at(end, CUT_SHORT);
  if (key === "options" && BULLETS.includes(typed[0] ?? "-") && pair.value === node) return at(start, BULLET);
  const list = parents.at(-1);
  const half = key === "options" && isSeq(list) && list.flow && halfAnOption(typed, after);
  if (half) return at(half === CURLY ? start : end, half);
  if (PROSE.includes(key) || !KEYS.includes(key)) return undefined;

  const wrap = /\n\s*/.exec(typed);
  if (wrap && LINES.includes(key)) return at(start, keepsLines);
  if (wrap && !(parents.at(-2) as { flow?: boolean }).flow)
    return at(
      start + wrap.index + wrap[0].length,
      `This line would be read as more of the ${key} above it. Line it up with ${key}, and begin it with a key and a colon.`,
    );
  if (new RegExp(`^[${CURLY_QUOTES}]|[${CURLY_QUOTES}]$`).test(typed)) return at(start, CURLY);
  const dash = key === "highlight" || key === "code" ? null : /(?<!\S)[–—−‐‑](?=\d)/.exec(typed);
  if (dash) return at(start + dash.index, "This is a word processor's dash. Type - for a minus sign.");
  const hidden = /\p{Cf}/u.exec(typed);
  return hidden
    ? at(start + hidden.index, "There is an invisible character here. Type the value again.")
    : undefined;
}
