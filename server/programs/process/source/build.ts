// Turns source files into something that can be started, without writing in the folder that they are in.

import { mkdirSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { UserError } from "../../../base/errors.ts";
import { CANNOT_START, type Launch } from "../system/children.ts";
import { findOnPath } from "../system/command.ts";
import { buildJava } from "./java.ts";
import { buildNative } from "./native.ts";
import { buildPython } from "./python.ts";

/** `files` are absolute paths, and `folder` is empty. */
type Builder = (files: string[], folder: string) => Promise<Launch>;

const LANGUAGES: [RegExp, Builder][] = [
  [/^\.java$/i, buildJava],
  [/^\.(c|cpp|cc|cxx|h|hpp)$/i, buildNative],
  [/^\.py$/i, buildPython],
];

function builderOf(file: string): Builder | undefined {
  return LANGUAGES.find(([ending]) => ending.test(extname(file)))?.[1];
}

/** A Python script that may be executed, followed by arguments of its own, is a command. */
export function namesSources(words: readonly string[]): boolean {
  const [first = ""] = words;
  if (builderOf(first) !== buildPython) return builderOf(first) !== undefined;
  return words.every(builderOf) || !findOnPath(first);
}

export async function buildSources(words: readonly string[], scratch: string): Promise<Launch> {
  const refuse = (why: string): never => {
    throw new UserError(why, CANNOT_START);
  };
  const [first = ""] = words;
  const build = builderOf(first) ?? refuse(`${JSON.stringify(first)} is no source file.`);
  for (const word of words) {
    const name = JSON.stringify(word);
    if (builderOf(word) !== build)
      refuse(`${name} does not go with ${JSON.stringify(first)}: give source files of one language.`);
    if (!statSync(word, { throwIfNoEntry: false })?.isFile())
      refuse(`There is no file ${name} in ${process.cwd()}. Go to its folder, or give its whole path.`);
  }
  const folder = join(scratch, "build");
  mkdirSync(folder);
  return build([...new Set(words.map((word) => resolve(word)))], folder);
}
