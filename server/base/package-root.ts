import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The build has this file one folder further down than the source does. */
const top = fileURLToPath(new URL("../..", import.meta.url));
const root = existsSync(join(top, "package.json")) ? top : dirname(top);

export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}

export const VERSION: string = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;

/** `crowsnest test` as one file, which the build makes. */
export const CHECKER_FILE: string = packagePath("dist", "check", "check.mjs");
