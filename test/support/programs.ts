// The programs in fixtures/programs, compiled once for each version of their source.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { findProgram } from "../../scripts/programs.ts";

const SOURCES = fileURLToPath(new URL("../fixtures/programs", import.meta.url));
const CACHE = fileURLToPath(new URL("../../node_modules/.cache/programs", import.meta.url));

function compiled(source, compile) {
  const folder = join(CACHE, createHash("sha256").update(readFileSync(source)).digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  compile(draft);
  try {
    renameSync(draft, folder);
  } catch {
    // Another test file was quicker.
    rmSync(draft, { recursive: true });
  }
  return folder;
}

const native = (key) => (source) => [
  join(
    compiled(source, (folder) => execFileSync(findProgram(key), ["-o", join(folder, "game"), source])),
    "game",
  ),
];

let python: string | undefined;

const LANGUAGES = {
  ".c": native("c"),
  ".cpp": native("cpp"),
  ".java": (source) => {
    const javac = findProgram("java");
    const folder = compiled(source, (draft) => execFileSync(javac, ["-d", draft, source]));
    return [
      join(dirname(javac), "java"),
      "-XX:TieredStopAtLevel=1",
      "-XX:-UsePerfData",
      "-cp",
      folder,
      basename(source, ".java"),
    ];
  },
  ".py": (source) => {
    // The one on the path may be a slow wrapper.
    python ??= `${execFileSync(findProgram("python"), ["-c", "import sys; print(sys.executable)"])}`.trim();
    return [python, "-E", "-S", source];
  },
};

/** The command that runs one of them. `switches` choose its style, its house rules or a planted fault. */
export function programCommand(file, switches = "") {
  return ["env", `SWITCHES=${switches}`, ...LANGUAGES[extname(file)](join(SOURCES, file))];
}
