import type { NewStudent, NewStudentBody } from "../../../shared/class-http.ts";
import { stored } from "../../browser/storage.ts";
import { ApiError, api } from "../../net/api.ts";
import { saveToken } from "../../net/tokens.ts";

const keyOf = (code: string): string => `joining:${code}`;

/** A join that this browser sent and never heard the answer to. It may have taken a seat. */
export function unansweredJoin(code: string): NewStudentBody | null {
  return JSON.parse(stored.get(keyOf(code)) ?? "null");
}

function newAttempt(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Resolves with the seat's token. Until the server answers, every try from any tab is the same attempt. */
export async function join(code: string, answers: NewStudentBody): Promise<string> {
  const body = { ...answers, attempt: unansweredJoin(code)?.attempt ?? newAttempt() };
  stored.set(keyOf(code), JSON.stringify(body));
  try {
    const { token } = await api<NewStudent>("POST", `api/classes/${code}/students`, { body });
    saveToken("student", code, token);
    stored.set(keyOf(code), null);
    return token;
  } catch (error) {
    // After any other failure the join may have taken a seat, so the attempt is kept and sent again.
    if (error instanceof ApiError && [403, 404, 409].includes(error.status)) stored.set(keyOf(code), null);
    throw error;
  }
}
