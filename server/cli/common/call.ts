import { setTimeout as sleep } from "node:timers/promises";
import type { Failure } from "../../../shared/errors.ts";
import { UserError } from "../../base/errors.ts";

/** About a minute in all: long enough for a server to be restarted. */
export const RETRIES = 60;

/** Asks a server, and asks again while it is away or busy. */
export async function call<Answer>(
  url: string,
  init: RequestInit,
  retries: number,
): Promise<Answer & Partial<Failure>> {
  for (let attempt = 0; ; attempt++) {
    const answer = await fetch(url, { ...init, signal: AbortSignal.timeout(10_000) })
      .then((response) => response.json() as Promise<Answer & Partial<Failure>>)
      .catch(() => null);
    const passing = !answer || answer.error?.code === "unavailable" || answer.error?.code === "rate_limited";
    if (answer && (!passing || attempt >= retries)) return answer;
    if (attempt >= retries) throw new UserError(`No Crowsnest server answers at ${new URL(url).origin}.`);
    if (attempt === 2) console.error("Waiting for the server…");
    await sleep(Math.min(1000, 100 * 2 ** attempt));
  }
}

export function posting(body: object, token?: string): RequestInit {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  return { method: "POST", body: JSON.stringify(body), headers };
}
