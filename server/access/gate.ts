import type { IncomingMessage } from "node:http";
import { Refusal } from "../base/errors.ts";
import { hashToken } from "../base/secrets.ts";
import type { Caller } from "./access.ts";
import { isLoopback } from "./addresses.ts";

export interface GateOptions {
  /** The key that the server was started with. */
  instructorKey?: string;
  /** The key that the server made for itself, which counts if it was given none. */
  madeKey?: string;
  trustProxy?: boolean;
  publicUrl?: string;
  allowOrigin?: string[];
}

const PROXY_HEADERS = [
  "forwarded",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
  "via",
];

function parseUrl(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

export function bearerOf(request: IncomingMessage): string | undefined {
  return /^Bearer\s+(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

/** Who a request is from, and whether the page that made it may. For HTTP and the socket alike. */
export class Gate {
  readonly keyWasGiven: boolean;
  readonly #trustProxy: boolean;
  readonly #keyHash: string | undefined;
  readonly #origins: string[];

  constructor({ instructorKey, madeKey, trustProxy = false, publicUrl, allowOrigin = [] }: GateOptions) {
    this.#trustProxy = trustProxy;
    this.keyWasGiven = Boolean(instructorKey);
    const key = instructorKey || madeKey;
    this.#keyHash = key ? hashToken(key) : undefined;
    this.#origins = [...allowOrigin, ...(publicUrl ? [publicUrl] : [])].map(
      (url) => parseUrl(url)?.origin ?? url,
    );
  }

  /** A new class holds nothing of anyone else's, so a newcomer may start one before finding the key. */
  mayStartClassWithoutKey(request: IncomingMessage): boolean {
    return !this.keyWasGiven && this.isLocal(request);
  }

  isInstructorKey(key: string | undefined): boolean {
    return key !== undefined && hashToken(key) === this.#keyHash;
  }

  identify(request: IncomingMessage): Caller {
    const token = bearerOf(request);
    const tokenHash = token === undefined ? undefined : hashToken(token);
    return {
      address: this.#forwarded(request, "x-forwarded-for") ?? request.socket.remoteAddress ?? "",
      tokenHash,
      instructor: tokenHash !== undefined && tokenHash === this.#keyHash,
    };
  }

  /**
   * Whether a request looks like a direct one from this machine. A proxy that adds no header looks the same, and so
   * does any other user of the machine, so this must never open anything that belongs to someone.
   * The host's name is checked because a hostile site can point its own at 127.0.0.1. An nginx with no settings
   * relays as HTTP/1.0.
   */
  isLocal(request: IncomingMessage): boolean {
    const { socket, headers, httpVersion } = request;
    const relayed = httpVersion === "1.0" || PROXY_HEADERS.some((name) => name in headers);
    const name = parseUrl(`http://${headers.host}`)?.hostname ?? "";
    return (
      !relayed && !this.#isForeign(request) && isLoopback(socket.remoteAddress ?? "") && isLoopback(name)
    );
  }

  /** Programs send no Origin and are let in; a page must be this server's own, or allowed by name. */
  checkOrigin(request: IncomingMessage): void {
    const { origin = "" } = request.headers;
    if (!this.#isForeign(request) || this.#origins.includes(origin) || this.#origins.includes("*")) return;
    throw new Refusal("forbidden", "Pages from another origin may not use this server (--allow-origin).");
  }

  /** This server's address as the request knew it. */
  originOf(request: IncomingMessage): string {
    const secure = this.#forwarded(request, "x-forwarded-proto") === "https";
    const host = this.#forwarded(request, "x-forwarded-host") ?? request.headers.host;
    return parseUrl(`${secure ? "https" : "http"}://${host}`)?.origin ?? "";
  }

  #isForeign(request: IncomingMessage): boolean {
    const { origin, host } = request.headers;
    if (origin === undefined) return false;
    const page = parseUrl(origin);
    const ownHosts = [host, this.#forwarded(request, "x-forwarded-host")];
    return !page || !ownHosts.some((own) => own && parseUrl(`${page.protocol}//${own}`)?.host === page.host);
  }

  /** The last value, which is the trusted proxy's own; a client can write any before it. */
  #forwarded(request: IncomingMessage, header: string): string | undefined {
    return this.#trustProxy ? request.headers[header]?.toString().split(",").at(-1)?.trim() : undefined;
  }
}
