// A project may hold tests, earlier exercises and several programs. This chooses the files to give the compiler.

import { posix } from "node:path";
import type { Kind } from "../../../shared/game.ts";

const NATIVE_UNIT = /\.(?:c|cpp|cc|cxx)$/i;

function startsProgram(path: string, sources: ReadonlyMap<string, string>): boolean {
  if (!/\.py$/i.test(path))
    return (
      !/\.h(?:pp)?$/i.test(path) && /\b(?:void|int)\s+main\s*\(|^main\s*\(/m.test(sources.get(path) ?? "")
    );
  const module = posix.basename(path, ".py").replace(/\W/g, ".");
  const imports = new RegExp(`^\\s*(?:from|import)\\s+${module}\\b`, "m");
  return ![...sources].some(([other, text]) => other !== path && !/test/i.test(other) && imports.test(text));
}

/**
 * A lower number means that the file is likelier to be the main one. A file named for the game gains, and a test or an
 * old copy loses.
 */
function doubtOf(kind: Kind, path: string): number {
  const name = posix
    .basename(path)
    .toLowerCase()
    .replace(/[^a-z]/g, "");
  const isSpare = /(?:^|[^a-z])(?:tests?|old|copy|backup)(?:[^a-z]|$)|Tests?\b|Test[A-Z]/.test(path);
  const fit = name.startsWith(kind.replace(/s$/, "")) ? 0 : name.startsWith("main") ? 1 : 2;
  return fit + (isSpare ? 3 : 0) + (path.toLowerCase().includes(kind) ? 0 : 0.5);
}

/** `sources` are texts by path. The compilers find a Java or Python file's neighbours by themselves. */
export function mainFiles(kind: Kind, sources: ReadonlyMap<string, string>): string[] {
  const paths = [...sources.keys()].sort().sort((a, b) => doubtOf(kind, a) - doubtOf(kind, b));
  const main = paths.find((path) => startsProgram(path, sources)) ?? paths[0] ?? "";
  if (!NATIVE_UNIT.test(main)) return [main];
  const isIncluded = (path: string): boolean =>
    [...sources.values()].some((text) => text.includes(`#include "${posix.basename(path)}"`));
  const isPart = (path: string): boolean =>
    NATIVE_UNIT.test(path) &&
    path.startsWith(main.slice(0, main.lastIndexOf("/") + 1)) &&
    !startsProgram(path, sources) &&
    !isIncluded(path);
  return [main, ...paths.filter((path) => path !== main && isPart(path))];
}
