import { MAX_MAP_BYTES } from "../../shared/base/map-text.ts";
import type { Kind } from "../../shared/game.ts";
import type { MapSource } from "../../shared/maps.ts";
import type { MapCheck } from "../../shared/workshop.ts";
import { api } from "../net/api.ts";
import { tokenFor } from "../net/tokens.ts";

/** A map that the user supplied. */
export interface OwnFile {
  /** For showing and mending. */
  text: string;
  /** A file's own bytes, until its text is edited: the server judges the encoding. */
  base64?: string;
  name?: string;
  /** Whether any of the text was typed here, and so may exist nowhere else. */
  typed?: boolean;
}

/** Pasted text replaces a file or an earlier paste, and is added below anything that was typed. */
export function withPasted(own: OwnFile, text: string): OwnFile {
  if (!own.typed || own.text.trim() === "") return { text };
  return { ...own, text: own.text.replace(/\n?$/, "\n") + text };
}

export function sourceOf({ text, base64 }: OwnFile): MapSource {
  return base64 === undefined ? { text } : { base64 };
}

/** Reads one byte past the limit at most: enough for the server to refuse a huge file by name. */
export async function readOwnFile(file: File): Promise<OwnFile> {
  const bytes = new Uint8Array(await file.slice(0, MAX_MAP_BYTES + 1).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name, base64, text: "" };
}

/** The file with the text that the server reads in it, to which its errors' lines and columns refer. */
export async function readWithText(file: File, kind: Kind): Promise<OwnFile> {
  const own = await readOwnFile(file);
  if (file.size > MAX_MAP_BYTES) return own;
  const body = { kind, map: sourceOf(own), withText: true };
  const { text } = await api<MapCheck>("POST", "api/maps/check", { body, token: tokenFor("instructor") });
  return { ...own, text: text ?? "" };
}
