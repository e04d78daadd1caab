import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, tempFolder } from "../support/server.ts";

export function writeFiles(root, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
}

/** A folder with these parts of the project and its packages, which a test may edit. */
export function copyOf(...parts) {
  const root = tempFolder();
  for (const part of parts) cpSync(join(ROOT, part), join(root, part), { recursive: true });
  // A link for each package, so that the caches which tools keep beside them stay in the copy.
  mkdirSync(join(root, "node_modules"));
  for (const name of readdirSync(join(ROOT, "node_modules")).filter((each) => !each.startsWith("."))) {
    symlinkSync(join(ROOT, "node_modules", name), join(root, "node_modules", name), "junction");
  }
  return root;
}
