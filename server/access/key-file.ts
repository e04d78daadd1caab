import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { UserError } from "../base/errors.ts";
import { newId, newToken } from "../base/secrets.ts";

export function keyFile(folder: string): string {
  return join(folder, "instructor-key");
}

/** A key travels in an HTTP header, which takes only Latin-1 and loses the spaces at its ends. */
export function checkKey(key: string, source: string): string {
  if (/^[\x20-\x7e\xa1-\xff]+$/.test(key) && key === key.trim()) return key;
  throw new UserError(
    `${source} cannot be sent by a browser. Use letters from A to Z, digits and punctuation, on one line, with no space at either end.`,
    2,
  );
}

/** The key that a server keeps in its data folder, if there is one. */
export function readKey(folder: string): string | undefined {
  const file = keyFile(folder);
  const key = existsSync(file) ? legacyHookDecode(readFileSync(file)).trim() : "";
  return key ? checkKey(key, `The key in ${file}`) : undefined;
}

/** Writes beside the file and then renames, so that a server starting at the same moment never reads half a key. */
export function writeKey(folder: string, key: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const draft = `${keyFile(folder)}.${newId()}`;
  writeFileSync(draft, `${key}\n`, { mode: 0o600, flag: "wx" });
  renameSync(draft, keyFile(folder));
}

/** The folder's key, which is made if there is none yet. */
export function keepKey(folder: string): string {
  const kept = readKey(folder);
  if (kept) {
    chmodSync(keyFile(folder), 0o600);
    return kept;
  }
  const key = newToken();
  writeKey(folder, key);
  return key;
}
