import type { IncomingMessage } from "node:http";
import { Refusal } from "../base/errors.ts";
import { hashToken } from "../base/secrets.ts";
import type { Caller } from "./access.ts";
import { isLoopback } from "./addresses.ts";

export interface GateOptions {
  instructorKey?: string;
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

/** Who a request is from, and whether the page that made it may. For HTTP and the socket alike. */
export class Gate {
  readonly #trustProxy: boolean;
  readonly #keyHash: string | undefined;
  readonly #origins: string[];

  constructor({ instructorKey, trustProxy = false, publicUrl, allowOrigin = [] }: GateOptions) {
    this.#trustProxy = trustProxy;
    this.#keyHash = instructorKey ? hashToken(instructorKey) : undefined;
    this.#origins = [...allowOrigin, ...(publicUrl ? [publicUrl] : [])].map(
      (url) => parseUrl(url)?.origin ?? url,
    );
  }

  get keyRequired(): boolean {
    return this.#keyHash !== undefined;
  }

  isInstructorKey(key: string | undefined): boolean {
    return key !== undefined && hashToken(key) === this.#keyHash;
  }

  identify(request: IncomingMessage): Caller {
    const token = /^Bearer\s+(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const tokenHash = token === undefined ? undefined : hashToken(token);
    return {
      address: this.#forwarded(request, "x-forwarded-for") ?? request.socket.remoteAddress ?? "",
      tokenHash,
      instructor: this.#keyHash ? tokenHash === this.#keyHash : this.isLocal(request),
    };
  }

  /**
   * A direct request from this machine to a loopback name. The name matters, since a hostile site can point its own
   * at 127.0.0.1. HTTP/1.0 is how an nginx with no settings relays, and it adds no header. Another site's page
   * is not local for being open in a browser here.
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
