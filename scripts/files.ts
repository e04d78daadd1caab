import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Every file at or under `paths`, from `root`, with forward slashes. Hidden files, such as an editor's, are left out. */
export function filesIn(root, paths) {
  return paths.flatMap((path) => {
    const found = statSync(join(root, path), { throwIfNoEntry: false });
    if (!found?.isDirectory()) return found ? [path] : [];
    const names = readdirSync(join(root, path)).filter((name) => !name.startsWith("."));
    return names.sort().flatMap((name) => filesIn(root, [`${path}/${name}`]));
  });
}
