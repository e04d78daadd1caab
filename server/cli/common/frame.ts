// What `crowsnest` and `check.mjs` share around their commands: how arguments are read, and how errors are shown.

import { Command, CommanderError } from "commander";
import { messageOf } from "../../../shared/base/words.ts";
import { UserError } from "../../base/errors.ts";
import { printable } from "./terminal.ts";

const WRONG_ARGUMENTS = 2;

/** One line, and no password from a mistyped flag's URL. */
function complain(message: string): void {
  const line = message
    .trim()
    .replace(/\s*\n\s*/g, " ")
    .replace(/\/\/\S*@/g, "//");
  console.error(`ERROR: ${printable(line)}`);
}

export function newCommandLine(name: string): Command {
  return new Command(name)
    .exitOverride()
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "")) });
}

/**
 * PowerShell can drop the `--` before a program's command. Our own flags have two dashes, so one like `-cp` after the
 * command's first word is the program's, and the `--` is put back before it.
 */
function withDashes(command: Command, args: readonly string[]): readonly string[] {
  const named = command.commands.find((each) => each.name() === args[0]);
  if (named) return [...args.slice(0, 1), ...withDashes(named, args.slice(1))];
  if (args.includes("--") || !command.registeredArguments.at(-1)?.variadic) return args;
  const takesValue = (word = ""): boolean =>
    command.options.some((each) => each.required && each.long === word);
  let operands = 0;
  for (const [index, word] of args.entries()) {
    if (takesValue(args[index - 1])) continue;
    if (!word.startsWith("-")) operands++;
    else if (/^-(?!h$)[a-z]/i.test(word) && operands >= command.registeredArguments.length)
      return args.toSpliced(index, 0, "--");
  }
  return args;
}

export async function runCommandLine(command: Command, args: readonly string[]): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on("error", () => {});
  try {
    await command.parseAsync(withDashes(command, args), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : WRONG_ARGUMENTS);
    complain(messageOf(error));
    process.exitCode = error instanceof UserError ? error.exitCode : 1;
  }
}
