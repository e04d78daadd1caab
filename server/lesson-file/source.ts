import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { MAX_LESSON_BYTES } from "../../shared/class-limits.ts";
import type { LessonMistake } from "../../shared/lesson.ts";
import { QUOTE_IT, slipInValue, slipsInLayout } from "./slips.ts";

export type Place = Omit<LessonMistake, "message">;
export type Path = readonly PropertyKey[];

const NO_MARKS = `A lesson cannot use tags (!name) or anchors (&name). If this is text: ${QUOTE_IT}`;
const MOST_MISTAKES = 200;

/** What is wrong with text before it is parsed. */
const UNREADABLE: [RegExp, string][] = [
  [/^(?:PK\p{Cc}{2}|%PDF-)/u, "The file is a Word document or a PDF. Save it as plain text."],
  [/\0|\ufffd/, "The file is not UTF-8 text. Save it as plain text, with the encoding UTF-8."],
  [/^```/m, "This line is a Markdown fence, not part of the lesson. Delete it, and the one that closes it."],
  [/^\s*\{\\rtf/, "The file is rich text (RTF). Save it as plain text."],
];

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

/** A lesson's file as YAML in which every value is text, and the mistakes found in it so far. */
export class LessonSource {
  /** Undefined if the file cannot be read as YAML. */
  readonly value: unknown;
  readonly mistakes: LessonMistake[] = [];
  readonly #lines = new LineCounter();
  readonly #text: string;
  readonly #misread = new Set<unknown>();
  #document: Document | undefined;

  constructor(file: string) {
    const tooLarge = Buffer.byteLength(file) > MAX_LESSON_BYTES;
    // Text pasted from a web page is indented with no-break spaces.
    this.#text = tooLarge
      ? ""
      : file
          .replace(/^\ufeff/, "")
          .replace(/\cZ\s*$/, "")
          .replace(/\r\n?/g, "\n")
          .replaceAll("\u00a0", " ");
    this.#lines.addNewLine(0);
    for (const { index } of this.#text.matchAll(/\n/g)) this.#lines.addNewLine(index + 1);
    if (tooLarge) this.#blameAt(0, `A lesson is limited to ${MAX_LESSON_BYTES / 1024} KiB.`);
    else this.value = this.#parse();
  }

  blame(path: Path, message: string, part: "key" | "value" = "value"): void {
    this.#blameAt(this.#offsetOf(path, part), message);
  }

  /** Whether something in this part of the file has been blamed for being read otherwise than it was meant. */
  isMisread(path: Path): boolean {
    return this.#misread.has(this.#document?.getIn(path, true));
  }

  placeOf(path: Path): Place {
    return this.#placeAt(this.#offsetOf(path, "value"));
  }

  /** The offset of a value or its key. If the file has neither, it is the offset of whatever should hold the value. */
  #offsetOf(path: Path, part: "key" | "value"): number {
    let node: unknown = this.#document?.contents;
    for (const [depth, name] of path.entries()) {
      const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && key.value === name);
      const wantsKey = part === "key" && depth === path.length - 1;
      const inner = pair ? (!wantsKey && pair.value) || pair.key : isSeq(node) && node.items[Number(name)];
      if (!inner) break;
      node = inner;
    }
    return startOf(node);
  }

  #placeAt(offset: number): Place {
    const { line, col } = this.#lines.linePos(offset);
    return { line, column: col };
  }

  #blameAt(offset: number, message: string): void {
    if (this.mistakes.length < MOST_MISTAKES) this.mistakes.push({ ...this.#placeAt(offset), message });
  }

  #parse(): unknown {
    for (const [pattern, message] of UNREADABLE) {
      const found = pattern.exec(this.#text);
      if (found) return this.#blameAt(found.index, message);
    }
    // The parser's own check for repeated keys takes time by their square.
    const document = parseDocument(this.#text, {
      schema: "failsafe",
      uniqueKeys: false,
      prettyErrors: false,
    });
    const slips = slipsInLayout(this.#text, document);
    for (const { offset, message } of slips) this.#blameAt(offset, message);
    if (slips.length > 0) return undefined;
    this.#document = document;
    return this.#refuseSurprises(document) ? undefined : document.toJS();
  }

  /** Finds YAML that would not be taken as it was typed. True if the rest cannot be read because of it. */
  #refuseSurprises(document: Document): boolean {
    let fatal = false;
    const stop = (node: unknown, message: string): symbol => {
      this.#blameAt(startOf(node), message);
      fatal = true;
      return visit.BREAK;
    };
    visit(document, {
      Alias: (_, node) => stop(node, `A lesson cannot use aliases (*name). If this is text: ${QUOTE_IT}`),
      Seq: (_, node) => (node.tag || node.anchor ? stop(node, NO_MARKS) : undefined),
      Map: (_, node) => {
        if (node.tag || node.anchor) return stop(node, NO_MARKS);
        const seen = new Set<unknown>();
        for (const { key } of node.items) {
          if (!isScalar(key)) return stop(key, `A key must be a word. If this is text: ${QUOTE_IT}`);
          if (seen.has(key.value))
            this.#blameAt(startOf(key), `${key.value} is given twice. A new step begins with a dash.`);
          seen.add(key.value);
        }
        return undefined;
      },
      Scalar: (_, node, parents) => {
        if (node.tag || node.anchor) return stop(node, NO_MARKS);
        const slip = slipInValue(this.#text, node, parents);
        if (!slip) return undefined;
        this.#blameAt(slip.offset, slip.message);
        for (const parent of parents) this.#misread.add(parent);
        return undefined;
      },
    });
    return fatal;
  }
}
