// C and C++.

import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CompileError } from "../../driver/program.ts";
import { IS_WINDOWS, type Launch } from "../system/children.ts";
import { findOnPath } from "../system/command.ts";
import { NATIVE_STARTER } from "./native-starter.ts";
import { asPath, compile, missing, readSource, type Tool, writeSource } from "./tools.ts";

const INSTALL = {
  win32:
    "Install GCC from winlibs.com, put its bin folder on the PATH, and open a new terminal. " +
    "Or build the program in your IDE, and give its .exe file in place of the source.",
  darwin: "Install it with: xcode-select --install",
  linux: "Install it, for example with: sudo apt install build-essential",
};

interface Language extends Tool {
  compilers: string[];
  flags: string[];
  starter: string;
}

const C: Language = {
  title: "gcc, the C compiler",
  install: INSTALL,
  compilers: ["gcc", "cc", "clang"],
  flags: [],
  starter: "crowsnest-start.c",
};
const CPP: Language = {
  title: "g++, the C++ compiler",
  install: INSTALL,
  compilers: ["g++", "c++", "clang++"],
  // Apple's compiler would otherwise take it for C++98.
  flags: ["-std=gnu++17"],
  starter: "crowsnest-start.cpp",
};

/** Copies the files side by side, with the headers in or below their folders that they include. */
function copySources(files: string[], folder: string): void {
  const names = new Map(files.map((file) => [file, basename(file)]));
  for (const [file, name] of names) {
    const text = readSource(file);
    writeSource(folder, name, text);
    for (const [, header = ""] of text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)) {
      const path = join(dirname(file), header);
      if (!header.includes("..") && !names.has(path) && statSync(path, { throwIfNoEntry: false })?.isFile())
        names.set(path, join(dirname(name), header));
    }
  }
}

export async function buildNative(files: string[], folder: string): Promise<Launch> {
  const units = files.map((file) => basename(file)).filter((name) => !/\.h(pp)?$/i.test(name));
  if (units.length === 0) throw new CompileError("There are only headers. Give the .c or .cpp files too.");
  const language = units.every((name) => name.endsWith(".c")) ? C : CPP;
  const compiler = language.compilers.map(findOnPath).find(Boolean);
  if (!compiler) throw missing(language);
  copySources(files, folder);
  writeSource(folder, language.starter, NATIVE_STARTER);
  const program = IS_WINDOWS ? "program.exe" : "program";
  const args = [
    ...language.flags,
    ...[...new Set(files.map(dirname))].flatMap((home) => ["-iquote", home]),
    // On Windows, the first C++ library on the PATH is often another program's.
    ...(IS_WINDOWS ? ["-static"] : []),
    ...["-o", program, ...units.map(asPath), language.starter, "-lm"],
  ];
  await compile(language, { file: compiler, args }, folder, "--version");
  return { file: join(folder, program), args: [], isAlone: true };
}
