import { SEAT_CODE_LENGTH, SEAT_CODE_MINUTES } from "../../../shared/class-limits.ts";
import { Refusal } from "../../base/errors.ts";
import { derivedToken, newCode } from "../../base/secrets.ts";
import type { ClassContext } from "../core/state/context.ts";
import type { StoredStudent } from "../core/state/student.ts";

// A seat code is short enough to type. Only hashes of tokens are stored, so the token is kept sealed by the code.

/** Encrypts a token with a code. Doing it again with the same code gives the token back. */
function seal(token: string, secret: string, code: string): string {
  const pad = Buffer.from(derivedToken(secret, "seal", code), "base64url");
  return Buffer.from(Buffer.from(token, "base64url").map((byte, at) => byte ^ (pad[at] ?? 0))).toString(
    "base64url",
  );
}

/** The code to show, and what to store with the seat. */
export function newSeatCode(
  { secret }: ClassContext,
  token: string,
  now: number,
): { code: string; seatCode: StoredStudent["seatCode"] } {
  const code = newCode(SEAT_CODE_LENGTH);
  const until = now + SEAT_CODE_MINUTES * 60_000;
  return {
    code,
    seatCode: { hash: derivedToken(secret, "hash", code), sealedToken: seal(token, secret, code), until },
  };
}

export function tokenForCode({ students, secret }: ClassContext, code: string, now: number): string {
  const hash = derivedToken(secret, "hash", code);
  for (const { seatCode } of students.values())
    if (seatCode?.hash === hash && now < seatCode.until) return seal(seatCode.sealedToken, secret, code);
  throw new Refusal(
    "forbidden",
    `No seat has that code. Check it, or get a new one: a code lasts ${SEAT_CODE_MINUTES} minutes.`,
  );
}
