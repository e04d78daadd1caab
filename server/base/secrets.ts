import { createHash, randomBytes } from "node:crypto";

/** No vowels, so no words; no pairs that look alike from the back row. */
const CODE_ALPHABET = "CDFHJKMNPRTVWX34679";
const ID_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789";

function spell(bytes: Buffer, alphabet: string): string {
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
}

export function newId(): string {
  return spell(randomBytes(12), ID_ALPHABET);
}

/** An id that every server works out alike, and that nobody can without the secret among `parts`. */
export function derivedId(...parts: (string | number)[]): string {
  return spell(createHash("sha256").update(JSON.stringify(parts)).digest().subarray(0, 12), ID_ALPHABET);
}

/** For people to read and type. */
export function newCode(length: number): string {
  return spell(randomBytes(length), CODE_ALPHABET);
}

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** A token that is the same whenever `parts` are, and that nobody can work out without the secrets among them. */
export function derivedToken(...parts: string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest().subarray(0, 24).toString("base64url");
}

/** Tokens are random and long, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
