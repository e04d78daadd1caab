import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../files.ts";
import { cycles } from "./cycles.ts";
import { gameBreaches } from "./games.ts";
import { importsOf } from "./imports.ts";
import { layerBreaches, unlistedFolders } from "./layering.ts";

const TEXT = /\.([cm]?[jt]sx?|css|html|svg|json)$/;

/** Each breach of the rules in docs/development.md, as `file:line rule: message`. */
export function checkStructure(root) {
  const files = filesIn(root, ["server", "shared", "client"]).filter((file) => TEXT.test(file));
  const sources = files.map((file) => ({ file, text: readFileSync(join(root, file), "utf8") }));
  const unreadable = [];
  const imports = sources.flatMap(({ file, text }) => {
    try {
      return importsOf(file, text);
    } catch (error) {
      unreadable.push({ file, line: error.loc?.line ?? 1, rule: "syntax", message: error.message });
      return [];
    }
  });
  return [
    ...unreadable,
    ...unlistedFolders(files),
    ...layerBreaches(imports),
    ...cycles(imports),
    ...gameBreaches(sources, imports),
  ].map(({ file, line, rule, message }) => `${file}:${line} ${rule}: ${message}`);
}
