import { MAX_MAP_BYTES } from "../../shared/map-text.ts";
import type { MapSource } from "../../shared/maps.ts";

/** A map that the user supplied. */
export interface OwnFile {
  /** For showing and mending. */
  text: string;
  /** A file's own bytes, until its text is edited: the server judges the encoding. */
  base64?: string;
  name?: string;
}

export function sourceOf({ text, base64 }: OwnFile): MapSource {
  return base64 === undefined ? { text } : { base64 };
}

function decode(bytes: Uint8Array): string {
  const zero = bytes.indexOf(0);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  if (zero >= 0) return new TextDecoder(zero % 2 ? "utf-16le" : "utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Reads one byte past the limit at most: enough for the server to refuse a huge file by name. */
export async function readOwnFile(file: File): Promise<OwnFile> {
  const bytes = new Uint8Array(await file.slice(0, MAX_MAP_BYTES + 1).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name, base64, text: file.size > MAX_MAP_BYTES ? "" : decode(bytes) };
}
