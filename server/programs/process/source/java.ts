import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { CompileError } from "../../driver/program.ts";
import type { Launch } from "../system/children.ts";
import { findOnPath } from "../system/command.ts";
import { JAVA_STARTER } from "./java-starter.ts";
import { asPath, compile, missing, readSource, runTool, type Tool, writeSource } from "./tools.ts";

const JDK: Tool = {
  title: "javac, the Java compiler",
  install: {
    win32: "Install a JDK from adoptium.net, and then open a new terminal.",
    darwin: "Install a JDK from adoptium.net.",
    linux: "Install a JDK, for example with: sudo apt install default-jdk",
  },
};
const STARTER = "CrowsnestStart";
/** These make a short run start sooner, and keep a killed one from leaving a file. */
const QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Xms16m"];

function findJavac(): string {
  const home = process.env.JAVA_HOME;
  const javac = findOnPath("javac") ?? (home && findOnPath(join(home, "bin", "javac")));
  if (!javac) throw missing(JDK);
  return javac;
}

const withoutComments = (text: string): string => text.replace(/\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g, " ");

/** The parts of the name of a file's package. */
function packageOf(text: string): string[] {
  return /^\s*package\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(withoutComments(text))?.[1]?.split(".") ?? [];
}

function javaFilesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && /^[\p{L}\p{N}_$]+\.java$/u.test(entry.name))
    .map(({ name }) => join(folder, name));
}

/**
 * Copies the files into the folders of their packages, and gives their new names. Their neighbours and the packages
 * that they import are copied too: javac reads those only if it needs them, as it does in an IDE.
 */
function copySources(files: string[], folder: string): string[] {
  const names = new Map<string, string>();
  const found = new Set(files);
  const searched = new Set<string>();
  for (const file of found) {
    const text = readSource(file);
    const parts = packageOf(text);
    const name = [...parts, basename(file)].join("/");
    if (![...names.values()].includes(name)) writeSource(folder, name, text);
    names.set(file, name);
    const root = resolve(dirname(file), ...parts.map(() => ".."));
    const imported = [...text.matchAll(/^\s*import\s+(?:static\s+)?((?:[a-z_][\w$]*\.)+)/gm)];
    for (const other of [dirname(file), ...imported.map(([, path = ""]) => join(root, ...path.split(".")))]) {
      if (!searched.has(other)) for (const each of javaFilesIn(other)) found.add(each);
      searched.add(other);
    }
  }
  return files.map((file) => names.get(file) ?? "");
}

/** Every top-level class that was compiled, those named after the given files first. */
function classesIn(folder: string, sources: string[]): string[] {
  const nameOf = (path: string): string =>
    path
      .replace(/\.\w+$/, "")
      .replaceAll(sep, ".")
      .replaceAll("/", ".");
  const compiled = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /^[^$]+\.class$/.test(path))
    .map(nameOf)
    .filter((name) => name !== STARTER);
  return [...new Set([...sources.map(nameOf).filter((name) => compiled.includes(name)), ...compiled.sort()])];
}

export async function buildJava(files: string[], folder: string): Promise<Launch> {
  const javac = findJavac();
  // An IDE's module-info.java would make a module of the program, which nothing here needs.
  const sources = copySources(
    files.filter((file) => basename(file) !== "module-info.java"),
    folder,
  );
  writeSource(folder, `${STARTER}.java`, JAVA_STARTER);
  const flags = [
    ...QUICK.map((flag) => `-J${flag}`),
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
    "-cp",
    ".",
  ];
  // This flag makes javac join strings with StringBuilder, which starts faster than the default way.
  const args = [...flags, "-XDstringConcat=inline", "-d", ".", ...sources.map(asPath), `${STARTER}.java`];
  await compile(JDK, { file: javac, args }, folder, "-version");

  const java = findOnPath(join(dirname(realpathSync(javac)), "java")) ?? findOnPath("java");
  if (!java) throw missing(JDK);
  // A relative path, because Java cannot always spell the user's name in that of the temporary folder.
  const start = [...QUICK, "-Dfile.encoding=UTF-8", "-cp", join("..", basename(folder)), STARTER];
  const search = await runTool({ file: java, args: [...start, "?", ...classesIn(folder, sources)] }, folder);
  const [, main] = /^main class: (.+)/m.exec(search.text) ?? [];
  if (main) return { file: java, args: [...start, main] };
  if (!search.worked) throw new CompileError(search.text);
  throw new CompileError(
    `There is no main class: no class in ${sources.join(", ")} has "public static void main(String[] args)". ` +
      "Give the file that has it.",
  );
}
