import { resolve } from "node:path";
import { isLoopback, lanAddresses } from "../../access/addresses.ts";
import { checkKey, readKey } from "../../access/key-file.ts";

/** The key to send to `server`: the one given, or else the data folder's, which never goes to another machine. */
export function keyFor(server: string, flags: { instructorKey?: string; data: string }): string | undefined {
  if (flags.instructorKey) return checkKey(flags.instructorKey, "The instructor key");
  const { hostname } = new URL(server);
  return isLoopback(hostname) || lanAddresses().includes(hostname) ? readKey(resolve(flags.data)) : undefined;
}
