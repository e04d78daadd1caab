import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This file is one folder down in the source and two in the build. */
const parent = dirname(dirname(fileURLToPath(import.meta.url)));
const root = existsSync(join(parent, "package.json")) ? parent : dirname(parent);

export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}

export const VERSION: string = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
