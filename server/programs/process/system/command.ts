// A program that the user has compiled, with the command that starts it.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import which from "which";
import { UserError } from "../../../base/errors.ts";
import { CANNOT_START, IS_WINDOWS, type Launch } from "./children.ts";

export function findOnPath(name: string): string | null {
  const found = which.sync(name, { nothrow: true, pathExt: ".EXE;.COM;.CMD;.BAT" });
  return found && resolve(found);
}

function findProgram(name: string): string {
  const found = findOnPath(name);
  if (found) return found;
  const isPath = /[\\/]/.test(name);
  const exists = existsSync(name);
  // The Store's programs, such as its Python, cannot be examined as files, but Windows starts them by name.
  if (IS_WINDOWS && !isPath && !exists) return name;
  const why = !exists
    ? `there is no such ${isPath ? "file" : "command"}`
    : findOnPath(resolve(name))
      ? `write ./${name} for a program in this folder`
      : "it is neither a program nor a .java, .c, .cpp or .py file";
  throw new UserError(`Cannot start ${JSON.stringify(name)}: ${why}.`, CANNOT_START);
}

/** On a pipe, C holds its output back until 4 kB have gathered. These make it print as it does on a terminal. */
function unbuffered(file: string, args: string[]): Launch {
  // macOS's C library reads STDBUF1 itself.
  const env = { STDBUF1: "U", PYTHONUNBUFFERED: "1", PYTHONIOENCODING: "utf-8" };
  const stdbuf = process.platform === "linux" && findOnPath("stdbuf");
  if (!stdbuf) return { file, args, env };
  return {
    file: stdbuf,
    args: ["-oL", file, ...args],
    env: {
      ...env,
      // A read prints an unfinished prompt only if the input is buffered by lines too, for which stdbuf has no flag.
      _STDBUF_I: "L",
      // A program built with -fsanitize=address would refuse to start after stdbuf's library.
      ASAN_OPTIONS: `verify_asan_link_order=0:${process.env.ASAN_OPTIONS ?? ""}`,
    },
  };
}

/** The working folder mirrors the user's, so only a path that leaves that folder has to be spelt out. */
function anchored(word: string): string {
  return word.replace(/(?<=^|[:;=])\.\.(?=$|[\\/:;])/g, () => resolve(".."));
}

export function launchOfCommand([name = "", ...args]: readonly string[]): Launch {
  return unbuffered(findProgram(name), args.map(anchored));
}
