import { MAX_MAP_BYTES } from "../../shared/base/map-text.ts";
import type { Report } from "./report.ts";

const SIGNATURES: [start: string, format: string][] = [
  ["{\\rtf", "a rich text (RTF) document"],
  ["%PDF-", "a PDF"],
  ["PK\x03\x04", "a Word or Excel document, or another ZIP archive"],
  ["\xd0\xcf\x11\xe0", "a Word or Excel document"],
];

const HOW_TO_SAVE =
  "Save it as plain text: Save As, then Plain Text (.txt) or CSV; in TextEdit, Format, then Make Plain Text";

const CTRL_Z = "\x1a";

function hasControlCharacters(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what gives binary data away
  return /[\x00-\x08\x0e-\x1f]/.test(text);
}

/** Not `\s`: a space read in the wrong byte order is U+2000, which is white space too. */
function shareOfMapCharacters(text: string): number {
  return (text.match(/[\t\n\r\u00a0 -~\u02dc\u223c\uff5e]/g)?.length ?? 0) / text.length;
}

function decodeUtf16(bytes: Buffer): string | null {
  // DOS tools append a one-byte Ctrl-Z even to UTF-16.
  const oddCtrlZ = bytes.length % 2 === 1 && bytes.at(-1) === 0x1a;
  const pairs = oddCtrlZ ? bytes.subarray(0, -1) : bytes;
  if (pairs.length % 2 === 1) return null;
  const readings = [pairs.toString("utf16le"), Buffer.from(pairs).swap16().toString("utf16le")];
  const text =
    readings.find((reading) => reading.startsWith("\ufeff")) ??
    (pairs.includes(0) ? readings.find((reading) => shareOfMapCharacters(reading) > 0.5) : undefined);
  return text === undefined ? null : text + (oddCtrlZ ? CTRL_Z : "");
}

function decodeAnyEncoding(bytes: Buffer, report: Report): string {
  const utf16 = decodeUtf16(bytes);
  if (utf16 === null) {
    try {
      return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    } catch {
      // Not UTF-8, so Windows-1252.
    }
  }
  report.forgive("encoding");
  // Of the bytes in which Windows-1252 differs from Latin-1, only its small tilde can be a cell.
  return utf16 ?? bytes.toString("latin1").replaceAll("\x98", "\u02dc");
}

/** A file's text, or null once the report says why it has none. */
export function decodeMapFile(bytes: Buffer, report: Report): string | null {
  if (bytes.length > MAX_MAP_BYTES) {
    report.error("too_large", `the file is over the limit of ${MAX_MAP_BYTES / 1024} KiB`);
    return null;
  }
  let text = decodeAnyEncoding(bytes, report);
  if (text.startsWith("\ufeff")) {
    report.forgive("byte_order_mark");
    text = text.slice(1);
  }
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
