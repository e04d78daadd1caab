// What the languages share: copying source, and running a compiler.

import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { UserError } from "../../../base/errors.ts";
import { decodeText } from "../../../base/text.ts";
import { CompileError } from "../../driver/program.ts";
import { CANNOT_START, Child, type Launch } from "../system/children.ts";
import { plainText } from "../system/output.ts";

const MOST_SOURCE_BYTES = 4 * 1024 * 1024;
const MOST_COMPILER_WORDS = 16_000;
const MOST_COMPILE_SECONDS = 120;

/** A compiler or interpreter, with how to get it on each system. */
export interface Tool {
  title: string;
  install: { win32: string; darwin: string; linux: string };
}

export function missing({ title, install }: Tool): UserError {
  const system = process.platform === "win32" || process.platform === "darwin" ? process.platform : "linux";
  return new UserError(`Cannot find ${title}. ${install[system]}`, CANNOT_START);
}

export function readSource(path: string): string {
  if (statSync(path).size > MOST_SOURCE_BYTES)
    throw new CompileError(
      `${path} is over ${MOST_SOURCE_BYTES / 2 ** 20} MiB, the limit for a source file.`,
    );
  return decodeText(readFileSync(path));
}

/** Source is compiled from a copy in plain UTF-8, as compilers stumble on byte order marks and on accents in paths. */
export function writeSource(folder: string, name: string, text: string): void {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export interface Outcome {
  worked: boolean;
  text: string;
}

export async function runTool(launch: Launch, folder: string): Promise<Outcome> {
  let output = "";
  // A compiler that is interrupted leaves its temporary files, so they go where ours do.
  const env = { ...launch.env, TMPDIR: folder };
  const child = new Child({ ...launch, env, isTool: true }, folder, (text) => {
    if (output.length <= MOST_COMPILER_WORDS) output += text;
  });
  child.closeInput();
  const timer = setTimeout(() => {
    output = `The compiler had not finished after ${MOST_COMPILE_SECONDS} seconds.`;
    child.kill();
  }, MOST_COMPILE_SECONDS * 1000);
  const { status } = await child.ended.finally(() => clearTimeout(timer));
  const text = output.length > MOST_COMPILER_WORDS ? `${output.slice(0, MOST_COMPILER_WORDS)}\n…` : output;
  return { worked: status === 0, text: plainText(text).trimEnd() };
}

/** `versionFlag` tells a real compiler from the stand-ins that macOS has for those that are not installed. */
export async function compile(
  tool: Tool,
  launch: Launch,
  folder: string,
  versionFlag: string,
): Promise<void> {
  const { worked, text } = await runTool(launch, folder);
  if (worked) return;
  const isReal = (await runTool({ file: launch.file, args: [versionFlag] }, folder)).worked;
  throw isReal ? new CompileError(text) : missing(tool);
}

/** A file's name as an argument that no compiler takes for a flag. */
export function asPath(name: string): string {
  return /^[-@]/.test(name) ? `./${name}` : name;
}
