import { isIP } from "node:net";
import type { HostDetails } from "../../../shared/classroom.ts";
import type { SettingsState } from "../core/state/settings.ts";

export type Addresses = Pick<HostDetails, "baseUrls" | "loopbackOnly"> & { localUrl: string };

/** Where the server is now. It is stored beside a chosen address, to tell later whether the server has moved. */
export function ownAddresses({ localUrl, baseUrls }: Addresses): string[] {
  return [localUrl, ...baseUrls];
}

/** An address that was never the server's own may be a proxy or a forwarded port, which holds until the server moves. */
function stillReaches(chosen: string, then: readonly string[] | undefined, now: readonly string[]): boolean {
  if (now.includes(chosen)) return true;
  const { hostname, port } = new URL(chosen);
  const isName = isIP(hostname.replace(/^\[|\]$/g, "")) === 0;
  if (!then) return isName;
  if (then.includes(chosen)) return false;
  const samePort = then[0] === now[0];
  if (isName) return samePort || port !== new URL(then[0] ?? chosen).port;
  return samePort && now.includes(then[1] ?? then[0] ?? "");
}

/** The address that the host chose for the QR code, unless it no longer reaches the server. */
export function chosenAddress({ settings, chosenAmong }: SettingsState, addresses: Addresses): string | null {
  const chosen = settings.baseUrl?.replace(/\/+$/, "");
  return chosen && stillReaches(chosen, chosenAmong, ownAddresses(addresses)) ? chosen : null;
}
