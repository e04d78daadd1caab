#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { messageOf } from "../../shared/base/words.ts";
import { KINDS } from "../../shared/games/index.ts";
import { UserError } from "../base/errors.ts";
import { VERSION } from "../base/package-root.ts";
import { titlesOf } from "../games/index.ts";

import { addBackup } from "./commands/backup.ts";
import { addBot } from "./commands/bot.ts";
import { addCheck } from "./commands/check.ts";
import { addCopyToRedis } from "./commands/copy-to-redis.ts";
import { addGenerate } from "./commands/generate.ts";

import { addConsoleGames } from "./commands/play.ts";
import { addRehearse } from "./commands/rehearse.ts";
import { addRun } from "./commands/run.ts";
import { addServe } from "./commands/serve.ts";
import { addSolve } from "./commands/solve.ts";
import { addTest } from "./commands/test.ts";
import { printable } from "./common/terminal.ts";

const WRONG_ARGUMENTS = 2;

/** One line, and no password from a mistyped flag's URL. */
function complain(message: string): void {
  const line = message
    .trim()
    .replace(/\s*\n\s*/g, " ")
    .replace(/\/\/\S*@/g, "//");
  console.error(`ERROR: ${printable(line)}`);
}

const program = new Command("crowsnest")
  .description(
    `${titlesOf(KINDS, "conjunction")} for a classroom: play in one tab, watch in any number of others.`,
  )
  .version(VERSION)
  .exitOverride()
  .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "")) });

addServe(program);
addConsoleGames(program);
addTest(program);
addRun(program);
addCheck(program);
addRehearse(program);
addSolve(program);
addGenerate(program);
addBot(program);
addBackup(program);
addCopyToRedis(program);

// A reader such as `head` may leave early.
process.stdout.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : WRONG_ARGUMENTS);
  complain(messageOf(error));
  process.exitCode = error instanceof UserError ? error.exitCode : 1;
}
