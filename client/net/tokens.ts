import { path } from "../browser/navigation.ts";
import { stored, storedForTab } from "../browser/storage.ts";

/** A game's owner by its id, a class's host or student by its code, or the instructor (whose id is ""). */
export type TokenScope = "game" | "host" | "student" | "instructor";

/** The address bar may be on the projector, so the token leaves it before any page has loaded. */
function takeFromAddress(name: "token" | "key"): string | null {
  const token = new URLSearchParams(location.hash.slice(1)).get(name);
  if (token !== null) history.replaceState(null, "", location.href.split("#")[0]);
  return token;
}

const openedAt = location.pathname;
// Kept until a page claims it, since a reload may come before the page's code has arrived.
const UNCLAIMED = `offered:${openedAt}`;
let offered = takeFromAddress("token") ?? storedForTab.get(UNCLAIMED);
storedForTab.set(UNCLAIMED, offered);

/** Holds the instructor key from the server's sign-in link until the server has said whether it is right. */
export const LINKED_KEY = "offered-key";
storedForTab.set(LINKED_KEY, takeFromAddress("key") ?? storedForTab.get(LINKED_KEY));

const displaced = new Map<string, string | undefined>();

// Pasting a link to the page that is already open changes only the hash.
addEventListener("hashchange", () => {
  if (/\b(token|key)=/.test(location.hash)) location.reload();
});

// Signing out in one tab must not leave the list of classes, or a host page, open in another.
addEventListener("storage", ({ key, newValue }) => {
  const [page, code = ""] = path.value.split("/");
  const restsOn = page === "host" ? `host:${code.toUpperCase()}` : page === "" && "instructor:";
  if (newValue === null && restsOn && key === `crowsnest:${restsOn}`) location.reload();
});

export function tokenFor(scope: TokenScope, id = ""): string | undefined {
  return stored.get(`${scope}:${id}`) ?? undefined;
}

/** Null forgets the token. */
export function saveToken(scope: TokenScope, id: string, token: string | null): void {
  stored.set(`${scope}:${id}`, token);
  if (scope === "host" && token) stored.set("last-hosted", id);
}

/** Forgets the instructor key and every host token, so that the next person at this browser has neither. */
export function forgetTeaching(): void {
  for (const name of stored.names()) {
    if (/^(instructor:|host:|last-hosted$)/.test(name)) stored.set(name, null);
  }
}

/** The code of the class whose host's token this browser got last, if it still holds it. */
export function lastHostedClass(): string | null {
  const code = stored.get("last-hosted");
  return code && tokenFor("host", code) ? code : null;
}

/** The token that came as `#token=…`, if no page has claimed it yet. */
export function offeredToken(): string | null {
  return location.pathname === openedAt ? offered : null;
}

/** The page's token: the one that came as `#token=…`, which is stored from then on, or else the stored one. */
export function claimToken(scope: TokenScope, id = ""): string | undefined {
  if (offered && location.pathname === openedAt) {
    displaced.set(offered, tokenFor(scope, id));
    saveToken(scope, id, offered);
  }
  offered = null;
  storedForTab.set(UNCLAIMED, null);
  return tokenFor(scope, id);
}

/** Forgets a token that the server refused. If it came in a link, the one it displaced is back. */
export function rejectToken(scope: TokenScope, id: string, token: string): void {
  if (tokenFor(scope, id) === token) saveToken(scope, id, displaced.get(token) ?? null);
}
