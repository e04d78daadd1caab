import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { MAX_MAP_BYTES } from "../../shared/base/map-text.ts";
import { decodeText, UNREADABLE } from "../base/text.ts";
import type { Report } from "./report.ts";

const SIGNATURES: [start: string, format: string][] = [
  ["{\\rtf", "a rich text (RTF) document"],
  ["%PDF-", "a PDF"],
  ["PK\x03\x04", "a Word or Excel document, or another ZIP archive"],
  ["\xd0\xcf\x11\xe0", "a Word or Excel document"],
];

const HOW_TO_SAVE =
  "Save it as plain text in UTF-8: Save As, then Plain Text (.txt) or CSV; in TextEdit, Format, then Make Plain Text";

const CTRL_Z = "\x1a";

function hasControlCharacters(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what gives binary data away
  return /[\x00-\x08\x0e-\x1f]/.test(text);
}

/** A file's text, or null once the report says why it has none. */
export function decodeMapFile(bytes: Buffer, report: Report): string | null {
  if (bytes.length > MAX_MAP_BYTES) {
    report.error("too_large", `the file is over the limit of ${MAX_MAP_BYTES / 1024} KiB`);
    return null;
  }
  let text = decodeText(bytes);
  // A student's program would stumble on these, so they are recorded like any other leniency.
  const mark = getBOMEncoding(bytes);
  if (mark?.startsWith("utf-16") || text.includes(UNREADABLE)) report.forgive("encoding");
  if (mark) report.forgive("byte_order_mark");
  if (text.trimEnd().endsWith(CTRL_Z)) {
    report.forgive("ctrl_z");
    text = text.slice(0, text.lastIndexOf(CTRL_Z));
  }
  const starts = [bytes.toString("latin1", 0, 8), text.trimStart()];
  const format = SIGNATURES.find(([signature]) => starts.some((start) => start.startsWith(signature)))?.[1];
  if (format || hasControlCharacters(text)) {
    report.error("not_text", `the file is ${format ?? "binary data"}, not plain text. ${HOW_TO_SAVE}`);
    return null;
  }
  if (text.trim() === "") {
    report.error("empty", "the file is empty, or holds nothing but white space");
    return null;
  }
  return text;
}
