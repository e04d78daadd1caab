import { lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * Deletes a file, or a folder with all that is in it, if it is there. Links are not followed. Node's own `rmSync`
 * fails on Windows paths that are not ASCII, in Node 23 and early 24.
 */
export function removePath(path: string): void {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) {
    for (const name of readdirSync(path)) removePath(join(path, name));
    rmdirSync(path);
  } else if (found) {
    unlinkSync(path);
  }
}
