import { signal } from "@preact/signals";
import type { ClassAccess } from "../../shared/class-http.ts";
import type { Failure } from "../../shared/errors.ts";
import type { ServerInfo } from "../../shared/http.ts";
import { urlOf } from "../browser/navigation.ts";
import { storedForTab } from "../browser/storage.ts";
import { untilReachable } from "./reach.ts";
import { offline } from "./status.ts";
import { LINKED_KEY, lastHostedClass, saveToken, tokenFor } from "./tokens.ts";

const TIMEOUT_MS = 60_000;

export class ApiError extends Error {
  /** 0 if the server could not be reached. */
  readonly status: number;
  readonly error: Failure["error"];
  /** The whole answer: a 422 also has the invalid game's `id`. */
  readonly body: unknown;
  /** Nothing answered, or only a proxy did. */
  readonly unreachable: boolean;

  constructor(status: number, body: unknown) {
    const error = (body as Partial<Failure> | undefined)?.error ?? {
      code: "unavailable",
      message: status ? `The server answered with status ${status}.` : "The server cannot be reached.",
    };
    super(error.message);
    this.status = status;
    this.error = error;
    this.body = body;
    this.unreachable = status === 0 || (status >= 502 && body === undefined);
  }
}

/** Calls the HTTP API, as in `api("GET", "api/maps")`. Every failure is an `ApiError`. */
export async function api<Answer = void>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  path: string,
  { body, token }: { body?: unknown; token?: string } = {},
): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(urlOf(path), {
      method,
      headers: {
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    if (response.headers.get("Content-Type")?.includes("json")) answer = await response.json();
  } catch {
    throw new ApiError(0, undefined);
  }
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer as Answer;
}

/** Asks again each time that the server is back, until it gives an answer or a refusal. */
export async function throughOutages<Answer>(
  ask: () => Promise<Answer>,
  onOutage?: (outage: ApiError) => void,
): Promise<Answer> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError && error.unreachable)) throw error;
      onOutage?.(error);
      await untilReachable();
    }
  }
}

const info = signal<ServerInfo | null>(null);
let asked = false;

async function fetchInfo(): Promise<void> {
  try {
    info.value = await throughOutages(() =>
      api<ServerInfo>("GET", "api/server", { token: tokenFor("instructor") }),
    );
  } catch {
    asked = false;
  }
}

/** Null until the server has answered; a component that calls this renders again then. */
export function serverInfo(): ServerInfo | null {
  // The server may come back with another address, as after a restart with --lan.
  if (offline.value) asked = false;
  else if (!asked) {
    asked = true;
    void fetchInfo();
  }
  return info.value;
}

/** The token of a class that was started before signing in does not open the instructor's own maps and lessons. */
async function renewHostToken(key: string): Promise<void> {
  const code = lastHostedClass();
  if (!code) return;
  const access = await api<ClassAccess>("POST", `api/classes/${code}/host-token`, { token: key }).catch(
    () => null,
  );
  if (access) saveToken("host", code, access.token);
}

/** Keeps an instructor's key in this browser, if the server takes it. */
export async function signIn(key: string): Promise<void> {
  // No server's key has other characters, and fetch would fail on them as if the server were away.
  const sendable = /^[\x20-\xff]+$/.test(key);
  const answer = sendable ? await api<ServerInfo>("GET", "api/server", { token: key }) : null;
  if (!answer?.instructor) throw new Error("That is not this server's instructor key.");
  if (tokenFor("instructor") !== key) await renewHostToken(key);
  saveToken("instructor", "", key);
  linkRefused.value = false;
  info.value = answer;
}

/** Whether the page was opened by a sign-in link whose key the server does not take. */
export const linkRefused = signal(false);

/** Signs in with the key from the server's link, if the page was opened by one. A wrong key changes nothing. */
export async function signInByLink(): Promise<void> {
  const key = storedForTab.get(LINKED_KEY);
  if (key === null) return;
  try {
    await signIn(key);
  } catch (error) {
    // The server did not judge the key, so a reload tries it again.
    if (error instanceof ApiError) return;
    linkRefused.value = true;
  }
  storedForTab.set(LINKED_KEY, null);
}

/** A link for other devices, which may know the server by another address than this page does. */
export function publicUrl(path: string): string {
  const base = serverInfo()?.baseUrl;
  return base ? `${base}/${path}` : urlOf(path);
}
