// The flags that say how a program is judged, which `test`, `check.mjs` and `mark` share.

import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Command, Option } from "commander";
import { MAX_MAP_BYTES } from "../../../shared/base/map-text.ts";
import type { Kind } from "../../../shared/game.ts";
import { whyNoPart } from "../../../shared/games/index.ts";
import { UserError } from "../../base/errors.ts";
import { decodeText } from "../../base/text.ts";
import { kindsWith } from "../../games/index.ts";
import { loadMap } from "../../games/maps.ts";
import { USUAL_TIMEOUT_MS } from "../../programs/driver/program.ts";
import type { ExamOptions } from "../../programs/judge/examination.ts";
import { checksOf } from "../../programs/judge/reference.ts";
import { readScheme, type Scheme, SchemeMistake } from "../../programs/scheme/read.ts";
import { wholeNumber } from "../common/arguments.ts";
import { addRuleOptions, rulesFromFlags } from "../common/rule-options.ts";

const WRONG_ARGUMENTS = 2;
const MOST_SCHEME_BYTES = 64 * 1024;

export interface ExamFlags {
  part?: number;
  before?: string[];
  scheme?: string;
  exact?: boolean;
  timeout: number;
}

export function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);
}

export const beforeOption = (): Option =>
  repeatable(
    "--before <text>",
    "type this line before the game begins, for a menu or a name; may be repeated",
  );

export const timeoutOption = (): Option =>
  new Option("--timeout <seconds>", "how long the program may take over one answer")
    .argParser(wholeNumber(1, 600))
    .default(USUAL_TIMEOUT_MS / 1000);

export function addExamOptions(command: Command): Command {
  command
    .option("--part <n>", "judge only this part of the assignment", wholeNumber(1))
    .addOption(beforeOption())
    .option("--scheme <file>", "the course's marking scheme")
    .option("--exact", "fail other wording than the assignment's")
    .addOption(timeoutOption());
  return addRuleOptions(command, kindsWith("program"));
}

/** The file's bytes, or why they cannot be had. */
function bytesOf(path: string, most: number): Buffer | string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return "that is not a file.";
    return stats.size > most ? `the file is over ${most / 1024} KiB.` : readFileSync(path);
  } catch {
    return "there is no such file, or it cannot be read.";
  }
}

function loadScheme(kind: Kind, path: string): Scheme {
  const bytes = bytesOf(path, MOST_SCHEME_BYTES);
  if (typeof bytes === "string") throw new UserError(`${path}: ${bytes}`, WRONG_ARGUMENTS);
  try {
    return readScheme(kind, decodeText(bytes), (name) => {
      const file = bytesOf(resolve(dirname(path), name), MAX_MAP_BYTES);
      if (typeof file === "string") return file;
      const { map, error } = loadMap(kind, file);
      return error ? error.message : map.rows;
    });
  } catch (error) {
    if (!(error instanceof SchemeMistake)) throw error;
    throw new UserError(`${path}:${error.line}: ${error.message}`, WRONG_ARGUMENTS);
  }
}

/** A flag for a house rule overrides the scheme's. */
export function examOptionsOf(kind: Kind, flags: ExamFlags): ExamOptions {
  const { part, before, exact } = flags;
  const { plans: usual } = checksOf(kind);
  const { plans, rules } =
    flags.scheme === undefined ? { plans: usual, rules: {} } : loadScheme(kind, flags.scheme);
  const why = whyNoPart(kind, part);
  if (why) throw new UserError(why, WRONG_ARGUMENTS);
  return { plans, part, before, exact, rules: { ...rules, ...rulesFromFlags(kind, flags) } };
}
